#include "core/faraday/clues/whitened.h"

#include "core/faraday/kernels/linear_kernels.h"

namespace verdet::faraday {

void Whitened::set(const Spectrum& spectrum, const CleanedSource& source, const Evidence& evidence,
                   const GainCurve& gains, const Settings& settings) {
    // A third of the POSSUM pilot's sources are less polarised than this (Vanderwoude et al. 2024).
    constexpr double usual_fraction = 0.02;
    // Noise alone reaches this in about one wide scan of a hundred.
    constexpr double far_peak_chi2 = 22;

    const ThinScreen& screen = source.screen;
    const Weighted& fractional = source.astronomical();
    amplitude = std::abs(screen.amplitude);
    band = spectrum.band;
    linear_kernels().root(fractional.weights, amplitude * amplitude / screen.x.weight, root);
    channel_kernels().weigh(fractional.values, root, 1 / amplitude, data);
    envelope.resize(root.size());
    std::ranges::transform(root, source.envelope, envelope.begin(), std::multiplies());

    depth_rad_m2 = screen.depth_rad_m2;
    phase_rad = std::arg(screen.amplitude);
    index = screen.index;
    fwhm_rad_m2 = source.fwhm_rad_m2();
    // With few channels, sidelobes of real structure fill the depths at which correlated noise is looked for.
    constexpr std::size_t fewest_for_correlation = 40;
    snr2 = source.channels.count < fewest_for_correlation ? screen.x.weight / source.noise.likeliest : gains.snr2;
    // The noise level was judged after a fit with far more terms than the clues have, so its doubt is overstated.
    noise_doubt = source.noise.doubt / 2;
    pair_depth_rad_m2 = evidence.second_depth_rad_m2;
    pair_chi2 = evidence.second_gain_chi2;
    has_far_peak = gains.far_gain_chi2 > far_peak_chi2;
    unknown_widths = band->width_hz.empty();
    excluded = settings.excluded;

    has_stokes_i = source.stokes_i.fitted();
    stokes_i = has_stokes_i ? source.stokes_i.unit / source.channels.unit / amplitude : 1 / usual_fraction;
    stokes_i_variance = source.stokes_i.followed ? source.stokes_i.relative_variance : 0;
    index_prior = source.index_prior;
    quoted_leakage = std::isfinite(spectrum.leakage) && spectrum.leakage >= 0 ? spectrum.leakage : settings.leakage;
    intruders.clear();
    if (spectrum.surroundings && !settings.as_given) find_intruders(*spectrum.surroundings, source, *this);
}

}  // namespace verdet::faraday
