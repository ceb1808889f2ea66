#pragma once

#include <QRectF>

#include "core/faraday/analysis.h"
#include "widgets/theme/theme.h"

class QPainter;

namespace verdet::widgets {

/// The depths worth looking at: the emission with a margin of some RMSF widths, or all of them when nothing stands out.
faraday::DepthRange emission_range(const faraday::Inspection& inspection, double margin_widths = 4.5);

/// A small picture of an FDF. Heights and places run from 0 to 1.
struct Thumbnail {
    explicit Thumbnail(const faraday::Inspection& inspection);

    void paint(QPainter& painter, const QRectF& box, Ink ink) const;
    /// Adds the nearest simple FDF and the two markers.
    void paint_details(QPainter& painter, const QRectF& box) const;
    /// Adds a small arrowhead at a depth, from the foot of the picture.
    void paint_pointer(QPainter& painter, const QRectF& box, double depth_rad_m2) const;

    faraday::DepthRange range;
    std::vector<float> observed, simple;
    double phi_w = undefined, phi_a = undefined;
};

}  // namespace verdet::widgets
