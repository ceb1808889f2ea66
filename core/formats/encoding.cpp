#include "core/formats/encoding.h"

#include <QtEndian>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "core/common/constants.h"

namespace verdet::formats {
namespace {

template <class Real, class Bits>
void decode_reals(std::string_view bytes, double factor, float* values) {
    // Qt swaps whole arrays with vector instructions, and the second loop vectorises too.
    std::array<Real, 512> swapped;
    const std::size_t count = bytes.size() / sizeof(Real);
    for (std::size_t first = 0; first < count; first += swapped.size()) {
        const std::size_t size = std::min(swapped.size(), count - first);
        qFromBigEndian<Bits>(bytes.data() + first * sizeof(Real), size, swapped.data());
        for (std::size_t k = 0; k < size; ++k) values[first + k] = static_cast<float>(swapped[k] * factor);
    }
}

}  // namespace

bool loses_digits(std::span<const double> integers) {
    return std::ranges::any_of(integers, [](double value) { return std::abs(value) >= largest_exact_integer; });
}

std::size_t Encoding::width() const {
    constexpr std::array<std::size_t, 7> widths = {1, 2, 4, 8, 4, 8, 8};
    return widths[static_cast<std::size_t>(type)];
}

std::int64_t Encoding::raw_integer(const char* bytes) const {
    switch (type) {
    case Type::uint8: return static_cast<unsigned char>(*bytes);
    case Type::int16: return qFromBigEndian<qint16>(bytes);
    case Type::int32: return qFromBigEndian<qint32>(bytes);
    default: return qFromBigEndian<qint64>(bytes);
    }
}

double Encoding::decode(const char* bytes) const {
    double value = 0;
    if (type == Type::native_real64) {
        std::memcpy(&value, bytes, sizeof value);
    } else if (type == Type::real64) {
        value = qFromBigEndian<double>(bytes);
    } else if (type == Type::real32) {
        value = qFromBigEndian<float>(bytes);
    } else {
        const std::int64_t raw = raw_integer(bytes);
        if (raw == null) return undefined;
        // An unsigned 64-bit column is offset by 2^63, which a double would round away.
        if (zero == 0x1p63 && scale == 1) return static_cast<double>(static_cast<std::uint64_t>(raw) ^ (1ULL << 63));
        value = static_cast<double>(raw);
    }
    return zero == 0 ? value * scale : value * scale + zero;
}

void Encoding::decode(std::string_view bytes, double factor, float* values) const {
    if (zero == 0 && type == Type::real64) return decode_reals<double, quint64>(bytes, factor * scale, values);
    if (zero == 0 && type == Type::real32) return decode_reals<float, quint32>(bytes, factor * scale, values);
    const std::size_t step = width();
    for (std::size_t k = 0; k < bytes.size() / step; ++k)
        values[k] = static_cast<float>(decode(&bytes[k * step]) * factor);
}

}  // namespace verdet::formats
