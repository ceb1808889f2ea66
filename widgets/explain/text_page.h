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

    /// It asks for the room of `lines`, whatever it holds.
    explicit TextPage(const QString& accessible_name, int lines = 3, QWidget* parent = nullptr);

    void set_paragraphs(std::vector<Paragraph> paragraphs);
    void scroll_to_end();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, lines_ * (fontMetrics().lineSpacing() + 2) + 10}; }

private:
    void compose();

    int lines_;
    std::vector<Paragraph> paragraphs_;
};

}  // namespace verdet::widgets
