#pragma once

#include <complex>
#include <span>
#include <vector>

#include "core/demix/array.h"
#include "core/demix/visibilities.h"

namespace verdet::demix {

/// A point or Gaussian source as the stations see it. Vectors are local, at the middle of the solution interval.
struct Component {
    Vec3 direction;
    Vec3 major_fwhm_rad;  ///< Along the major axis; zero for a point.
    Vec3 minor_fwhm_rad;
    std::vector<std::complex<float>> voltage;  ///< For each station, its beam times the root of the flux in Jy.
};

/// The sum over components of v_p conj(v_q) exp(i k (r_p - r_q) . (s - s0)), each times its Gaussian envelope and
/// its smearing over one channel and one sample. Paths change at a steady rate within the interval.
Visibilities predict(std::span<const Station> stations, double freq_hz, Vec3 phase_centre,
                     std::span<const Component> components);

/// Adds g_p conj(g_q) times the model to the data.
void add_with_gains(const Visibilities& model, std::span<const std::complex<float>> gains, Visibilities& data);

/// The sum of the visibilities' squared magnitudes.
double total_power(const Visibilities& visibilities);

/// For each wave vector, the mean over places of gain times exp(i wave . place). Without gains, each is 1.
std::vector<std::complex<float>> mean_phasors(std::span<const FieldVector> places_m,
                                              std::span<const FieldVector> waves_rad_m,
                                              std::span<const std::complex<float>> gains = {});

}  // namespace verdet::demix
