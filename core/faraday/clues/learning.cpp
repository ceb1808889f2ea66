#include "core/faraday/instrument_learning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/parallel.h"
#include "core/common/square.h"
#include "core/faraday/clues/clue_finder.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/clues/ripple.h"
#include "core/faraday/steps/median.h"

namespace verdet::faraday {
namespace {

constexpr int rough_rounds = 4, fine_rounds = 4;
constexpr std::size_t rough_sources = 320;
/// Some sources may have no leakage at all, such as those at the centre of a beam. They must not hide the others'.
constexpr double leaking_share = 0.8;

using Variances = std::array<double, learnt_causes>;

ClueFinder& this_threads_finder() {
    thread_local ClueFinder finder;
    return finder;
}

double chance_of(double log_odds) { return 1 / (1 + std::exp(-std::clamp(log_odds, -40.0, 40.0))); }
constexpr std::size_t place_of(Cause cause) { return static_cast<std::size_t>(cause); }

Variances variances_of(const Instrument& levels) {
    Variances variances{};
    for (std::size_t k = 0; k < leakage_terms; ++k) variances[k] = square(levels.leakage) * levels.leakage_shares[k];
    variances[place_of(Cause::angle)] = square(levels.angle_deg);
    variances[place_of(Cause::cross_hand)] = std::pow(levels.cross_hand_deg, 4);  // The mirror grows as its square.
    variances[place_of(Cause::index)] = square(levels.index_scatter);
    variances[place_of(Cause::ripple)] = square(levels.ripple);
    return variances;
}

void set_levels(const Variances& variances, Instrument& levels) {
    const double leakage = std::accumulate(variances.begin(), variances.begin() + leakage_terms, 0.0);
    levels.leakage = std::sqrt(leakage);
    for (std::size_t k = 0; k < leakage_terms && leakage > 0; ++k) levels.leakage_shares[k] = variances[k] / leakage;
    levels.angle_deg = std::sqrt(variances[place_of(Cause::angle)]);
    levels.cross_hand_deg = std::pow(variances[place_of(Cause::cross_hand)], 0.25);
    levels.index_scatter = std::sqrt(variances[place_of(Cause::index)]);
    levels.ripple = std::sqrt(variances[place_of(Cause::ripple)]);
}

/// What one source says of each level, if it is thin. Both are in units of the level's present variance.
struct Testimony {
    Variances seen{};      ///< The squares of the fitted terms.
    Variances expected{};  ///< Their mean, were the level right.
    double fill_pull = 0, fill_precision = 0;
    /// Positive if it leaks, and negative if it would have shown leakage and does not.
    double leakage_vote = 0;
    double log_bayes_factor = 0;
    double misfit = 0;
};

Testimony testimony_of(const Whitened& source, const Instrument& levels) {
    ClueFinder& finder = this_threads_finder();
    const Clues clues = finder.run(source, levels, true);
    const ScreenFit& fit = finder.fit();
    Testimony testimony{.log_bayes_factor = finder.log_bayes_factor()};
    const double p_leaks = chance_of(clues.leakage_log_odds + std::log(leaking_share / (1 - leaking_share)));
    const double leakage_weight = fit.leakage_weight();
    for (const Allowance& each : fit.allowances) {
        const std::size_t place = place_of(each.cause);
        const bool is_leakage = place < leakage_terms;
        if (place >= learnt_causes || (is_leakage && !std::isnan(source.quoted_leakage))) continue;
        const double pull = fit.thin.pull(each.term);
        // Slight depolarisation passes for a flatter spectrum, so only the steeper ones are counted.
        if (each.cause == Cause::index && pull > 0) continue;
        const double share = is_leakage ? p_leaks : 1;
        testimony.seen[place] += share * each.variance * square(pull) * (is_leakage ? leakage_weight : 1);
        testimony.expected[place] += share * each.variance * fit.thin.precision(each.term);
    }
    // Noise alone seldom passes this, in the dozen or so terms that are fitted.
    constexpr double clear_chi2 = 30;
    const double misfit_chi2 = fit.perfect_chi2 - fit.complex.chi2();
    testimony.misfit = misfit_chi2 > clear_chi2 ? std::sqrt(misfit_chi2 / fit.snr2) / source.stokes_i : 0;
    if (const Term width = fit.width_term()) {
        testimony.fill_pull = fit.scale * fit.thin.pull(width);
        testimony.fill_precision = square(fit.scale) * fit.thin.precision(width);
    }
    // Slightly complex sources pass for leaking ones, so some sources seem to leak at a perfect telescope too: half of
    // those near zero depth, and a tenth of the others. The others therefore count for more.
    constexpr double near_share = 0.5, far_share = 0.1, far_weight = 10;
    constexpr double telling_spread = 100;
    const bool is_far = std::abs(source.depth_rad_m2) > 1.8 * source.fwhm_rad_m2;
    if (fit.leakage.spread > telling_spread && std::isnan(source.quoted_leakage))
        testimony.leakage_vote =
            (is_far ? far_weight : 1) * ((clues.leakage_log_odds > 1 ? 1 : 0) - (is_far ? far_share : near_share));
    return testimony;
}

template <class Result, class Work>
std::vector<Result> for_each_source(std::span<const InstrumentSample> sample, const Control& control, Work work) {
    std::vector<Result> results(sample.size());
    parallel_blocks(sample.size(), 32, [&](std::size_t first, std::size_t last) {
        control.check();
        for (std::size_t k = first; k < last; ++k) results[k] = work(*sample[k]);
    });
    return results;
}

/// The sources' standing waves, on one grid of periods.
class RippleStack {
public:
    RippleStack(std::span<const InstrumentSample> sample, const Control& control) {
        const BandPlan& plan = BandPlan::of(sample.front()->band);
        span_hz_ = plan.span_hz;
        const RipplePower grid(*sample.front(), sample.front()->data);
        step_periods_ = grid.step_periods;
        first_ = grid.first();
        stack_.resize(grid.power.size());
        curves_ = for_each_source<Curve>(sample, control, [this](const Whitened& source) { return curve_of(source); });
        for (const Curve& curve : curves_) {
            // Each source counts alike, and none for much, so that a bright complex one makes no peak.
            constexpr float most_power = 12;
            for (std::size_t k = 0; k < stack_.size() && curve.mean > 0; ++k)
                stack_[k] += std::min(curve.power[k] / curve.mean, most_power) / static_cast<double>(curves_.size());
        }
    }

