#pragma once

#include <complex>
#include <cstddef>
#include <vector>

namespace verdet::faraday {

/// Evenly spaced Faraday depths.
struct DepthGrid {
    double first_rad_m2 = 0;
    double step_rad_m2 = 1;
    std::size_t size = 0;

    static DepthGrid around(double centre_rad_m2, double step_rad_m2, std::size_t samples_each_side) {
        return {centre_rad_m2 - step_rad_m2 * static_cast<double>(samples_each_side), step_rad_m2,
                2 * samples_each_side + 1};
    }

    double depth_rad_m2(double index) const { return first_rad_m2 + step_rad_m2 * index; }
    double index_of(double depth_rad_m2) const { return (depth_rad_m2 - first_rad_m2) / step_rad_m2; }
    bool operator==(const DepthGrid&) const = default;
};

/// A complex function of depth, such as an FDF or an RMSF.
struct DepthCurve {
    DepthGrid grid;
    std::vector<std::complex<float>> values;
};

}  // namespace verdet::faraday
