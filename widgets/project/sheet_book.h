#pragma once

#include <QBuffer>
#include <QPdfWriter>

#include "widgets/figure/source_figure.h"

namespace verdet::widgets {

struct Sheet {
    SourceFigure figure;
    formats::Annotation annotation;
    QString file;  ///< Empty for a simulated source.
};

/// A PDF with an A4 page for each source: its verdict and why, its numbers, its label and note, its figure, and
/// further plots.
class SheetBook : public QObject {
    Q_OBJECT
public:
    explicit SheetBook(Setup setup);

    /// Both on the GUI thread, since the plots are widgets.
    void add(const Sheet& sheet);
    void finish() { painter_.end(); }
    const QByteArray& bytes() const { return buffer_.data(); }

private:
    int draw_text(const QString& text, int top, Type type, Ink ink, int most_lines);
    int draw_heading(const Sheet& sheet);
    int draw_numbers(const Result& result, int top);
    int draw_figure(const SourceFigure& figure, int top);
    void draw_plots(const Sheet& sheet, const QRect& area);
    void draw_foot(const Sheet& sheet);

    Setup setup_;
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QCPPainter painter_;
    QRect page_;
    int pages_ = 0;
};

}  // namespace verdet::widgets
