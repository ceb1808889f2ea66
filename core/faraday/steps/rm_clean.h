#pragma once

#include "core/faraday/depth_grid.h"
#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

struct CleanComponent {
    std::size_t index = 0;
    std::complex<float> amplitude;
};

struct Cleaned {
    std::vector<CleanComponent> components;  ///< At most one for each sample.
    Complexes residual;
    int iterations = 0;
};

/// Högbom's CLEAN with RM-Tools' gain and iteration limit. The RMSF has the FDF's step, over twice its range.
void rm_clean(const Complexes& dirty, const DepthGrid& grid, const Complexes& rmsf, float cutoff, Cleaned& out);

/// M2: the standard deviation of the components' depths, weighted by their amplitudes. Undefined without any.
float second_moment_rad_m2(const Cleaned& cleaned, const DepthGrid& grid);

}  // namespace verdet::faraday
