#pragma once

#include <algorithm>

#include "core/faraday/simulation/observation.h"
#include "core/faraday/simulation/populations.h"
#include "tests/core/faraday/qu_sources.h"

namespace verdet::faraday {

/// Sources drawn from the priors of one model, on which an exact posterior has exact coverage. Unless the request is
/// `as_given`, the factor on the error bars and a typical telescope's errors are drawn from their priors too.
class PriorSources {
public:
    struct Trial {
        std::vector<QuScreen> screens;
        Inspection seen;
    };

    /// The request is for the posterior of one model, with a range of depths that does not depend on the data.
    PriorSources(QuRequest request, BandPtr band, QuRange noise)
        : components_(request.models.at(0).components),
          band_(std::move(band)),
          noise_(noise),
          as_given_(request.as_given) {
        Random random(0);
        const Inspection seen = inspect(observe_components({{{0.1}}}, band_, 0.01, random), {.as_given = true});
        lambda0_sq_m2_ = seen.measurement.lambda0_sq_m2;
        // A fit reports its priors, and that of one component is quick.
        for (const QuComponent& component : components_) {
            request.models = {{"one", {component}}};
            parameters_.push_back(fit_qu(seen, request).at(0).parameters);
        }
    }

    Trial draw(std::size_t trial) const {
        Random random(70, trial);
        const std::vector<QuScreen> screens = draw_screens(random);
        const double noise = random.log_uniform(noise_.low, noise_.high);
        if (!as_given_) return {screens, inspect(through_telescope(screens, noise, random))};
        return {screens,
                inspect(observe_components(screens, band_, noise, random, lambda0_sq_m2_), {.as_given = true})};
    }

private:
    /// Of equal components the deepest comes first, as in a fit.
    std::vector<QuScreen> draw_screens(Random& random) const {
        std::vector<QuScreen> screens(components_.size());
        double total = 2;
        while (total > 1) {
            total = 0;
            for (std::size_t k = 0; k < screens.size(); ++k) {
                for (const QuParameter& parameter : parameters_[k]) {
                    const auto [low, high] = parameter.range;
                    const double value = parameter.quantity == QuQuantity::order ? random.log_uniform(low, high)
                                                                                 : random.uniform(low, high);
                    screens[k].set(parameter.quantity, value);
                }
                total += screens[k].amplitude;
            }
        }
        for (std::size_t k = 0; k < screens.size(); ++k) {
            for (std::size_t j = 0; j < k; ++j) {
                if (components_[j] == components_[k] && screens[j].depth_rad_m2 < screens[k].depth_rad_m2)
                    std::swap(screens[j], screens[k]);
            }
        }
        return screens;
    }

    Spectrum through_telescope(std::vector<QuScreen> screens, double noise, Random& random) const {
        Instrument telescope = draw_instrument(Telescope::typical, *band_, random);
        // The difference of index is applied here, so that the true amplitudes hold at the fit's reference frequency.
        const double index = random.normal(0, std::exchange(telescope.index_scatter, 0));
        std::vector<std::complex<double>> sky(band_->size());
        for (QuScreen& screen : screens) {
            screen.index += index;
            for (std::size_t c = 0; c < sky.size(); ++c)
                sky[c] += slow_polarisation(screen, band_->lambda2_m2(c), lambda0_sq_m2_);
        }
        // The noise's variance over that of the error bars is inverse-gamma, with 20 degrees of freedom.
        constexpr int degrees = 20;
        double chi2 = 0;
        for (int k = 0; k < degrees; ++k) chi2 += std::pow(random.normal(), 2);
        const double factor = std::sqrt(degrees / chi2);

        Observation observation(sky, band_);
        observation.set_even_noise(factor * noise);
        observation.pass_through(telescope, random);
        observation.add_noise(random);
        observation.scale_error_bars(1 / factor);
        return std::move(observation).finish("");
    }

    std::vector<QuComponent> components_;
    BandPtr band_;
    QuRange noise_;  ///< In one channel, as a fraction of Stokes I. It is drawn evenly in its logarithm.
    bool as_given_;
    double lambda0_sq_m2_ = 1;
    std::vector<std::vector<QuParameter>> parameters_;  ///< Of each component.
};

/// The χ² of the true screens, on the scale of QuFit::chi2, for a source that was inspected as given.
inline double true_chi2(const PriorSources::Trial& trial) {
    double chi2 = 0;
    for (const ChannelView& channel : trial.seen.channels) {
        std::complex<double> left = channel.polarisation;
        for (const QuScreen& screen : trial.screens)
            left -= slow_polarisation(screen, channel.lambda2_m2, trial.seen.measurement.lambda0_sq_m2);
        chi2 += std::pow(left.real() / channel.dq, 2) + std::pow(left.imag() / channel.du, 2);
    }
    return chi2;
}

}  // namespace verdet::faraday
