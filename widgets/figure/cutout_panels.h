#pragma once

#include <QPainter>

#include "core/analysis/cutout.h"

namespace verdet::widgets {

/// Stokes I and the peak polarised intensity, as squares side by side in a row, with the beam and the neighbours.
void paint_cutout_panels(QPainter& painter, const QRectF& row, const Cutout& cutout);

}  // namespace verdet::widgets
