#include "widgets/theme/symbols.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

namespace verdet::widgets {
namespace {

/// Calls visit(run, its font, its offset from the start of the baseline) for each run, and returns the whole width.
template <class Visit>
double for_each_text_run(const QString& text, const QFont& font, Visit visit) {
    double x = 0;
    const auto run = [&](const QString& part, const QFont& part_font, double drop) {
        visit(part, part_font, QPointF(x, drop));
        x += QFontMetricsF(part_font).horizontalAdvance(part);
    };
    qsizetype done = 0;
    for (const auto& match : subscript_pattern().globalMatch(text)) {
        const int size = QFontInfo(font).pixelSize();
        QFont small = font;
        small.setPixelSize(qRound(0.78 * size));
        run(text.mid(done, match.capturedStart() - done), font, 0);
        run(match.captured(1), small, 0.25 * size);
        done = match.capturedEnd();
    }
    run(text.mid(done), font, 0);
    return x;
}

}  // namespace

const QRegularExpression& subscript_pattern() {
    static const QRegularExpression pattern(R"((?<=\p{Greek})_([A-Za-z0-9]+))");
    return pattern;
}

double symbol_text_width(const QString& text, const QFont& font) {
    return for_each_text_run(text, font, [](const QString&, const QFont&, QPointF) {});
}

void draw_symbol_text(QPainter& painter, QPointF left, const QString& text) {
    const QFont font = painter.font();
    const QPointF baseline(left.x(), std::round(left.y() + QFontMetricsF(font).capHeight() / 2));
    for_each_text_run(text, font, [&](const QString& run, const QFont& run_font, QPointF offset) {
        painter.setFont(run_font);
        painter.drawText(baseline + offset, run);
    });
}

QString rich_fragment(const QString& text) {
    return text.toHtmlEscaped().replace(subscript_pattern(), "<sub>\\1</sub>").replace('\n', "<br>");
}

QString rich_text(const QString& text) { return "<qt>" + rich_fragment(text) + "</qt>"; }

}  // namespace verdet::widgets
