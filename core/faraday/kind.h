#pragma once

#include <array>
#include <cstdint>

namespace verdet::faraday {

/// What best explains a spectrum. Only `screens` and `thick` are Faraday complex.
enum class Kind : std::uint8_t { thin, screens, thick, spectrum, leakage, calibration, blend, diffuse };
inline constexpr std::array all_kinds{Kind::thin,    Kind::screens,     Kind::thick, Kind::spectrum,
                                      Kind::leakage, Kind::calibration, Kind::blend, Kind::diffuse};

constexpr bool is_complex(Kind kind) { return kind == Kind::screens || kind == Kind::thick; }

}  // namespace verdet::faraday
