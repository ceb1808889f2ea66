#include "widgets/theme/chip_row.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

int gap_after(const Chip& chip) { return chip.filled ? space::xs : space::l; }

QString words_of(const Chip& chip) { return (chip.caption + ' ' + chip.text).trimmed(); }

}  // namespace

ChipRow::ChipRow(Type type, QWidget* parent) : QWidget(parent) {
    setFont(widgets::font(type));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ChipRow::set_chips(std::vector<Chip> chips) {
    const QSize before = sizeHint();
    chips_ = std::move(chips);
    QStringList words;
    for (const Chip& chip : chips_) words << words_of(chip);
    setAccessibleName(words.join(", "));
    if (sizeHint() != before) updateGeometry();
    update();
}

double ChipRow::width_of(const Chip& chip) const {
    return (chip.caption.isEmpty() ? 0 : symbol_text_width(chip.caption, font()) + space::xs) +
           (chip.icon.isEmpty() ? 0 : fontMetrics().ascent() + space::xs) + symbol_text_width(chip.text, font()) +
           (chip.filled ? 2 * space::s : 0);
}

QSize ChipRow::sizeHint() const {
    double width = 0;
    for (const Chip& chip : chips_) width += width_of(chip) + (&chip == &chips_.back() ? 0 : gap_after(chip));
    return {qCeil(width), fontMetrics().height() + 6};
}

std::vector<std::pair<Chip, QRectF>> ChipRow::placed() const {
    const double room = sizeHint().width() <= width() ? width() : width() - space::xl;
    std::vector<std::pair<Chip, QRectF>> shown;
    QStringList rest;
    double x = 0;
    for (const Chip& chip : chips_) {
        const double width = width_of(chip);
        if (rest.isEmpty() && x + width <= room) {
            shown.emplace_back(chip, QRectF(x, 0, width, height()));
            x += width + gap_after(chip);
        } else {
            rest << words_of(chip);
        }
    }
    if (!rest.isEmpty()) {
        const Chip more{.text = QString("+%1").arg(rest.size()), .tooltip = rest.join('\n'), .ink = Ink::muted};
        shown.emplace_back(more, QRectF(x, 0, width_of(more), height()));
    }
    return shown;
}

bool ChipRow::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const auto& [chip, box] : placed()) {
        if (box.contains(help->pos()) && !chip.tooltip.isEmpty()) {
            QToolTip::showText(help->globalPos(), rich_text(chip.tooltip), this, box.toRect());
        }
    }
    return true;
}

void ChipRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [chip, box] : placed()) {
        QPointF left(box.left(), box.center().y());
        if (chip.filled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color(chip.ink, 0.12));
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
            left.rx() += space::s;
        }
        if (!chip.caption.isEmpty()) {
            painter.setPen(color(Ink::muted));
            draw_symbol_text(painter, left, chip.caption);
            left.rx() += symbol_text_width(chip.caption, font()) + space::xs;
        }
        if (!chip.icon.isEmpty()) {
            icon(chip.icon, chip.ink).paint(&painter, QRect(qRound(left.x()), 0, fontMetrics().ascent(), height()));
            left.rx() += fontMetrics().ascent() + space::xs;
        }
        painter.setPen(color(chip.ink));
        draw_symbol_text(painter, left, chip.text);
    }
}

}  // namespace verdet::widgets