    void describe(LearntInstrument& learnt) const {
        for (std::size_t k = first_; k < stack_.size(); ++k) {
            learnt.period_hz.push_back(span_hz_ / (static_cast<double>(k) * step_periods_));
            learnt.ripple_power.push_back(stack_[k]);
        }
        const std::size_t peak = find_peak();
        if (peak > 0) {
            const double periods =
                (static_cast<double>(peak) + parabola_summit(stack_[peak - 1], stack_[peak], stack_[peak + 1]).index) *
                step_periods_;
            learnt.levels.ripple_period_hz = span_hz_ / periods;
            learnt.errors.ripple_period_hz = learnt.levels.ripple_period_hz * step_periods_ / 2 / periods;
        }
        measure_level(peak, learnt);
    }

private:
    struct Curve {
        std::vector<float> power;
        float mean = 0, noise = 0;
    };

    Curve curve_of(const Whitened& source) const {
        thread_local ScreenFit fit;
        thread_local Marginal smooth;
        Instrument without_ripple = instrument_of(Telescope::poor);
        without_ripple.ripple = 0;
        fit.run(source, without_ripple, {source.depth_rad_m2, 1, source.phase_rad, source.index});
        smooth = fit.thin;
        for (std::size_t order = 1; order < ScreenFit::orders; ++order) {
            for (const Term term : {fit.amplitude_term(order), fit.angle_term(order)}) smooth.allow(term, 1);
        }
        const RipplePower own(source, fit.residual(smooth));
        const double stretch = BandPlan::of(source.band).span_hz / span_hz_;
        Curve curve{std::vector<float>(stack_.size())};
        for (std::size_t k = 0; k < stack_.size(); ++k) {
            const auto at = static_cast<std::size_t>(std::lround(static_cast<double>(k) * stretch));
            curve.power[k] = own.power[std::min(at, own.power.size() - 1)];
            if (k >= first_) curve.mean += curve.power[k] / static_cast<float>(stack_.size() - first_);
        }
        curve.noise = static_cast<float>(4 / (source.snr2 * square(source.stokes_i)));
        return curve;
    }

