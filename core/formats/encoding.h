#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace verdet::formats {

/// Whole numbers above this lose digits in a double, so a column of such identifiers is kept as text.
inline constexpr double largest_exact_integer = 0x1p53;
bool loses_digits(std::span<const double> integers);

/// How numbers lie in a run of bytes. FITS and VOTable are big-endian.
struct Encoding {
    enum class Type { uint8, int16, int32, int64, real32, real64, native_real64 };

    Type type = Type::native_real64;
    double scale = 1;
    double zero = 0;
    std::optional<std::int64_t> null;  ///< The integer that stands for an undefined value.

    std::size_t width() const;
    bool is_integer() const { return type < Type::real32; }
    std::int64_t raw_integer(const char* bytes) const;
    double decode(const char* bytes) const;

    /// Decodes every value in `bytes` and multiplies it by `factor`.
    void decode(std::string_view bytes, double factor, float* values) const;
};

}  // namespace verdet::formats
