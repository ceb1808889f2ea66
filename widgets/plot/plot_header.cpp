#include "widgets/plot/plot_header.h"

#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

constexpr double legend_sample_width = 10;
constexpr double legend_text_indent = legend_sample_width + 3;

void draw_legend_sample(QCPPainter* painter, const PlotHeader::Entry& entry, QPointF centre) {
    const QPointF half(legend_sample_width / 2, 0);
    switch (entry.sample) {
    case PlotHeader::Sample::line:
        painter->setPen(QPen(color(entry.style.ink), std::max(entry.style.width, 1.5), entry.style.dash, Qt::FlatCap));
        painter->drawLine(centre - half, centre + half);
        break;
    case PlotHeader::Sample::point: {
        const QCPScatterStyle point =
            Style{.ink = entry.style.ink, .opacity = entry.style.opacity, .shape = entry.style.shape, .size = 7}
                .symbol();
        point.applyTo(painter, painter->pen());
        point.drawShape(painter, centre + half / 2);
        break;
    }
    case PlotHeader::Sample::box:
        painter->fillRect(QRectF(centre - QPointF(3.5, 4.5), QSizeF(9, 9)),
                          color(entry.style.ink, entry.style.opacity));
        break;
    }
}

}  // namespace

double PlotHeader::row_height() const { return QFontMetricsF(title_font).height() + 2; }

std::vector<QRectF> PlotHeader::entry_boxes() const {
    const double right = plot_->viewport().width() - space::xs;
    QPointF at(space::xs + (title.isEmpty() ? 0 : symbol_text_width(title, title_font) + space::s), 0);
    std::vector<double> widths;
    double spare = right - at.x();
    for (const Entry& entry : entries) {
        spare -= widths.emplace_back(legend_text_indent + symbol_text_width(entry.name, entry_font));
    }
    // Entries close up a little, if that saves a second row.
    constexpr double usual_gap = space::s;
    const double fitting_gap = std::floor(spare / std::max<double>(std::ssize(entries) - 1, 1));
    const double gap = fitting_gap >= space::xs ? std::min(fitting_gap, usual_gap) : usual_gap;
    std::vector<QRectF> boxes;
    for (const double width : widths) {
        if (at.x() + width > right && at.x() > space::xs) at = {space::xs, at.y() + row_height()};
        boxes.emplace_back(at, QSizeF(width, row_height()));
        at.rx() += width + gap;
    }
    return boxes;
}

std::optional<QString> PlotHeader::entry_at(QPointF pixel) const {
    if (!outerRect().contains(pixel.toPoint())) return {};
    const auto boxes = entry_boxes();
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        if (boxes[k].contains(pixel)) return entries[k].name;
    }
    return {};
}

QSize PlotHeader::minimumOuterSizeHint() const {
    if (entries.empty()) return {0, title.isEmpty() ? 0 : qCeil(row_height())};
    return {0, qCeil(entry_boxes().back().bottom())};
}

QSize PlotHeader::maximumOuterSizeHint() const { return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()}; }

void PlotHeader::draw(QCPPainter* painter) {
    painter->setAntialiasing(true);
    painter->setFont(title_font);
    painter->setPen(color(Ink::text));
    draw_symbol_text(*painter, {space::xs, row_height() / 2},
                     QFontMetricsF(title_font).elidedText(title, Qt::ElideRight, plot_->viewport().width()));
    painter->setFont(entry_font);
    const auto boxes = entry_boxes();
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        const QPointF left(boxes[k].left(), boxes[k].center().y());
        painter->setOpacity(plot_->is_series_visible(entries[k].name) ? 1 : 0.45);
        draw_legend_sample(painter, entries[k], left + QPointF(legend_sample_width / 2, 0));
        painter->setPen(color(Ink::muted));
        draw_symbol_text(*painter, left + QPointF(legend_text_indent, 0), entries[k].name);
    }
}

}  // namespace verdet::widgets
