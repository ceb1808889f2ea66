#include "widgets/explain/text_page.h"

#include <QScrollBar>
#include <QTimer>

#include "widgets/theme/symbols.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

TextPage::TextPage(const QString& accessible_name, int lines, QWidget* parent) : QTextEdit(parent), lines_(lines) {
    setAccessibleName(accessible_name);
    setReadOnly(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    on_theme_change(this, [this] { compose(); });
}

void TextPage::set_paragraphs(std::vector<Paragraph> paragraphs) {
    if (paragraphs == paragraphs_) return;
    paragraphs_ = std::move(paragraphs);
    compose();
}

void TextPage::scroll_to_end() {
    // After the layout has settled.
    QTimer::singleShot(0, this, [this] { verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum); });
}

void TextPage::compose() {
    QString html;
    for (const Paragraph& paragraph : paragraphs_) {
        // No line may end inside a unit or an abbreviation.
        const QString text =
            rich_fragment(QString(paragraph.text).replace(" rad m", "\u00a0rad\u00a0m").replace("S/N", "S/\u2060N"));
        const int gap = html.isEmpty() ? 0 : space::s;
        const auto block = [&](const QString& style) {
            return QString("<p style='margin: %1px 0 0 0; line-height: 106%; %2'>%3</p>")
                .arg(QString::number(gap), style, text);
        };
        switch (paragraph.kind) {
        case Kind::body: html += block({}); break;
        case Kind::title: html += block("font-size: x-large; font-weight: 600"); break;
        case Kind::lead: html += block("font-weight: 500"); break;
        case Kind::muted: html += block("color: " + color(Ink::muted).name()); break;
        case Kind::box:
            html += QString(
                        "<table width='100%' cellspacing='0' cellpadding='%1' bgcolor='%2' style='margin-top: "
                        "%6px'><tr><td>"
                        "<span style='color: %3; font-weight: 600'>%4</span><br>%5</td></tr></table>")
                        .arg(QString::number(space::s + 2), color(Ink::selection).name(), color(Ink::accent).name(),
                             paragraph.heading.toHtmlEscaped(), text, QString::number(gap));
        }
    }
    setHtml(html);
}

}  // namespace verdet::widgets
