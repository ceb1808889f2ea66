#pragma once

#include <QTextEdit>

#include <vector>

namespace verdet::widgets {

/// Paragraphs of plain text with subscripts, which wrap, scroll, can be copied, and follow the theme and the font.
class TextPage : public QTextEdit {
    Q_OBJECT
public:
    enum class Kind { body, title, lead, muted, box };
    struct Paragraph {
        QString text;
        Kind kind = Kind::body;
        QString heading;  ///< Of a box.
        bool operator==(const Paragraph&) const = default;
    };

    explicit TextPage(const QString& accessible_name, QWidget* parent = nullptr);

    void set_paragraphs(std::vector<Paragraph> paragraphs);
    void scroll_to_end();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, 3 * fontMetrics().lineSpacing() + 8}; }

private:
    void compose();

    std::vector<Paragraph> paragraphs_;
};

}  // namespace verdet::widgets