    /// A ripple stands above both its sides, as the second screens of many sources together do not. 0 without one.
    std::size_t find_peak() const {
        const auto side = static_cast<std::size_t>(1 / step_periods_);
        // The scatter of the contrast is about 1 for each source.
        double best = 5 / std::sqrt(static_cast<double>(curves_.size()));
        std::size_t peak = 0;
        for (std::size_t k = first_; k + side < stack_.size(); ++k) {
            const double contrast = stack_[k] - std::max(stack_[k - side], stack_[k + side]);
            if (stack_[k] < stack_[k - 1] || stack_[k] < stack_[k + 1] || contrast <= best) continue;
            best = contrast;
            peak = k;
        }
        return peak;
    }

    /// A first estimate, from the mean excess of the sources that would show a ripple best: at the survey's period, or
    /// else at each one's own.
    void measure_level(std::size_t peak, LearntInstrument& learnt) const {
        // Second screens reach to about this many periods.
        const auto beyond_screens = static_cast<std::size_t>(7 / step_periods_);
        learnt.levels.ripple = 0;
        if (peak == 0 && beyond_screens >= stack_.size()) return;
        std::vector<const Curve*> sensitive(curves_.size());
        std::ranges::transform(curves_, sensitive.begin(), [](const Curve& curve) { return &curve; });
        std::ranges::stable_sort(sensitive, {}, &Curve::noise);
        sensitive.resize(sensitive.size() / 3);
        std::vector<double> excesses;
        for (const Curve* curve : sensitive) {
            const auto tail = std::span(curve->power).subspan(std::min(beyond_screens, stack_.size() - 1));
            // The median of the highest of some fifty noise peaks is about 3.3 times their mean.
            const double mean = std::accumulate(tail.begin(), tail.end(), 0.0) / static_cast<double>(tail.size());
            excesses.push_back(peak > 0 ? curve->power[peak] - curve->noise : std::ranges::max(tail) - 5 * mean);
        }
        std::ranges::sort(excesses);
        // Beyond this many times the median, an excess is more likely a second screen.
        const double most = 6 * excesses[excesses.size() / 2];
        if (!(most > 0)) return;
        double sum = 0, squares = 0;
        for (const double excess : excesses) {
            sum += std::clamp(excess, -most, most);
            squares += square(std::clamp(excess, -most, most));
        }
        const auto count = static_cast<double>(excesses.size());
        const double mean = std::max(sum / count, 0.0);
        learnt.levels.ripple = std::sqrt(mean);
        learnt.errors.ripple =
            std::sqrt(mean + std::sqrt((squares / count - mean * mean) / count)) - learnt.levels.ripple;
    }

