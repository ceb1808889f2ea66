#pragma once

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// A stroke at a polarisation angle: upright for 0, and turning anticlockwise, as on the sky.
struct Needle {
    QPointF position;
    double angle_rad;
    double length_pixels;
};

void add_needles(Plot& plot, std::vector<Needle> needles, const Style& style);

}  // namespace verdet::widgets
