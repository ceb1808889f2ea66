#include "widgets/plot/plot_notes.h"

#include <algorithm>

#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

constexpr int marker_leader_height = 5;

/// Moves boxes, ordered by their centres, the least distance that parts them and keeps them between two limits.
void spread_labels(std::vector<PlotNotes::PlacedMarker>& placed, double left, double right) {
    struct Cluster {
        std::size_t count;
        double width, wanted_left_sum;
    };
    const auto left_of = [&](const Cluster& cluster) {
        return std::max(left, std::min(cluster.wanted_left_sum / cluster.count, right - cluster.width));
    };
    std::vector<Cluster> clusters;
    for (const auto& marker : placed) {
        Cluster next{1, marker.label_box.width(), marker.label_box.left()};
        while (!clusters.empty() && left_of(clusters.back()) + clusters.back().width > left_of(next)) {
            const Cluster& last = clusters.back();
            next = {last.count + next.count, last.width + next.width,
                    last.wanted_left_sum + next.wanted_left_sum - next.count * last.width};
            clusters.pop_back();
        }
        clusters.push_back(next);
    }
    auto marker = placed.begin();
    for (const Cluster& cluster : clusters) {
        double x = left_of(cluster);
        for (std::size_t k = 0; k < cluster.count; ++k, ++marker) {
            marker->label_box.moveLeft(x);
            x += marker->label_box.width();
        }
    }
}

}  // namespace

int PlotNotes::label_strip_height() const {
    const bool labelled = std::ranges::any_of(markers, [](const Line& marker) { return !marker.label.isEmpty(); });
    return labelled ? QFontMetrics(marker_font).height() + marker_leader_height + 2 : 0;
}

std::vector<PlotNotes::PlacedMarker> PlotNotes::placed_markers() const {
    const double strip = label_strip_height();
    std::vector<PlacedMarker> placed;
    for (const Line& marker : markers) {
        if (!plot_->xAxis->range().contains(marker.position)) continue;
        const double x = plot_->xAxis->coordToPixel(marker.position);
        const double width = marker.label.isEmpty() ? 0 : symbol_text_width(marker.label, marker_font) + space::s;
        const QRectF box(x - width / 2, plot_->axisRect()->top() - strip, width, strip - marker_leader_height);
        placed.push_back({&marker, x, box});
    }
    std::ranges::stable_sort(placed, {}, &PlacedMarker::x);
    spread_labels(placed, 0, plot_->viewport().width());
    return placed;
}

bool PlotNotes::shows_placeholder() const {
    return !placeholder.isEmpty() && plot_->plottableCount() == 0 && plot_->itemCount() == 0 && markers.empty();
}

void PlotNotes::draw(QCPPainter* painter) {
    const QRect area = plot_->axisRect()->rect();
    painter->setFont(text_font);
    painter->setPen(color(Ink::muted));
    if (shows_placeholder()) {
        painter->drawText(plot_->axisRect()->outerRect().adjusted(space::m, 0, -space::m, 0),
                          Qt::AlignCenter | Qt::TextWordWrap, placeholder);
        return;
    }
    draw_axis_labels(painter);
    for (const Line& level : levels) {
        if (!plot_->yAxis->range().contains(level.position)) continue;
        const double y = std::round(plot_->yAxis->coordToPixel(level.position));
        painter->setPen(level.style.pen());
        painter->drawLine(QLineF(area.left(), y, area.right(), y));
        painter->setPen(color(level.style.ink == Ink::masked ? Ink::muted : level.style.ink));
        const bool room_above = y - painter->fontMetrics().height() > area.top();
        draw_text(painter, level.label, QPointF(area.right(), y),
                  Qt::AlignLeft | (room_above ? Qt::AlignTop : Qt::AlignBottom));
    }
    QRegion clear_of_texts(plot_->viewport());
    for (const Text& text : texts) {
        const QPointF pixel = plot_->to_pixel(text.position);
        painter->setPen(color(text.ink));
        if (QRectF(area).adjusted(-1, -1, 1, 1).contains(pixel))
            clear_of_texts -= draw_text(painter, text.text, pixel, text.side).toAlignedRect();
    }
    // A marker's line breaks where it would strike a text through.
    if (!texts.empty()) painter->setClipRegion(clear_of_texts, Qt::IntersectClip);
    draw_markers(painter);
}

