#pragma once

#include <vector>

namespace verdet::faraday::qu {

/// A super-Gaussian of order 2 is a turbulent screen, and at 32 it is a slab with slightly soft edges.
inline constexpr double least_order = 2, greatest_order = 32;
inline constexpr double transform_step = 0.125;
/// Beyond this the transform is under 2e-6 at every order, and is taken as constant.
inline constexpr double transform_reach = 160;

/// The Fourier transform of exp(−|x|^order / 2), scaled to 1 at t = 0. `table[k]` is its value at
/// t = (k − 1) · transform_step, for as far as cubic interpolation up to `reach` needs.
void super_gaussian_transform(double order, double reach, std::vector<double>& table);

}  // namespace verdet::faraday::qu
