#pragma once

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// A plot's title and legend, above the data. The legend wraps when the plot is narrow.
class PlotHeader : public QCPLayoutElement {
public:
    enum class Sample { line, point, box };
    struct Entry {
        QString name;
        Style style;
        Sample sample;
    };

    explicit PlotHeader(Plot* plot) : QCPLayoutElement(plot), plot_(plot) {}

    std::optional<QString> entry_at(QPointF pixel) const;
    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override;

    QString title;
    std::vector<Entry> entries;
    QFont title_font, entry_font;

protected:
    void draw(QCPPainter* painter) override;

private:
    double row_height() const;
    std::vector<QRectF> entry_boxes() const;

    Plot* plot_;
};

}  // namespace verdet::widgets
