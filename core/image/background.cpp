#include "core/image/background.h"

#include <Eigen/Core>

#include <utility>

#include "core/common/selection.h"

namespace verdet::image {
namespace {

constexpr float fewest_samples = 16;
constexpr std::size_t most_modes = 8;

float quantile_of(std::vector<float>& values, double share) {
    return select_rank(std::span(values), static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

/// Weights for the channels, from differences between pixels, so that sources and gradients hardly move them.
std::vector<float> rough_weights(const Block& block, Stokes stokes, const std::vector<Pixel>& samples) {
    constexpr std::size_t pairs = 32;
    constexpr std::size_t apart = 2;
    std::vector<float> weights(block.channels());
    std::vector<float> sizes;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        sizes.clear();
        for (std::size_t at = apart; at < samples.size(); at += samples.size() / pairs + 1) {
            const float a = block.at(stokes, samples[at])[k];
            const float b = block.at(stokes, samples[at - apart])[k];
            if (is_measured(a) && is_measured(b)) sizes.push_back(std::abs(a - b));
        }
        if (sizes.size() >= 3) weights[k] = quantile_of(sizes, 0.5);
    }
    sizes.clear();
    std::ranges::copy_if(weights, std::back_inserter(sizes), is_measured);
    if (sizes.empty()) return {};
    // The sample is large enough to spot a noisy channel but not to rank quiet ones, so weights stop at 1.
    const float usual = quantile_of(sizes, 0.5);
    for (float& weight : weights) weight = weight > 0 ? std::min(1.0F, 2 * (usual / weight) * (usual / weight)) : 0;
    return weights;
}

/// The rms of each channel about its mean, without the values beyond four times that.
std::vector<float> clipped_scatter(const std::vector<const float*>& rows, std::size_t channels) {
    std::vector<float> mean(channels);
    std::vector<float> limit(channels, HUGE_VALF);
    std::vector<float> sigma(channels);
    for (int pass = 0; pass < 3; ++pass) {
        std::vector<float> counts(channels);
        std::vector<float> sums(channels);
        std::vector<float> squares(channels);
        for (const float* row : rows) {
#pragma GCC ivdep
            for (std::size_t k = 0; k < channels; ++k) {
                const float offset = row[k] - mean[k];
                const float kept = std::abs(offset) < limit[k] ? 1.0F : 0.0F;
                const float counted = is_measured(row[k]) ? kept : 0.0F;
                const float value = counted > 0 ? offset : 0.0F;
                counts[k] += counted;
                sums[k] += value;
                squares[k] += value * value;
            }
        }
        bool settled = pass > 0;
        for (std::size_t k = 0; k < channels; ++k) {
            const float shift = sums[k] / counts[k];
            const float found = std::sqrt((squares[k] - shift * sums[k]) / (counts[k] - 1));
            settled = settled && !(std::abs(found - sigma[k]) > 0.1F * sigma[k]);
            mean[k] += shift;
            sigma[k] = counts[k] >= fewest_samples && found > 0 ? found : undefined;
            // Rounding can cancel the first sum of squares, when the mean is far from zero.
            limit[k] = pass == 0 && !(found > 1e-3F * std::abs(shift)) ? HUGE_VALF : 4 * found;
        }
        if (settled) break;
    }
    if (std::ranges::none_of(sigma, is_measured)) sigma.clear();
    return sigma;
}

std::vector<float> scatter_among(const Block& block, Stokes stokes, const std::vector<Pixel>& samples) {
    if (!block.has(stokes)) return {};
    std::vector<const float*> rows(samples.size());
    std::ranges::transform(samples, rows.begin(), [&](Pixel at) { return block.at(stokes, at).data(); });
    return clipped_scatter(rows, block.channels());
}

/// The largest size of Stokes Q at these pixels, judged from some of the channels.
float largest_among(const Block& block, const std::vector<Pixel>& samples) {
    float largest = 0;
    for (const Pixel at : samples) {
        const auto q = block.at(stokes_q, at);
        for (std::size_t k = 0; k < q.size(); k += q.size() / 8 + 1)
            largest = is_measured(q[k]) ? std::max(largest, std::abs(q[k])) : largest;
    }
    return largest;
}

float polarised_power(const Block& block, Pixel at, std::span<const float> weights) {
    const auto q = block.at(stokes_q, at);
    const auto u = block.at(stokes_u, at);
    double power = 0;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        if (is_measured(q[k]) && is_measured(u[k])) power += weights[k] * (double{q[k]} * q[k] + double{u[k]} * u[k]);
    }
    return static_cast<float>(std::sqrt(power));
}

}  // namespace

Background::Background(const Block& block, const Box& region, const Beam& beam) : beam_(beam) {
    constexpr double most_samples = 1200;
    const double beam_pixels = beam.mean_pixels();
    const long step = std::max({1L, std::lround(0.7 * beam_pixels),
                                std::lround(std::ceil(std::sqrt(static_cast<double>(region.area()) / most_samples)))});
    region.each(
        [&](Pixel at) {
            if (std::ranges::any_of(block.at(stokes_q, at), is_measured)) samples_.push_back(at);
        },
        step);
    const float largest = largest_among(block, samples_);
    keep_off_source(block, region);
    for (const Stokes stokes : all_stokes) noise[stokes] = scatter_among(block, stokes, samples_);
    // In a model without noise, what lies between the sources is the far wings of the beam.
    constexpr float widest_dynamic_range = 1e7F;
    if (std::ranges::none_of(noise[stokes_q], [=](float sigma) { return sigma * widest_dynamic_range > largest; }))
        noise = {};
    if (noise[stokes_q].empty() || noise[stokes_u].empty()) return;
    // Noise that has the beam's shape is alike over about one and a half beams.
    separate_polarisation(block, std::min(1.0, std::pow(static_cast<double>(step) / beam_pixels, 2) / 1.5));
    check_predictions();
}

/// Tries the ring's prediction on samples whose factors are known, and scales its variance to the errors that it made.
void Background::check_predictions() {
    constexpr std::size_t trials = 64;
    // The errors have longer tails than a Gaussian's.
    constexpr float caution = 1.5F;
    variance_scales_.assign(modes.size(), 1);
    std::vector<float> made(modes.size());
    std::vector<float> promised(modes.size());
    for (std::size_t sample = 0; !modes.empty() && sample < samples_.size(); sample += samples_.size() / trials + 1) {
        const std::vector<DiffuseMode> predicted = diffuse_at(samples_[sample].centre());
        for (std::size_t k = 0; k < modes.size(); ++k) {
            made[k] += std::norm(factors_[sample * modes.size() + k] - predicted[k].mean) - factor_noise_;
            promised[k] += predicted[k].variance;
        }
    }
    for (std::size_t k = 0; k < modes.size(); ++k)
        variance_scales_[k] = std::clamp(caution * made[k] / promised[k], 0.05F, 4.0F);
}

/// Sources show in Stokes I, of which an interferometer sees little from diffuse emission. Without it, they are the
/// pixels whose polarisation stands out.
void Background::keep_off_source(const Block& block, const Box& region) {
    std::vector<float> weights = block.has(stokes_i) ? rough_weights(block, stokes_i, samples_) : std::vector<float>();
    if (weights.empty()) {
        weights = rough_weights(block, stokes_q, samples_);
    } else {
        brightness = weighted_mean(block, stokes_i, region, weights);
    }
    std::vector<float> levels(samples_.size());
    std::ranges::transform(samples_, levels.begin(), [&](Pixel at) {
        return brightness.empty() ? polarised_power(block, at, weights) : brightness[at];
    });
    std::vector<float> sorted;
    std::ranges::copy_if(levels, std::back_inserter(sorted), is_measured);
    if (static_cast<float>(sorted.size()) < fewest_samples) {
        brightness = {};
        return;
    }
    // Sources only add, so the faint side of the distribution is the noise's. These quantiles are 1.39σ apart.
    const float level = quantile_of(sorted, 0.4);
    const float sigma = (level - quantile_of(sorted, 0.05)) / 1.39F;
    brightness_level = level;
    brightness_noise = sigma;
    for (float& value : brightness.values) value -= level;
    // Patchy diffuse emission has a long tail in polarised power, which must stay.
    const float limit = level + (brightness.empty() ? 6.0F : 5.0F) * sigma;
    std::size_t kept = 0;
    for (std::size_t k = 0; k < levels.size(); ++k) {
        if (!(levels[k] > limit)) samples_[kept++] = samples_[k];
    }
    samples_.resize(kept);
}

/// Takes out one principal component after another, by the power method, until the next could be noise.
void Background::separate_polarisation(const Block& block, double independent_share) {
    const auto channels = static_cast<Eigen::Index>(block.channels());
    const auto count = static_cast<Eigen::Index>(samples_.size());
    std::vector<float> unit(channels);
    for (Eigen::Index k = 0; k < channels; ++k) unit[k] = std::hypot(noise[stokes_q][k], noise[stokes_u][k]);
    const auto used = static_cast<double>(std::ranges::count_if(unit, is_measured));

    Eigen::MatrixXcf rest(channels, count);
    for (Eigen::Index sample = 0; sample < count; ++sample) {
        const float* q = block.at(stokes_q, samples_[sample]).data();
        const float* u = block.at(stokes_u, samples_[sample]).data();
        auto* out = reinterpret_cast<float*>(rest.col(sample).data());
        for (Eigen::Index k = 0; k < channels; ++k) {
            const float real = q[k] / unit[k];
            const float imaginary = u[k] / unit[k];
            const bool known = is_measured(real * imaginary);
            out[2 * k] = known ? real : 0;
            out[2 * k + 1] = known ? imaginary : 0;
        }
    }

    const double independent = independent_share * static_cast<double>(count);
    // Marchenko and Pastur's largest eigenvalue of noise, with room for chance and for uneven noise.
    const double noise_edge = 1.3 * std::pow(1 + std::sqrt(used / independent), 2);
    std::vector<Eigen::VectorXcf> found;
    while (modes.size() < most_modes && static_cast<double>(modes.size()) < std::min(used, independent) / 4) {
        Eigen::Index strongest = 0;
        const Eigen::RowVectorXf powers = rest.colwise().squaredNorm();
        powers.maxCoeff(&strongest);
        Eigen::VectorXcf shape = rest.col(strongest).normalized();
        Eigen::VectorXcf conjugates = rest.adjoint() * shape;
        double power = conjugates.squaredNorm();
        for (int round = 0; round < 4; ++round) {
            shape = (rest * conjugates).normalized();
            conjugates.noalias() = rest.adjoint() * shape;
            if (const double before = std::exchange(power, conjugates.squaredNorm()); power < 1.1 * before) break;
        }
        if (!(power > noise_edge * (powers.sum() - power) / (used - static_cast<double>(modes.size()) - 1))) break;
        rest.noalias() -= shape * conjugates.adjoint();
        found.emplace_back(conjugates.conjugate());
        auto& mode = modes.emplace_back(channels);
        for (Eigen::Index k = 0; k < channels; ++k) mode[k] = is_measured(unit[k]) ? shape[k] * unit[k] : 0;
    }
    if (modes.empty()) return;

    for (Eigen::Index sample = 0; sample < count; ++sample) {
        for (const Eigen::VectorXcf& factors : found) factors_.push_back(factors[sample]);
    }
    // The noise is what the modes leave. They took a little of it with them.
    const auto taken = static_cast<double>(modes.size());
    const auto restored = static_cast<float>(1 / std::sqrt((1 - taken / used) * (1 - taken / independent)));
    factor_noise_ = rest.squaredNorm() * restored * restored / static_cast<float>(used * static_cast<double>(count));
    std::vector<const float*> rows(count);
    for (Eigen::Index sample = 0; sample < count; ++sample) {
        const float* q = block.at(stokes_q, samples_[sample]).data();
        for (Eigen::Index k = 0; k < channels; ++k) {
            if (!is_measured(q[k])) rest(k, sample) = 0;
        }
        rows[sample] = reinterpret_cast<const float*>(rest.col(sample).data());
    }
    const std::vector<float> left = clipped_scatter(rows, 2 * channels);
    for (std::size_t k = 0; k < left.size(); ++k)
        noise[k % 2 == 0 ? stokes_q : stokes_u][k / 2] = left[k] * unit[k / 2] * restored;
}

std::vector<DiffuseMode> Background::diffuse_at(Point point) const {
    constexpr std::size_t fewest_in_ring = 6;
    std::vector<DiffuseMode> diffuse(modes.size());
    if (modes.empty()) return diffuse;
    std::size_t count = 0;
    const auto add = [&](std::size_t sample) {
        ++count;
        for (std::size_t k = 0; k < modes.size(); ++k) {
            const std::complex<float> factor = factors_[sample * modes.size() + k];
            diffuse[k].mean += factor;
            diffuse[k].variance += factor.real() * factor.real() + factor.imag() * factor.imag();
        }
    };
    const long row = std::lround(point.y);
    const long reach = beam_.reach_pixels(ring_outer_widths);
    for (auto at = std::ranges::lower_bound(samples_, row - reach, {}, &Pixel::y);
         at != samples_.end() && at->y <= row + reach; ++at) {
        const double widths2 = beam_.widths2(at->centre(), point);
        if (widths2 >= ring_inner_widths * ring_inner_widths && widths2 <= ring_outer_widths * ring_outer_widths)
            add(at - samples_.begin());
    }
    // Deep within a large source, all that is known is how the region as a whole behaves.
    for (std::size_t sample = 0, wanted = count < fewest_in_ring ? samples_.size() : 0; sample < wanted; ++sample)
        add(sample);

    for (std::size_t k = 0; k < modes.size(); ++k) {
        DiffuseMode& mode = diffuse[k];
        mode.shape = modes[k];
        mode.mean /= static_cast<float>(count);
        const float power = std::pow(std::abs(mode.mean), 2.0F);
        const float scatter = mode.variance / static_cast<float>(count) - power;
        // A ring around the top of a hill is level and still too low, so its scatter alone would promise too much.
        mode.variance =
            variance_scales_[k] * (std::max(scatter - factor_noise_, 0.0F) + 0.15F * power) + 0.3F * factor_noise_;
    }
    return diffuse;
}

}  // namespace verdet::image