QRectF PlotNotes::draw_text(QCPPainter* painter, const QString& text, QPointF pixel, Qt::Alignment side) const {
    const double width = symbol_text_width(text, text_font);
    const double step = QFontMetricsF(text_font).height() / 2 + 2;
    QPointF left = pixel - QPointF(width / 2, 0);
    if (side & Qt::AlignLeft) left.rx() -= width / 2 + space::xs;
    if (side & Qt::AlignRight) left.rx() += width / 2 + space::xs;
    if (side & Qt::AlignTop) left.ry() -= step;
    if (side & Qt::AlignBottom) left.ry() += step;
    left.setX(std::max(0.0, std::min(left.x(), plot_->viewport().width() - width)));
    draw_symbol_text(*painter, left, text);
    return {left - QPointF(0, step - 2), QSizeF(width, 2 * (step - 2))};
}

void PlotNotes::draw_axis_labels(QCPPainter* painter) const {
    const QRectF area = plot_->axisRect()->rect();
    const QRectF outer = plot_->axisRect()->outerRect();
    const double half_line = QFontMetricsF(text_font).height() / 2 + 1;
    if (!plot_->xAxis->label().isEmpty()) {
        draw_text(painter, x_label, {area.center().x(), outer.bottom() - half_line}, Qt::AlignCenter);
    }
    const double width = symbol_text_width(y_label, text_font);
    painter->save();
    painter->translate(outer.left() + half_line, std::max(area.center().y() + width / 2, outer.top() + width));
    painter->rotate(-90);
    draw_symbol_text(*painter, {0, 0}, y_label);
    painter->restore();
}

void PlotNotes::draw_markers(QCPPainter* painter) const {
    const QRect area = plot_->axisRect()->rect();
    painter->setFont(marker_font);
    for (const auto& [marker, x, box] : placed_markers()) {
        painter->setPen(marker->style.pen());
        painter->drawLine(QLineF(x, area.bottom(), x, area.top()));
        if (marker->label.isEmpty()) continue;
        painter->setPen(color(marker->style.ink));
        painter->drawLine(QLineF(x, area.top(), box.center().x(), box.bottom()));
        draw_symbol_text(*painter, {box.left() + space::xs, box.center().y() - 1}, marker->label);
    }
}

void PlotPointer::draw(QCPPainter* painter) {
    if (painter->modes().testFlag(QCPPainter::pmNoCaching)) return;  // Set only for export.
    const QRectF area = plot_->axisRect()->rect();
    if (box) {
        painter->setPen(color(Ink::accent));
        painter->setBrush(color(Ink::accent, 0.14));
        painter->drawRect(box->intersected(area));
        return;
    }
    if (!pixel || !area.contains(*pixel)) return;
    const QStringList lines = plot_->readout_at(*pixel).split('\n', Qt::SkipEmptyParts);
    if (lines.isEmpty()) return;

    painter->setFont(font(Type::caption));
    const double line_height = painter->fontMetrics().height();
    double width = 0;
    for (const QString& line : lines) width = std::max(width, symbol_text_width(line, painter->font()));
    QRectF bubble(*pixel + QPointF(space::m, space::m),
                  QSizeF(width + space::m, line_height * lines.size() + space::s));
    if (bubble.right() > plot_->width() - 1) bubble.moveLeft(std::max(0.0, pixel->x() - space::s - bubble.width()));
    if (bubble.bottom() > plot_->height() - 1) bubble.moveTop(std::max(0.0, pixel->y() - space::s - bubble.height()));
    painter->setPen(color(Ink::border));
    painter->setBrush(color(Ink::surface, 0.94));
    painter->drawRoundedRect(bubble, space::xs, space::xs);
    painter->setPen(color(Ink::text));
    QPointF left = bubble.topLeft() + QPointF(space::m / 2.0, space::xs + line_height / 2);
    for (const QString& line : lines) {
        draw_symbol_text(*painter, left, line);
        left.ry() += line_height;
    }
}

}  // namespace verdet::widgets