    double span_hz_ = 0, step_periods_ = 0;
    std::size_t first_ = 0;
    std::vector<Curve> curves_;
    std::vector<double> stack_;
};

}  // namespace

LearntInstrument learn_instrument(std::span<const InstrumentSample> sample, const Control& control) {
    LearntInstrument learnt{instrument_of(Telescope::typical)};
    RippleStack(sample, control).describe(learnt);

    // Beyond these, a level would explain away Faraday complexity itself.
    const Variances most = variances_of({.leakage = 0.08,
                                         .ripple = 0.05,
                                         .angle_deg = 3,
                                         .cross_hand_deg = 25,
                                         .index_scatter = 0.5,
                                         .leakage_shares = {1, 1, 1, 1}});
    Variances variances = variances_of(learnt.levels), doubts{};
    double complex_share = 0.5;
    for (int round = 0; round < rough_rounds + fine_rounds; ++round) {
        const auto part = round < rough_rounds ? sample.first(std::min(sample.size(), rough_sources)) : sample;
        const auto testimonies = for_each_source<Testimony>(
            part, control, [&](const Whitened& source) { return testimony_of(source, learnt.levels); });
        Variances seen{}, expected{}, information{};
        double thin_sources = 0, fill_pull = 0, fill_precision = 0, leakage_votes = 0;
        learnt.sources.clear();
        for (std::size_t k = 0; k < part.size(); ++k) {
            const Testimony& testimony = testimonies[k];
            if (!std::isfinite(testimony.log_bayes_factor)) continue;
            const double p_thin =
                chance_of(-testimony.log_bayes_factor - std::log(complex_share / (1 - complex_share)));
            thin_sources += p_thin;
            fill_pull += p_thin * testimony.fill_pull;
            fill_precision += p_thin * testimony.fill_precision;
            leakage_votes += p_thin * testimony.leakage_vote;
            for (std::size_t place = 0; place < learnt_causes; ++place) {
                seen[place] += p_thin * testimony.seen[place];
                expected[place] += p_thin * testimony.expected[place];
                information[place] += square(p_thin * (testimony.seen[place] - testimony.expected[place]) / 2);
            }
            learnt.sources.push_back({static_cast<float>(1 / part[k]->stokes_i), static_cast<float>(testimony.misfit),
                                      static_cast<float>(p_thin)});
        }
        complex_share = std::clamp(1 - thin_sources / static_cast<double>(part.size()), 0.02, 0.98);
        for (std::size_t place = 0; place < learnt_causes; ++place) {
            // MacKay's fixed point. The constant leaves a level of which the sample knows nothing where it began.
            doubts[place] = variances[place] / std::sqrt(information[place] + 1e-2);
            variances[place] = std::min(variances[place] * (seen[place] + 1) / (expected[place] + 1), most[place]);
            if (place < leakage_terms && leakage_votes < 0) variances[place] /= 10;
        }
        set_levels(variances, learnt.levels);
        if (fill_precision > 100) {
            Instrument& levels = learnt.levels;
            levels.channel_fill = std::clamp(levels.channel_fill + fill_pull / fill_precision, 0.0, 1.0);
            levels.channel_fill_error =
                std::max({levels.channel_fill_error / 2, 1 / std::sqrt(fill_precision), 0.05 * levels.channel_fill});
        }
    }

    // Sources with the most curved leakage or angle errors passed for complex, so those variances came out too low.
    constexpr double lost_leakage_tail = 2.2, lost_angle_tail = 2;
    // In simulations the angle's factor is 1.4 to 3, by how many of the complex sources are nearly thin.
    constexpr double angle_tail_doubt = 0.35;
    double& angle_variance = variances[place_of(Cause::angle)] *= lost_angle_tail;
    double& angle_doubt = doubts[place_of(Cause::angle)] *= lost_angle_tail;
    angle_doubt = std::hypot(angle_doubt, angle_tail_doubt * angle_variance);
    for (std::size_t order = 2; order < leakage_terms; ++order) variances[order] *= lost_leakage_tail;
    set_levels(variances, learnt.levels);

    Variances raised = variances;
    for (std::size_t place = 0; place < learnt_causes; ++place) raised[place] += doubts[place];
    // Errors under these are lost in the floor that every term has.
    constexpr Instrument unseen{.leakage = 5e-5, .angle_deg = 0.05, .cross_hand_deg = 2.5, .index_scatter = 0.02};
    Instrument upper;
    set_levels(raised, upper);
    for (const auto level :
         {&Instrument::leakage, &Instrument::angle_deg, &Instrument::cross_hand_deg, &Instrument::index_scatter}) {
        learnt.errors.*level = upper.*level - learnt.levels.*level;
        if (learnt.levels.*level > unseen.*level) continue;
        learnt.errors.*level = upper.*level;
        learnt.levels.*level = 0;
    }
    if (learnt.levels.ripple_period_hz > 0) learnt.errors.ripple = upper.ripple - learnt.levels.ripple;
    return learnt;
}

}  // namespace verdet::faraday
