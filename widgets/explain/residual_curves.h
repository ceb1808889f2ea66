#pragma once

#include "core/explain/curves.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The two parts of a difference from a screen: along its polarisation in per cent, and across it as an angle in
/// degrees.
enum class ResidualPart { amplitude, angle };

/// Adds points with error bars, labels the axes and fits the view to them.
void add_residual_points(Plot& plot, const Binned& points, ResidualPart part);
void add_residual_line(Plot& plot, const QString& name, const Binned& curve, ResidualPart part, const Style& style);

}  // namespace verdet::widgets
