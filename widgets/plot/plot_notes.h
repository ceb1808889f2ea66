#pragma once

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// What a plot draws over its data: markers, levels, text and the axis labels, all of which may have subscripts.
class PlotNotes : public QCPLayerable {
public:
    struct Line {
        QString label;
        double position;
        Style style;
    };
    struct Text {
        QString text;
        QPointF position;
        Ink ink;
        Qt::Alignment side;
    };
    struct PlacedMarker {
        const Line* marker;
        double x;
        QRectF label_box;
    };

    explicit PlotNotes(Plot* plot) : QCPLayerable(plot, "axes"), plot_(plot) {}

    /// The room that marker labels need above the data.
    int label_strip_height() const;
    /// The markers in view, from left to right.
    std::vector<PlacedMarker> placed_markers() const;
    bool shows_placeholder() const;

    std::vector<Line> markers, levels;
    std::vector<Text> texts;
    QString x_label, y_label, placeholder;
    QFont text_font, marker_font;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    void draw_axis_labels(QCPPainter* painter) const;
    void draw_markers(QCPPainter* painter) const;
    /// Returns the box that it fills.
    QRectF draw_text(QCPPainter* painter, const QString& text, QPointF pixel, Qt::Alignment side) const;

    Plot* plot_;
};

/// What follows the pointer: the values under it, or the box being dragged. It is never saved.
class PlotPointer : public QCPLayerable {
public:
    explicit PlotPointer(Plot* plot) : QCPLayerable(plot, "overlay"), plot_(plot) {}

    std::optional<QPointF> pixel;
    std::optional<QRectF> box;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    Plot* plot_;
};

}  // namespace verdet::widgets
