#pragma once

#include <QFont>
#include <QPointF>
#include <QString>

class QPainter;
class QRegularExpression;

/// Text in which an underscore after a Greek letter starts a subscript: φ_w and σ_add, but not p_complex.
namespace verdet::widgets {

/// Matches the underscore and, as its first group, the subscript.
const QRegularExpression& subscript_pattern();

double symbol_text_width(const QString& text, const QFont& font);

/// Draws one line with the painter's font and pen, starting at `left`, which is on the line's middle.
void draw_symbol_text(QPainter& painter, QPointF left, const QString& text);

/// Rich text for a label or a tooltip, which then wraps. Markup in `text` stays text, and line breaks are kept.
QString rich_text(const QString& text);
/// The same as a fragment, to go inside other markup.
QString rich_fragment(const QString& text);

}  // namespace verdet::widgets
