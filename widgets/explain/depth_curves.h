#pragma once

#include "core/faraday/depth_grid.h"
#include "core/faraday/screen.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// Adds a line through one value for each depth of a grid.
QCPGraph* add_samples(Plot& plot, const QString& name, const faraday::DepthGrid& grid, std::span<const float> values,
                      const Style& style);

/// Adds the magnitude of the part of a curve that lies within `depths`.
QCPGraph* add_magnitude(Plot& plot, const QString& name, const faraday::DepthCurve& curve, QCPRange depths,
                        const Style& style, double scale = 1);

/// Adds the outline of a screen's spread in depth, `height` high. A thin screen has none.
void add_spread(Plot& plot, const faraday::Screen& screen, double height, Ink ink);

}  // namespace verdet::widgets
