#include "core/faraday/field/quick_synthesis.h"

#include "core/faraday/steps/cleaned_source.h"
#include "core/image/block.h"

namespace verdet::faraday {

QuickSynthesis::QuickSynthesis(const Spectrum& like, double phi_max_rad_m2) : weights_(padded(like.band->size())) {
    const BandPlan& plan = BandPlan::of(like.band);
    const std::size_t channels = like.band->size();
    x_m2_ = plan.x_m2;
    const bool has_errors = holds_errors(like.dq) && holds_errors(like.du);
    std::vector<double> weights(channels, 1);
    double total = 0;
    for (std::size_t k = 0; k < channels; ++k) {
        if (has_errors) weights[k] = like.dq[k] + like.du[k] > 0 ? std::pow((like.dq[k] + like.du[k]) / 2.0, -2) : 0;
        total += weights[k];
    }
    for (std::size_t k = 0; k < channels; ++k) weights_[k] = static_cast<float>(weights[k] / total);
    if (has_errors) noise_ = static_cast<float>(1 / std::sqrt(total));
    weighted_.resize(weights_.size());

    const double step_rad_m2 = refine_factor * plan.step_rad_m2;
    const auto each_side = samples_each_side(std::max(phi_max_rad_m2, plan.phi_max_rad_m2), step_rad_m2);
    if (step_rad_m2 > 0 && each_side) transform_.emplace(x_m2_, step_rad_m2, *each_side + 1);
}

QuickSynthesis::Highest QuickSynthesis::highest(std::span<const float> q, std::span<const float> u) {
    if (!transform_) return {};
    int blanks = 0;
    float* real = weighted_.re.data();
    float* imaginary = weighted_.im.data();
    const float* weights = weights_.data();
#pragma GCC ivdep
    for (std::size_t k = 0; k < q.size(); ++k) {
        const bool known = image::is_measured(std::abs(q[k]) + std::abs(u[k]));
        const float weighted_q = weights[k] * q[k];
        const float weighted_u = weights[k] * u[k];
        real[k] = known ? weighted_q : 0;
        imaginary[k] = known ? weighted_u : 0;
        blanks += (weights[k] > 0 ? 1 : 0) & (known ? 0 : 1);
    }
    float used = blanks == 0 ? 1 : 0;
    for (std::size_t k = 0; blanks > 0 && k < q.size(); ++k) used += real[k] != 0 || imaginary[k] != 0 ? weights[k] : 0;
    if (!(used > 0)) return {};

    transform_->apply(weighted_, fdf_);
    const auto summit = find_summit(fdf_, transform_->grid());
    if (!summit) return {};
    const auto height = static_cast<float>(summit->height);
    return {height / used, static_cast<float>(transform_->grid().depth_rad_m2(summit->index)),
            std::isnan(noise_) ? HUGE_VALF : height / (noise_ * std::sqrt(used))};
}

std::vector<std::complex<float>> QuickSynthesis::factors_at(double depth_rad_m2) const {
    std::vector<std::complex<float>> factors(std::min(x_m2_.size(), weights_.size()));
    for (std::size_t k = 0; k < factors.size(); ++k)
        factors[k] = std::polar<double>(weights_[k], -2 * depth_rad_m2 * x_m2_[k]);
    return factors;
}

std::complex<float> QuickSynthesis::at_depth(std::span<const std::complex<float>> factors, std::span<const float> q,
                                             std::span<const float> u) {
    float real = 0;
    float imaginary = 0;
    bool any = false;
    for (std::size_t k = 0; k < q.size(); ++k) {
        if (!image::is_measured(std::abs(q[k]) + std::abs(u[k]))) continue;
        real += factors[k].real() * q[k] - factors[k].imag() * u[k];
        imaginary += factors[k].real() * u[k] + factors[k].imag() * q[k];
        any = true;
    }
    return {any ? real : undefined, imaginary};
}

}  // namespace verdet::faraday
