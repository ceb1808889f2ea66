#include "widgets/figure/paper_text.h"

#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

/// Fonts come in whole pixels, which are too coarse at one to the point.
constexpr double font_pixels_per_pt = 8;

QFont font_of(const PaperText& text) {
    QFont result = font(text.is_name ? Type::strong : Type::body);
    result.setPixelSize(qRound(text.size_pt * font_pixels_per_pt));
    result.setHintingPreference(QFont::PreferNoHinting);
    return result;
}

}  // namespace

double PaperText::width_pt() const {
    const QFont used = font_of(*this);
    return (is_name ? QFontMetricsF(used).horizontalAdvance(text) : symbol_text_width(text, used)) / font_pixels_per_pt;
}

void PaperText::draw(QPainter& painter, QPointF at, double share) const {
    painter.save();
    painter.translate(at.x() - (share == 0 ? 0 : share * width_pt()), at.y());
    painter.scale(1 / font_pixels_per_pt, 1 / font_pixels_per_pt);
    painter.setFont(font_of(*this));
    painter.setPen(color(ink));
    if (is_name) {
        painter.drawText(QPointF(0, QFontMetricsF(painter.font()).capHeight() / 2), text);
    } else {
        draw_symbol_text(painter, {}, text);
    }
    painter.restore();
}

PaperText PaperText::within(double most_pt) const {
    PaperText cut = *this;
    if (width_pt() > most_pt)
        cut.text = QFontMetricsF(font_of(*this)).elidedText(text, Qt::ElideMiddle, most_pt * font_pixels_per_pt);
    return cut;
}

}  // namespace verdet::widgets
