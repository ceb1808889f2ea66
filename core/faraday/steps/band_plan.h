#pragma once

#include <array>
#include <deque>

#include "core/faraday/instrument.h"
#include "core/faraday/kernels/channel_kernels.h"
#include "core/faraday/steps/transform.h"
#include "core/spectra/band.h"

namespace verdet::faraday {

/// RM-Tools' width of the RMSF is this over the span of λ².
inline constexpr double fwhm_times_span = 3.8;
/// RM-Tools' default.
inline constexpr double samples_per_fwhm = 10;

/// 0 when the band gives no channel widths.
inline double lambda2_width_m2(const Band& band, std::size_t channel) {
    return band.width_hz.empty() ? 0 : 2 * band.lambda2_m2(channel) * band.width_hz[channel] / band.freq_hz[channel];
}

/// All that depends on a band alone, worked out once on each thread.
class BandPlan {
public:
    /// Valid until this thread has asked for several other bands. The band has at least one channel.
    static BandPlan& of(const BandPtr& band);

    explicit BandPlan(BandPtr of_band) { describe(std::move(of_band)); }

    /// Valid until the next call.
    Transform& transform(double step_rad_m2, std::size_t samples_each_side);

    /// A transform over frequency instead of λ², whose depths are numbers of periods across the band.
    Transform& ripple_scan();

    BandPtr band;
    double centre_m2 = 0;  ///< The middle of the range of λ², from which phases are measured.
    double centre_hz = 0;
    std::vector<double> x_m2;
    Axes axes;
    Floats ones;
    Floats spacing_m2;                         ///< From each channel to its nearer neighbour.
    std::array<Floats, leakage_terms> smooth;  ///< Legendre's polynomials in frequency, each with an rms of 1.
    std::vector<Floats> parts;                 ///< 1 in the channels of each joined band. Empty for a single band.
    Axes ripple_axes;                          ///< Frequency in the place of λ², as ripple_scan() has it.
    double span_hz = 0;

    double spacing_hz = 0;         ///< The median.
    double widest_channel_m2 = 0;  ///< Gaps in the band do not count.
    double fwhm_rad_m2 = 0;        ///< With every channel in use.
    double step_rad_m2 = 0;
    double phi_max_rad_m2 = 0;

private:
    void describe(BandPtr of_band);
    void describe_frequencies();

    std::deque<Transform> transforms_;
    std::size_t planned_transforms_ = 0;  ///< Those after them are left from an earlier band, for their storage.
    Transform ripple_scan_;
    bool has_ripple_scan_ = false;
};

}  // namespace verdet::faraday
