#include "widgets/vet/thumbnail.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace verdet::widgets {
namespace {

constexpr std::size_t thumbnail_samples = 120;

/// False for NaN.
bool is_between(double value, double low, double high) { return value >= low && value <= high; }

/// The tallest value in each of the thumbnail's steps, so that no peak is lost. NaN where the grid does not reach.
template <class Height>
std::vector<float> thumbnail_heights(const faraday::DepthGrid& grid, faraday::DepthRange range, Height height) {
    const double first = grid.index_of(range.low_rad_m2);
    const double step = (grid.index_of(range.high_rad_m2) - first) / (thumbnail_samples - 1);
    std::vector<float> heights(thumbnail_samples, undefined);
    for (std::size_t k = 0; k < thumbnail_samples; ++k) {
        const double at = first + step * k;
        if (!is_between(at, 0, grid.size - 1.001)) continue;
        const auto below = static_cast<std::size_t>(at);
        heights[k] = std::lerp(height(below), height(below + 1), static_cast<float>(at - below));
        const auto end = std::min(grid.size, below + static_cast<std::size_t>(step));
        for (std::size_t index = below + 1; index < end; ++index) heights[k] = std::max(heights[k], height(index));
    }
    return heights;
}

QPolygonF thumbnail_outline(const std::vector<float>& heights, const QRectF& box) {
    QPolygonF outline;
    for (std::size_t k = 0; k < heights.size(); ++k) {
        if (!std::isfinite(heights[k])) continue;
        outline << QPointF(box.left() + box.width() * k / (heights.size() - 1),
                           box.bottom() - box.height() * heights[k]);
    }
    return outline;
}

}  // namespace

faraday::DepthRange emission_range(const faraday::Inspection& inspection, double margin_widths) {
    const faraday::DepthCurve& fdf = inspection.clean.values.empty() ? inspection.dirty : inspection.clean;
    const faraday::Peak& peak = inspection.measurement.peak;
    const faraday::DepthRange whole{fdf.grid.first_rad_m2, fdf.grid.depth_rad_m2(fdf.grid.size - 1.0)};
    if (!(peak.snr >= 5)) return whole;

    const double visible = std::max(6.5 * peak.noise, 0.12 * peak.amplitude);
    faraday::DepthRange range{peak.depth_rad_m2, peak.depth_rad_m2};
    for (std::size_t k = 0; k < fdf.values.size(); ++k) {
        if (!(std::norm(fdf.values[k]) > visible * visible)) continue;
        range = {std::min(range.low_rad_m2, fdf.grid.depth_rad_m2(k)),
                 std::max(range.high_rad_m2, fdf.grid.depth_rad_m2(k))};
    }
    const double margin = margin_widths * inspection.measurement.rmsf_fwhm_rad_m2;
    return {std::max(whole.low_rad_m2, range.low_rad_m2 - margin),
            std::min(whole.high_rad_m2, range.high_rad_m2 + margin)};
}

Thumbnail::Thumbnail(const faraday::Inspection& inspection) {
    if (inspection.dirty.values.empty()) return;
    range = emission_range(inspection, 3);
    const faraday::SimpleFit& fit = inspection.simple_fit;
    observed =
        thumbnail_heights(inspection.dirty.grid, range, [&](auto k) { return std::abs(inspection.dirty.values[k]); });
    if (!fit.transport.empty()) {
        simple = thumbnail_heights(fit.window, range, [&](auto k) { return fit.transport[k] * fit.flux_sum; });
    }
    float tallest = 0;
    for (const auto* curve : {&observed, &simple}) {
        for (const float height : *curve) tallest = std::fmax(tallest, height);
    }
    for (auto* curve : {&observed, &simple}) {
        for (float& height : *curve) height /= tallest;
    }
    const auto place = [&](double depth) {
        return (depth - range.low_rad_m2) / (range.high_rad_m2 - range.low_rad_m2);
    };
    phi_w = place(inspection.measurement.phi_w_rad_m2);
    phi_a = place(inspection.measurement.phi_a_rad_m2);
}

void Thumbnail::paint(QPainter& painter, const QRectF& box, Ink ink) const {
    const QPolygonF outline = thumbnail_outline(observed, box);
    if (outline.isEmpty()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(ink, 0.16));
    painter.drawPolygon(QPolygonF(outline) << box.bottomRight() << box.bottomLeft());
    painter.setPen(color(ink));
    painter.drawPolyline(outline);
}

void Thumbnail::paint_details(QPainter& painter, const QRectF& box) const {
    painter.setPen(color(Ink::phi_w, 0.6));
    painter.drawPolyline(thumbnail_outline(simple, box));
    for (const auto& [place, pen] : {std::pair(phi_w, QPen(color(Ink::phi_w), 1, Qt::DashLine)),
                                     std::pair(phi_a, QPen(color(Ink::phi_a), 1, Qt::DotLine))}) {
        if (!is_between(place, 0, 1)) continue;
        const double x = box.left() + place * box.width();
        painter.setPen(pen);
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
    }
}

void Thumbnail::paint_pointer(QPainter& painter, const QRectF& box, double depth_rad_m2) const {
    const double place = (depth_rad_m2 - range.low_rad_m2) / (range.high_rad_m2 - range.low_rad_m2);
    if (!is_between(place, 0, 1)) return;
    const QPointF tip(box.left() + place * box.width(), box.bottom() - 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(Ink::text));
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, 7), tip + QPointF(4, 7)}));
}

}  // namespace verdet::widgets
