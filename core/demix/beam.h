#pragma once

#include <complex>
#include <span>
#include <vector>

#include "core/demix/array.h"

namespace verdet::demix {

double wavenumber_rad_m(double freq_hz);

/// The unpolarised power response of a dipole over its ground plane: 1 at the zenith, 0 below the horizon.
double element_power(Antenna antenna, double freq_hz, double sin_elevation);

/// A field's voltage response, 1 where it points, at each wave vector k (source - pointing) in its own frame.
std::vector<std::complex<float>> array_factors(Antenna antenna, StationKind kind,
                                               std::span<const FieldVector> waves_rad_m);

/// Element beam times array factor, in voltage, towards each local direction.
std::vector<std::complex<float>> station_beam(Antenna antenna, const Station& station, double freq_hz, Vec3 pointing,
                                              std::span<const Vec3> directions);

}  // namespace verdet::demix
