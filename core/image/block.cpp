#include "core/image/block.h"

#include <sys/mman.h>

#include <bit>
#include <cstdlib>
#include <cstring>

namespace verdet::image {
namespace {

/// Faulting in small pages would take as long as filling them.
float* allocate_floats(std::size_t count) {
    constexpr std::size_t huge_page_bytes = 2 << 20;
    const std::size_t bytes = (count * sizeof(float) / huge_page_bytes + 1) * huge_page_bytes;
    void* memory = std::aligned_alloc(huge_page_bytes, bytes);
    if (memory == nullptr) throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
    return static_cast<float*>(memory);
}

using Quad = float __attribute__((vector_size(16)));
using QuadBits = std::uint32_t __attribute__((vector_size(16)));

/// `Bits` holds one float or four.
template <class Values, class Bits>
Values load_values(const Plane& plane, const char* bytes) {
    Bits bits{};
    std::memcpy(&bits, bytes, sizeof bits);
    if (!plane.rows.empty() && plane.big_endian != (std::endian::native == std::endian::big)) {
        bits = bits << 16U | bits >> 16U;
        bits = (bits & 0x00ff00ffU) << 8U | (bits >> 8U & 0x00ff00ffU);
    }
    if (plane.factor == 1) return std::bit_cast<Values>(bits);
    // Labels are tied to a digest of a source's exact values, so this scales in double and rounds once.
    auto values = std::bit_cast<std::array<float, sizeof bits / sizeof(float)>>(bits);
    for (float& value : values) value = static_cast<float>(value * plane.factor);
    return std::bit_cast<Values>(values);
}

/// out[x · stride + k] = rows[k][x], four by four.
void transpose_rows(std::span<const Plane> planes, std::span<const char* const> rows, std::size_t width, float* out,
                    std::size_t stride) {
    const std::size_t whole_width = width / 4 * 4;
    const std::size_t whole_planes = planes.size() / 4 * 4;
    for (std::size_t x = 0; x < whole_width; x += 4) {
        // Each pixel is written to other lines of the cache, which would be waited for one after another.
        constexpr std::size_t pixels_ahead = 32;
        for (std::size_t ahead = x + pixels_ahead; ahead < std::min(x + pixels_ahead + 4, width); ++ahead) {
            __builtin_prefetch(out + ahead * stride);
            __builtin_prefetch(out + ahead * stride + planes.size() - 1);
        }
        for (std::size_t k = 0; k < whole_planes; k += 4) {
            const auto load = [&](std::size_t row) {
                return load_values<Quad, QuadBits>(planes[row], rows[row] + x * sizeof(float));
            };
            const auto store = [&](std::size_t column, Quad values) {
                std::memcpy(out + (x + column) * stride + k, &values, sizeof values);
            };
            const auto low = [](Quad a, Quad b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); };
            const auto high = [](Quad a, Quad b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); };
            const Quad a = load(k);
            const Quad b = load(k + 1);
            const Quad c = load(k + 2);
            const Quad d = load(k + 3);
            store(0, low(low(a, c), low(b, d)));
            store(1, high(low(a, c), low(b, d)));
            store(2, low(high(a, c), high(b, d)));
            store(3, high(high(a, c), high(b, d)));
        }
    }
    for (std::size_t k = 0; k < planes.size(); ++k) {
        for (std::size_t x = k < whole_planes ? whole_width : 0; x < width; ++x)
            out[x * stride + k] = load_values<float, std::uint32_t>(planes[k], rows[k] + x * sizeof(float));
    }
}

/// A tile's rows are too short and too many for the processor to foresee.
void prefetch_row(std::span<const Plane> planes, long y) {
    constexpr std::size_t cache_line_bytes = 64;
    constexpr int into_second_level = 2;
    for (const Plane& plane : planes) {
        if (plane.rows.empty()) continue;
        for (std::size_t at = 0; at < plane.rows[y].size(); at += cache_line_bytes)
            __builtin_prefetch(&plane.rows[y][at], 0, into_second_level);
    }
}

}  // namespace

void Block::Free::operator()(float* values) const { std::free(values); }

void Block::set(Stokes stokes, std::size_t first_channel, std::span<const Plane> planes) {
    if (!has(stokes)) values_[stokes].reset(allocate_floats(box_.area() * channels()));
    const auto width = static_cast<std::size_t>(box_.width());
    const std::size_t stride = channels();
    std::vector<float> blank(width, undefined);
    std::vector<const char*> rows(planes.size());
    for (long y = 0; y < box_.height(); ++y) {
        for (std::size_t k = 0; k < planes.size(); ++k)
            rows[k] = planes[k].rows.empty() ? reinterpret_cast<const char*>(blank.data()) : planes[k].rows[y].data();
        if (y + 1 < box_.height()) prefetch_row(planes, y + 1);
        transpose_rows(planes, rows, width, values_[stokes].get() + y * width * stride + first_channel, stride);
    }
}

void Block::turn(Pixel pixel, std::complex<float> factor) {
    float* q = values_[stokes_q].get() + box_.index(pixel) * channels();
    float* u = values_[stokes_u].get() + box_.index(pixel) * channels();
    for (std::size_t k = 0; k < channels(); ++k) {
        const std::complex<float> turned = factor * std::complex(q[k], u[k]);
        q[k] = turned.real();
        u[k] = turned.imag();
    }
}

Picture weighted_mean(const Block& block, Stokes stokes, const Box& box, std::span<const float> weights) {
    Picture mean(box);
    box.each([&](Pixel pixel) {
        const std::span<const float> values = block.at(stokes, pixel);
        Quad sums{};
        Quad totals{};
        const auto add = [&](std::size_t first, std::size_t count) {
            Quad value{};
            Quad weight{};
            std::memcpy(&value, &values[first], count * sizeof(float));
            std::memcpy(&weight, &weights[first], count * sizeof(float));
            const auto measured = (value != 0) & (value < largest_measured) & (value > -largest_measured);
            sums += measured ? weight * value : Quad{};
            totals += measured ? weight : Quad{};
        };
        std::size_t first = 0;
        for (; first + 4 <= values.size(); first += 4) add(first, 4);
        if (first < values.size()) add(first, values.size() - first);
        mean[pixel] = (sums[0] + sums[1] + sums[2] + sums[3]) / (totals[0] + totals[1] + totals[2] + totals[3]);
    });
    return mean;
}

}  // namespace verdet::image
