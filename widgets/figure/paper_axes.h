#pragma once

#include <qcustomplot.h>

#include <span>

#include "widgets/figure/paper_text.h"

namespace verdet::widgets {

/// One boxed panel of a figure, in points. Unlike a Plot it is no widget, so any thread can draw one.
class PaperAxes {
public:
    enum class Mark { line, disc, diamond, cross, stem };
    struct Look {
        Ink ink = Ink::data;
        Mark mark = Mark::line;
        double width_pt = 0.7;
        Qt::PenStyle dash = Qt::SolidLine;
    };

    /// The room that the labels need around the box.
    static constexpr double left_pt = 35, below_pt = 24, legend_pt = 12;

    PaperAxes(QPainter& painter, const QRectF& box, QCPRange x, QCPRange y);

    /// A series with a name joins the legend. Points that are not finite are left out, and break a line.
    void add(const QString& name, std::span<const QPointF> points, const Look& look);
    void add_error_bars(std::span<const QPointF> points, std::span<const double> errors, Ink ink);
    void add_vertical(const QString& name, double x, const Look& look);
    void add_band(QCPRange x);

    /// The frame, the ticks, the labels, and the legend above the box. Without an x label, x has no numbers either.
    void finish(const QString& x_label, const QString& y_label);

private:
    QPointF place(QPointF point) const;
    void draw_line(std::span<const QPointF> points);
    void draw_mark(QPointF at, const Look& look, double radius_pt);
    void draw_ticks(Qt::Orientation orientation, bool numbered);
    void draw_legend();

    QPainter& painter_;
    QRectF box_;
    QCPRange x_, y_;
    std::vector<std::pair<QString, Look>> legend_;
};

}  // namespace verdet::widgets
