#pragma once

#include <limits>
#include <numbers>

namespace verdet {

inline constexpr double speed_of_light_m_s = 299792458.0;
inline constexpr double pi = std::numbers::pi;
inline constexpr double rad_per_deg = pi / 180;

/// The value of a quantity that could not be measured.
inline constexpr float undefined = std::numeric_limits<float>::quiet_NaN();

}  // namespace verdet
