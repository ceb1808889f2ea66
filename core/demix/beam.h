#pragma once

#include <complex>
#include <span>
#include <vector>

#include "core/demix/array.h"

namespace verdet {
class Random;
}

namespace verdet::demix {

double wavenumber_rad_m(double freq_hz);

/// The unpolarised power response of a dipole over its ground plane: 1 at the zenith, 0 below the horizon.
double element_power(Antenna antenna, double freq_hz, double sin_elevation);

/// How a field's LBA dipoles or HBA tiles differ from the ideal, which fills the nulls of its beam.
struct ElementFaults {
    double dead_share = 0.05;
    double amplitude_error = 0.2;  ///< With the next, it stands for station calibration and for mutual coupling.
    double phase_error_rad = 0.3;

    /// Of an element's gain, over its squared mean. A null of N elements keeps this over N of the peak's power.
    double gain_variance() const;

    /// One gain for each element. Their mean is 1, as a station is calibrated where it points.
    std::vector<std::complex<float>> draw_gains(std::size_t elements, Random& random) const;
};

/// Element beam times array factor, in voltage, towards each local direction. Without gains the field is ideal.
std::vector<std::complex<float>> station_beam(Antenna antenna, const Station& station, double freq_hz, Vec3 pointing,
                                              std::span<const Vec3> directions,
                                              std::span<const std::complex<float>> element_gains = {});

}  // namespace verdet::demix
