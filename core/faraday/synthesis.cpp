#include "core/faraday/synthesis.h"

#include <stdexcept>

#include "core/common/parallel.h"
#include "core/faraday/steps/cleaned_source.h"

namespace verdet::faraday {

void synthesise(std::span<const Spectrum> spectra, const Settings& settings,
                const std::function<void(std::size_t, const FdfView&)>& receive) {
    parallel_blocks(spectra.size(), 128, [&](std::size_t first, std::size_t last) {
        Channels channels;
        Dispersion fdf;
        for (std::size_t index = first; index < last; ++index) {
            const Spectrum& spectrum = spectra[index];
            channels.load(spectrum, {});
            if (channels.count == 0) continue;
            BandPlan& plan = BandPlan::of(spectrum.band);
            if (plan.step_rad_m2 == 0) continue;

            const double step_rad_m2 = settings.phi_step_rad_m2 > 0 ? settings.phi_step_rad_m2 : plan.step_rad_m2;
            const auto each_side = samples_each_side(
                settings.phi_max_rad_m2 > 0 ? settings.phi_max_rad_m2 : plan.phi_max_rad_m2, step_rad_m2);
            if (!each_side) throw std::length_error("too many depth samples");
            channels.divide();
            const bool uniform = settings.weighting == Weighting::uniform;
            fdf.synthesise(channels.fractional.values, uniform ? channels.readings.used : channels.fractional.weights,
                           plan.transform(step_rad_m2, *each_side), static_cast<float>(channels.unit));
            receive(index, {fdf.grid,
                            plan.centre_m2,
                            {fdf.values.re.data(), fdf.grid.size},
                            {fdf.values.im.data(), fdf.grid.size}});
        }
    });
}

}  // namespace verdet::faraday
