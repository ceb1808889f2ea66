#include "core/faraday/clues/screen_fit.h"

#include <algorithm>
#include <cmath>

#include "core/common/square.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/kernels/linear_kernels.h"

namespace verdet::faraday {
namespace {

constexpr int most_refits = 6;
/// Stands for no prior at all on the screen's amplitude, angle and depth.
constexpr double free_variance = 1e4;

/// The variance of each polynomial order of the polarisation, from steps in its angle.
double step_variance(const Instrument& levels) { return square(2 * levels.angle_deg * rad_per_deg) / angle_steps; }

}  // namespace

bool ScreenFit::matters(double rms) const { return every_term_ ? rms > 0 : square(rms) * snr2 > 0.02; }

void ScreenFit::run(const Whitened& source, const Instrument& instrument, const ScreenGuess& start,
                    double own_ripple_periods, bool every_term) {
    source_ = &source;
    plan_ = &BandPlan::of(source.band);
    levels_ = instrument;
    every_term_ = every_term;
    guess = start;
    second_shape = 0;
    snr2 = 1 / (1 / source.snr2 + square(unmodelled_gain * start.amplitude) +
                square(source.stokes_i) *
                    (square(unmodelled_leakage * levels_.leakage) + square(unmodelled_ripple * levels_.ripple)));

    constexpr std::size_t other_shapes = 9;  // The data, two ripples of two, index, width, mirror and second peak.
    shapes.reset(source.data,
                 leakage_terms + orders + other_shapes + 2 * plan_->parts.size() + source.intruders.size());
    allowances.clear();
    add_leakage_shapes(own_ripple_periods);
    add_intruders();
    screen_shape_ = shapes.size();
    leakage_count_ = allowances.size();
    double polynomials_index = undefined;
    for (int refit = 0;; ++refit) {
        scale = std::max(guess.amplitude, start.amplitude / 2);
        if (std::exchange(polynomials_index, guess.index) != guess.index) add_polynomials();
        add_screen_shapes();
        weigh();
        if (refit == most_refits || !move()) break;
    }
    add_second_peak();
}

void ScreenFit::allow_both(std::size_t shape, double variance, Cause cause, bool multiplies) {
    for (const Term term : {real_part(shape), imaginary_part(shape)})
        allowances.push_back({term, variance, cause, multiplies});
}

void ScreenFit::add_leakage_shapes(double own_ripple_periods) {
    const auto add = [&](const Floats& function, double rms, Cause cause) {
        if (!matters(rms * source_->stokes_i)) return;
        channel_kernels().weigh_line(source_->root, function, 0, 1, shapes.next());
        allow_both(shapes.add(true), square(rms * source_->stokes_i) / 2, cause, false);
    };
    for (std::size_t order = 0; order < leakage_terms; ++order)
        add(plan_->smooth[order], levels_.leakage * std::sqrt(levels_.leakage_shares[order]),
            static_cast<Cause>(order));
    // Each of several joined bands has its own receiver.
    for (const Floats& part : plan_->parts) add(part, levels_.leakage, Cause::joined_band);

    const double known_periods = levels_.ripple_period_hz > 0 ? plan_->span_hz / levels_.ripple_period_hz : 0;
    for (const auto& [periods, cause] :
         {std::pair(known_periods, Cause::ripple), {own_ripple_periods, Cause::own_ripple}}) {
        if (periods == 0 || !matters(levels_.ripple * source_->stokes_i)) continue;
        evaluate_screen(1, periods, plan_->ripple_axes, phasor_);
        add(phasor_.re, levels_.ripple, cause);
        add(phasor_.im, levels_.ripple, cause);
    }
}

void ScreenFit::add_polynomials() {
    thread_local Weighted tilted;
    thread_local Floats weights;
    const ChannelKernels& kernels = channel_kernels();
    tilted.values.re = tilted.values.im = plan_->ones;
    // flatten() multiplies weights by the square of the power law.
    kernels.flatten(source_->envelope, plan_->ones, static_cast<float>(guess.index / 2), plan_->axes, tilted);
    weights.resize(plan_->ones.size());
    std::ranges::transform(tilted.weights, weights.begin(), [](float root) { return root * root; });
    const Moments x = kernels.moments(weights, plan_->axes.x_m2);
    const Moments log_freq = kernels.moments(weights, plan_->axes.log_freq);
    x_mean_m2_ = x.mean;
    x_sigma_m2_ = std::sqrt(x.variance);
    log_freq_mean_ = log_freq.mean;
    log_freq_variance_ = log_freq.variance;

    kernels.weigh_line(tilted.weights, plan_->ones, 0, 1 / std::sqrt(x.weight), polynomials_[0]);
    const auto slope = static_cast<float>(1 / x_sigma_m2_);
    for (std::size_t order = 1; order < orders; ++order) {
        Complexes& next = polynomials_[order];
        kernels.weigh_line(polynomials_[order - 1].re, plan_->axes.x_m2, -slope * x.mean, slope, next);
        if (order == 1) continue;
        // Stieltjes' recurrence: only the last two orders have a share in it.
        const std::array<const float*, 4> arrays{next.re.data(), polynomials_[order - 1].re.data(),
                                                 polynomials_[order - 2].re.data(), next.re.data()};
        std::array<float, 8> dots{};
        linear_kernels().dots(next, arrays, dots.data());
        const float size = 1 / std::sqrt(std::max(dots[0] - dots[2] * dots[2] - dots[4] * dots[4], 1e-4F * dots[0]));
        const std::array factors{size, -size * dots[2], -size * dots[4]};
        linear_kernels().combine(std::span(arrays).first(3), factors.data(), next.re);
    }
}

void ScreenFit::add_screen_shapes() {
    thread_local Complexes line;
    const ChannelKernels& kernels = channel_kernels();
    const Floats& screen = polynomials_[0].re;
    shapes.keep(screen_shape_);
    allowances.resize(leakage_count_);
    evaluate_screen(std::polar(1.0F, static_cast<float>(guess.phase_rad)), guess.depth_rad_m2, plan_->axes, phasor_);
    const auto add = [&](const Floats& function) {
        kernels.weigh(phasor_, function, 1, shapes.next());
        return shapes.add();
    };
    for (const Complexes& polynomial : polynomials_) add(polynomial.re);

    index_shape_ = 0;
    if (matters(scale * std::hypot(levels_.index_scatter, source_->index_prior.sigma) *
                std::sqrt(log_freq_variance_))) {
        kernels.weigh_line(screen, plan_->axes.log_freq, static_cast<float>(-log_freq_mean_), 1, line);
        index_shape_ = add(line.re);
        if (source_->has_stokes_i)
            allowances.push_back({real_part(index_shape_), square(scale * levels_.index_scatter), Cause::index, true});
    }

    // The loss within channels that are as wide as their spacing, by the series of sin(t) / t − 1.
    width_shape_ = 0;
    const auto depth = static_cast<float>(guess.depth_rad_m2);
    width_loss_ = std::min(square(depth * plan_->widest_channel_m2) / 6, 0.5);
    if (source_->unknown_widths &&
        square(width_loss_ * (levels_.channel_fill + levels_.channel_fill_error)) * snr2 > 0.2) {
        line.resize(screen.size());
        std::ranges::transform(screen, plan_->spacing_m2, line.re.begin(), [depth](float root, float width_m2) {
            const float turn2 = std::min(depth * depth * width_m2 * width_m2, 6.0F);
            return -root * turn2 / 6 * (1 - turn2 / 20 * (1 - turn2 / 42));
        });
        width_shape_ = add(line.re);
    }

    for (std::size_t order = 2; order < orders; ++order)
        allowances.push_back({angle_term(order), square(scale) * step_variance(levels_), Cause::angle, true});
    // An error in the cross-hand phase shrinks U, which mirrors part of the screen about zero depth.
    if (const double mirrored = scale * square(std::tan(levels_.cross_hand_deg * rad_per_deg / 2)); matters(mirrored)) {
        shapes.next() = shapes[screen_shape_];
        for (float& value : shapes.next().im) value = -value;
        allow_both(shapes.add(), square(mirrored), Cause::cross_hand, true);
    }
    for (const Floats& part : plan_->parts) {
        kernels.weigh_line(screen, part, 0, 1, line);
        const std::size_t shape = add(line.re);
        allowances.push_back({real_part(shape), square(scale * joined_gain), Cause::joined_band, true});
        allowances.push_back(
            {imaginary_part(shape), square(scale * 2 * joined_angle_deg * rad_per_deg), Cause::joined_band, true});
    }
}

void ScreenFit::add_intruders() {
    intrusions.clear();
    diffuse_variance_ = 0;
    double noise = 1;
    for (const Intruder& intruder : source_->intruders) {
        if (intruder.kind == Kind::blend && !with_neighbours) continue;
        shapes.next() = intruder.shape;
        intrusions.push_back({&intruder, shapes.add()});
        noise += intruder.added_noise;
        if (intruder.kind == Kind::diffuse) diffuse_variance_ += intruder.variance;
    }
    snr2 /= noise;
}

Gain ScreenFit::allow_intruders(Marginal& hypothesis, std::optional<Kind> except) const {
    Gain gain;
    for (const auto& [intruder, shape] : intrusions) {
        if (intruder->kind == except) continue;
        hypothesis.expect(real_part(shape), intruder->mean.real());
        hypothesis.expect(imaginary_part(shape), intruder->mean.imag());
    }
    for (const auto& [intruder, shape] : intrusions) {
        if (intruder->kind == except) continue;
        for (const Term term : {real_part(shape), imaginary_part(shape)})
            gain += hypothesis.allow(term, intruder->variance);
    }
    return gain;
}

Gain ScreenFit::intrusion_gain(Kind kind) {
    if (std::ranges::none_of(intrusions, [kind](const Intrusion& each) { return each.intruder->kind == kind; }))
        return {};
    const auto fit_without = [&](std::optional<Kind> except) {
        start_thin(alone_);
        const double spread = allow_intruders(alone_, except).spread;
        free_screen(alone_);
        for (const Allowance& each : allowances) alone_.allow(each.term, each.variance);
        return Gain{alone_.chi2(), spread};
    };
    const Gain without = fit_without(kind);
    const Gain with = fit_without({});
    return {without.chi2 - with.chi2, with.spread / without.spread};
}

double ScreenFit::intrusion_in(const Marginal& hypothesis, Kind kind) const {
    double power = 0;
    for (const auto& [intruder, shape] : intrusions) {
        if (intruder->kind == kind)
            power += square(hypothesis.mean(real_part(shape))) + square(hypothesis.mean(imaginary_part(shape)));
    }
    return power;
}

void ScreenFit::start_thin(Marginal& hypothesis) const {
    hypothesis.start(shapes, snr2);
    if (index_shape_)
        hypothesis.expect(real_part(index_shape_), guess.amplitude * (source_->index_prior.mean - guess.index));
    if (width_shape_) hypothesis.expect(real_part(width_shape_), scale * levels_.channel_fill);
}

void ScreenFit::free_screen(Marginal& hypothesis) const {
    const double power = square(scale);
    for (const Term term : {amplitude_term(0), angle_term(0), angle_term(1)}) hypothesis.allow(term, free_variance);
    if (index_shape_) hypothesis.allow(real_part(index_shape_), power * square(source_->index_prior.sigma));
    if (width_shape_)
        hypothesis.allow(real_part(width_shape_), power * square(levels_.channel_fill_error / (1 - width_loss_)));
    for (std::size_t order = 1; order < orders; ++order)
        hypothesis.allow(amplitude_term(order), power * source_->stokes_i_variance);
    for (const Allowance& each : allowances) {
        if (each.cause == Cause::joined_band && each.multiplies) hypothesis.allow(each.term, each.variance);
    }
}

void ScreenFit::weigh() {
    const double power = square(scale);
    start_thin(thin);
    allow_intruders(thin);
    free_screen(thin);

    perfect_chi2 = thin.chi2();
    leakage = spectrum = calibration = {};
    const auto others = std::span(allowances).subspan(leakage_count_);
    for (const Allowance& each : others) {
        if (each.cause != Cause::joined_band)
            (each.cause == Cause::index ? spectrum : calibration) += thin.gain(each.term, each.variance);
    }
    for (const Allowance& each : leakage_allowances()) leakage += thin.allow(each.term, each.variance);
    for (const Allowance& each : others) {
        if (each.cause != Cause::joined_band) thin.allow(each.term, each.variance);
    }
    // The steps of the angle go on to higher orders, and fall off beyond their own size.
    second = {};
    if (second_shape) {
        const double ripple_variance = square(ripple_peak_share * levels_.ripple * source_->stokes_i);
        const double second_steps =
            power * step_variance(levels_) / 2 /
            (1 + square(second_peak.offset_rad_m2 / (angle_steps / 2.0 * source_->fwhm_rad_m2)));
        for (const Term term : {real_part(second_shape), imaginary_part(second_shape)}) {
            calibration += thin.allow(term, second_steps);
            thin.allow(term, power * source_->stokes_i_variance / 2 + ripple_variance);
        }
    }
    leakage_freedom_ = 0;
    for (const Allowance& each : leakage_allowances()) leakage_freedom_ += each.variance * thin.precision(each.term);

    // A band whose weight is crowded into part of its span sees less of any structure.
    const double sky_power = power * std::min(12 * square(x_sigma_m2_ * source_->fwhm_rad_m2 / fwhm_times_span), 1.0);
    complex = thin;
    fades = complex.pull(amplitude_term(1)) < 0;
    slope = complex.allow(amplitude_term(1), sky_power * square(complex_amplitude_rms[1]));
    beating = bending = {};
    for (std::size_t order = 2; order < orders; ++order)
        beating += complex.allow(amplitude_term(order), sky_power * square(complex_amplitude_rms[order]));
    for (std::size_t order = 2; order < orders; ++order)
        bending += complex.allow(angle_term(order), sky_power * square(complex_angle_rms[order]));
    if (!second_shape) return;
    // A second screen can only be told from diffuse emission by being much stronger.
    for (const Term term : {real_part(second_shape), imaginary_part(second_shape)})
        second +=
            complex.allow(term, std::max(power * square(second_screen_rms), std::min(power, 8 * diffuse_variance_)));
}

double ScreenFit::index_offset() const {
    return index_shape_ ? guess.index - source_->index_prior.mean + thin.mean(real_part(index_shape_)) / scale : 0;
}

/// Takes a Gauss-Newton step, unless what the linear fit missed is too small to pass for a clue.
bool ScreenFit::move() {
    const std::complex<double> amplitude(thin.mean(amplitude_term(0)), thin.mean(angle_term(0)));
    const double size = std::max(std::abs(amplitude), 0.02 * scale);
    const double twist = std::clamp(thin.mean(angle_term(1)) * amplitude.real() / square(size), -0.5, 0.5);
    // Beyond three times its scatter, an index stands in for fading, and the clues say so.
    const double reach = 3 * std::hypot(levels_.index_scatter, source_->index_prior.sigma);
    const double index =
        index_shape_ ? source_->index_prior.mean + std::clamp(index_offset(), -reach, reach) : guess.index;
    const double tilt = std::abs(index - guess.index) * std::sqrt(log_freq_variance_);

    const double missed = size * (0.7 * square(std::abs(twist) + tilt)) +
                          (std::abs(thin.mean(angle_term(1))) / size + tilt) * std::abs(amplitude.imag());
    const double precision = std::max(
        {thin.precision(amplitude_term(1)), thin.precision(amplitude_term(2)), thin.precision(amplitude_term(3))});
    const bool rescaled = std::abs(size - guess.amplitude) > 0.3 * scale;
    if (!rescaled && !(square(missed) * precision > 0.3 + 0.005 * (slope.chi2 + beating.chi2 + bending.chi2)))
        return false;

    const double step_rad_m2 = twist / (2 * x_sigma_m2_);
    guess = {guess.depth_rad_m2 + step_rad_m2, size,
             guess.phase_rad + std::arg(amplitude) - 2 * step_rad_m2 * x_mean_m2_, index};
    return true;
}

const Marginal& ScreenFit::leakage_alone() {
    alone_.start(shapes, snr2);
    allow_intruders(alone_);
    for (const Allowance& each : leakage_allowances()) alone_.allow(each.term, each.variance);
    return alone_;
}

double ScreenFit::leakage_degrees() const { return source_->has_stokes_i ? leakage_tail_degrees : 1; }

double ScreenFit::leakage_penalty(const Marginal& hypothesis) const {
    double penalty = 0;
    for (const Allowance& each : leakage_allowances()) penalty += each.variance * square(hypothesis.pull(each.term));
    return penalty;
}

double ScreenFit::tempered_chi2(const Marginal& hypothesis) const {
    const double penalty = leakage_penalty(hypothesis);
    return hypothesis.chi2() - penalty +
           (leakage_degrees() + leakage_freedom_) * std::log1p(penalty / leakage_degrees());
}

double ScreenFit::leakage_weight() const {
    return (leakage_degrees() + leakage_freedom_) / (leakage_degrees() + leakage_penalty(thin));
}

double ScreenFit::leakage_in(const Marginal& hypothesis) const {
    double power = 0;
    for (const Allowance& each : leakage_allowances())
        power += square(hypothesis.mean(each.term)) *
                 (each.cause == Cause::ripple || each.cause == Cause::own_ripple ? 0.5 : 1);
    return std::sqrt(power) / source_->stokes_i;
}

}  // namespace verdet::faraday
