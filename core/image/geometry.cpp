#include "core/image/geometry.h"

namespace verdet::image {

std::vector<Point> Beam::outline(Point centre, double radius_widths) const {
    constexpr int corners = 64;
    std::vector<Point> line;
    for (int k = 0; k <= corners; ++k) {
        const Point toward{std::cos(2 * pi * k / corners), std::sin(2 * pi * k / corners)};
        const double radius = radius_widths / widths(toward, {});
        line.push_back({centre.x + radius * toward.x, centre.y + radius * toward.y});
    }
    return line;
}

}  // namespace verdet::image
