#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/vet/fdf_plot.h"

// The panels of a SourceFigure, for a source that could be measured. Labels lie outside `box`.
namespace verdet::widgets {

void paint_fdf_panel(QPainter& painter, const QRectF& box, const faraday::Inspection& inspection,
                     const std::vector<DepthMarker>& markers, const std::optional<faraday::DepthRange>& excluded);

/// q and u with the fit, or else with the thin model, above their residuals from it.
void paint_polarisation_panels(QPainter& painter, const QRectF& box, const faraday::Inspection& inspection,
                               const std::optional<faraday::QuFit>& fit);

}  // namespace verdet::widgets
