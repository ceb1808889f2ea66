#include "widgets/explain/bar_list.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "core/table/numbers.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {

BarList::Row BarList::probability_row(const QString& name, double p_complex, Verdict verdict) {
    return {.name = name,
            .value = format_probability(p_complex),
            .tooltip = definition_of(verdict),
            .from = 0,
            .to = std::isfinite(p_complex) ? p_complex : 0,
            .ink = ink_of(verdict),
            .icon = icon_of(verdict)};
}

BarList::BarList(int rows, QString widest_value, QWidget* parent)
    : QWidget(parent), room_(rows), widest_value_(std::move(widest_value)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BarList::set_rows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    QStringList spoken;
    for (const Row& row : rows_) spoken << tr("%1: %2").arg(row.name, row.value);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

int BarList::row_height() const { return fontMetrics().height() * 4 / 3; }
QSize BarList::sizeHint() const { return {18 * fontMetrics().height(), room_ * row_height()}; }
QSize BarList::minimumSizeHint() const { return {10 * fontMetrics().height(), room_ * row_height()}; }

bool BarList::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = static_cast<std::size_t>(help->pos().y() / row_height());
    if (index < rows_.size()) {
        QToolTip::showText(help->globalPos(), rich_text(rows_[index].name + '\n' + rows_[index].tooltip), this);
    }
    return true;
}

void BarList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // In line with a card's title.
    painter.translate(space::xs, 0);
    const double right = width() - 2 * space::xs;
    painter.setRenderHint(QPainter::Antialiasing);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    const double unit = fontMetrics().height();
    const bool has_icons = std::ranges::any_of(rows_, [](const Row& row) { return !row.icon.isNull(); });
    const double value_right = right - (has_icons ? unit + space::xs : 0);
    const double track_right = value_right - QFontMetricsF(strong).horizontalAdvance(widest_value_) - space::s;
    double names = 0;
    for (const Row& row : rows_) {
        if (std::isfinite(row.to)) names = std::max(names, symbol_text_width(row.name, strong));
    }
    const double track_left = std::min(names + space::s, track_right - 2 * unit);

    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const Row& row = rows_[k];
        const QRectF line(0, static_cast<double>(k) * row_height(), value_right, row_height());
        const double middle = line.center().y();
        painter.setFont(row.strong ? strong : font());
        painter.setPen(color(Ink::text));
        const double room =
            std::isfinite(row.to) ? track_left : value_right - painter.fontMetrics().horizontalAdvance(row.value);
        draw_symbol_text(painter, {0, middle},
                         painter.fontMetrics().elidedText(row.name, Qt::ElideRight, qRound(room) - 2));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, row.value);
        row.icon.paint(&painter, QRectF(right - unit, middle - unit / 2, unit, unit).toRect());
        if (!std::isfinite(row.to)) continue;

        const QRectF track(track_left, middle - unit / 4, track_right - track_left, unit / 2);
        const auto x_of = [&](double share) { return track.left() + std::clamp(share, 0.0, 1.0) * track.width(); };
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(Ink::grid));
        painter.drawRoundedRect(track, 2, 2);
        painter.setBrush(color(row.ink));
        painter.drawRoundedRect(
            QRectF(QPointF(x_of(row.from), track.top()), QPointF(x_of(row.to), track.bottom())).normalized(), 2, 2);
        painter.setPen(color(Ink::muted));
        for (const double tick : ticks_)
            painter.drawLine(QLineF(x_of(tick), track.top() - 2, x_of(tick), track.bottom() + 2));
    }
}

}  // namespace verdet::widgets
