#pragma once

#include "core/image/geometry.h"

namespace verdet::image {

/// A source in an image, or a bright spot in one.
struct Component {
    Point at;
    double height = 0;
    bool compact = false;  ///< Whether it has the beam's shape.
};

/// Whether no pixel within so many widths of the beam is higher. Of equal ones, only the first is a summit.
bool is_summit(const Picture& picture, Pixel pixel, const Beam& beam, double widths);

/// The top of a summit, between the pixels.
Point top_of(const Picture& picture, Pixel summit);

/// The sources whose summits are in `box`. One summit gives two when two beams fit it clearly better than an ellipse.
std::vector<Component> find_components(const Picture& picture, double noise, const Beam& beam, const Box& box);

}  // namespace verdet::image
