#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "core/common/constants.h"

namespace verdet::image {

/// A place among the pixels. The centre of the first is at 0, 0.
struct Point {
    double x = 0, y = 0;
};

struct Pixel {
    long x = 0, y = 0;

    static Pixel at(Point point) { return {std::lround(point.x), std::lround(point.y)}; }
    Point centre() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    bool operator==(const Pixel&) const = default;
};

/// The pixels from `low` up to, and without, `high`.
struct Box {
    Pixel low, high;

    static Box around(Pixel centre, long reach) { return Box{centre, {centre.x + 1, centre.y + 1}}.grown(reach); }
    long width() const { return high.x - low.x; }
    long height() const { return high.y - low.y; }
    std::size_t area() const { return width() * height(); }
    bool contains(Pixel at) const { return at.x >= low.x && at.x < high.x && at.y >= low.y && at.y < high.y; }
    /// Row after row.
    std::size_t index(Pixel at) const { return (at.y - low.y) * width() + at.x - low.x; }
    Box grown(long by) const { return {{low.x - by, low.y - by}, {high.x + by, high.y + by}}; }
    Box within(const Box& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
    Box joined(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }

    template <class Visit>
    void each(Visit visit, long step = 1) const {
        for (long y = low.y; y < high.y; y += step) {
            for (long x = low.x; x < high.x; x += step) visit(Pixel{x, y});
        }
    }
    bool operator==(const Box&) const = default;
};

/// A Gaussian beam, as the quadratic form that gives the squared distance of an offset in full widths at half maximum.
struct Beam {
    double xx = 1, xy = 0, yy = 1;

    static Beam round(double width_pixels) {
        return {1 / (width_pixels * width_pixels), 0, 1 / (width_pixels * width_pixels)};
    }
    double widths2(Point a, Point b) const {
        const double x = a.x - b.x;
        const double y = a.y - b.y;
        return xx * x * x + 2 * xy * x * y + yy * y * y;
    }
    double widths(Point a, Point b) const { return std::sqrt(widths2(a, b)); }
    double response(Point a, Point b) const { return std::exp(-4 * std::numbers::ln2 * widths2(a, b)); }
    double major_pixels() const { return 1 / std::sqrt((xx + yy) / 2 - std::hypot((xx - yy) / 2, xy)); }
    /// The geometric mean of its two widths.
    double mean_pixels() const { return std::pow(xx * yy - xy * xy, -0.25); }
    /// The whole pixels that hold so many widths in any direction.
    long reach_pixels(double widths) const { return static_cast<long>(std::ceil(widths * major_pixels())); }
    /// A closed line that is so many widths from a point.
    std::vector<Point> outline(Point centre, double radius_widths) const;
    bool operator==(const Beam&) const = default;
};

struct Beams {
    Beam usual;
    std::vector<Beam> by_channel;  ///< Empty when every channel has the usual one.
};

/// One number for each pixel of a box.
struct Picture {
    Box box;
    std::vector<float> values;

    Picture() = default;
    explicit Picture(const Box& of_box, float fill = undefined) : box(of_box), values(of_box.area(), fill) {}

    bool empty() const { return values.empty(); }
    float& operator[](Pixel at) { return values[box.index(at)]; }
    float operator[](Pixel at) const { return values[box.index(at)]; }
};

}  // namespace verdet::image
