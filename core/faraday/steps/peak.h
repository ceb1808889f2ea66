#pragma once

#include <optional>

#include "core/faraday/depth_grid.h"
#include "core/faraday/kernels/floats.h"
#include "core/faraday/measurement.h"
#include "core/faraday/settings.h"

namespace verdet::faraday {

/// The top of a parabola through three samples.
struct Summit {
    double index = 0;
    double height = 0;
};

/// About the middle sample, and never more than a sample from it.
Summit parabola_summit(double before, double middle, double after);

/// The highest |F|, leaving out the end samples and the excluded depths. Empty when that leaves nothing.
std::optional<Summit> find_summit(const Complexes& fdf, const DepthGrid& grid,
                                  const std::optional<DepthRange>& excluded = {});

/// Sets the samples within a range of depths to one value.
void fill_depths(Floats& values, const DepthGrid& grid, const DepthRange& range, float value);

/// What the description of a peak needs besides the FDF.
struct PeakContext {
    double flux_scale = 1;  ///< The FDF's unit, in the file's.
    double noise = 0;       ///< In the file's unit.
    double fwhm_rad_m2 = 0;
    double lambda0_sq_m2 = 0;
    double phase_shift_m2 = 0;       ///< λ₀² less the λ² from which the FDF's phases are measured.
    double lambda2_variance_m4 = 0;  ///< Unweighted.
    double channels = 0;
    double stokes_i = undefined;

    /// A sample in the file's unit, with its phase measured from λ₀².
    std::complex<double> physical(const Complexes& fdf, const DepthGrid& grid, std::size_t k) const;
};

Peak describe_peak(const Complexes& fdf, const DepthGrid& grid, const Summit& summit, const PeakContext& context);

/// RM-Tools' dFDFcorMAD: the scatter of the FDF away from its peak.
float scatter_off_peak(const Complexes& fdf, const DepthGrid& grid, const Summit& summit, const PeakContext& context);

}  // namespace verdet::faraday
