// The kinds of data that a Plot draws.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "widgets/plot/plot.h"
#include "widgets/plot/plot_header.h"

namespace verdet::widgets {
namespace {

/// The points that have an x, from left to right, as QCustomPlot needs them.
std::vector<std::size_t> plotting_order(Values x, Values y) {
    std::vector<std::size_t> order(std::min(x.size(), y.size()));
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t k) { return !std::isfinite(x[k]); });
    const auto by_x = [&](std::size_t a, std::size_t b) { return x[a] < x[b]; };
    // Spectra come by rising frequency, which is falling λ².
    if (!order.empty() && by_x(order.back(), order.front())) std::ranges::reverse(order);
    if (!std::ranges::is_sorted(order, by_x)) std::ranges::stable_sort(order, by_x);
    return order;
}

QVector<double> gathered_values(Values values, const std::vector<std::size_t>& order) {
    QVector<double> result;
    result.reserve(static_cast<qsizetype>(order.size()));
    for (const std::size_t k : order) result.push_back(std::isfinite(values[k]) ? values[k] : qQNaN());
    return result;
}

/// On screen, copies one drawn symbol to every point, which is several times faster than drawing each.
class StampedGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& points,
                         const QCPScatterStyle& style) const override {
        if (points.size() < 50 || painter->modes().testFlag(QCPPainter::pmNoCaching)) {
            QCPGraph::drawScatterPlot(painter, points, style);
            return;
        }
        const double ratio = parentPlot()->bufferDevicePixelRatio();
        const int side = qCeil((style.size() + 2) * ratio);
        QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        const QPointF centre = QPointF(side, side) / (2 * ratio);
        QCPPainter stamper(&stamp);
        stamper.setRenderHint(QPainter::Antialiasing);
        style.applyTo(&stamper, pen());
        style.drawShape(&stamper, centre);
        stamper.end();
        painter->setAntialiasing(false);
        for (const QPointF& point : points) painter->drawImage(point - centre, stamp);
    }
};

/// Without whiskers. Those of no width would be an empty path, which is an error in a PDF.
class BareErrorBars : public QCPErrorBars {
public:
    using QCPErrorBars::QCPErrorBars;

protected:
    void draw(QCPPainter* painter) override {
        QCPErrorBarsDataContainer::const_iterator bar{};
        QCPErrorBarsDataContainer::const_iterator end{};
        getVisibleDataBounds(bar, end, {0, dataCount()});
        QVector<QLineF> lines;
        QVector<QLineF> whiskers;
        for (; bar != end; ++bar) getErrorBarLines(bar, lines, whiskers);
        if (lines.isEmpty()) return;
        applyDefaultAntialiasingHint(painter);
        painter->setPen(QPen(pen().color(), 1, Qt::SolidLine, Qt::FlatCap));
        painter->drawLines(lines);
    }
};

QCPRange finite_range(const std::vector<float>& values) {
    double low = qInf();
    double high = -qInf();
    for (const float value : values) {
        if (!std::isfinite(value)) continue;
        low = std::min<double>(low, value);
        high = std::max<double>(high, value);
    }
    return low <= high ? QCPRange(low, high) : QCPRange(0, 1);
}

/// Counts of points in cells of a few pixels, over whatever is in view.
class DensityMap : public QCPColorMap {
public:
    DensityMap(Plot* plot, std::vector<float> x, std::vector<float> y)
        : QCPColorMap(plot->xAxis, plot->yAxis),
          x_(std::move(x)),
          y_(std::move(y)),
          x_extent_(finite_range(x_)),
          y_extent_(finite_range(y_)) {}

    QCPRange getKeyRange(bool& found, QCP::SignDomain /*signs*/) const override {
        found = true;
        return x_extent_;
    }

    QCPRange getValueRange(bool& found, QCP::SignDomain /*signs*/, const QCPRange& /*keys*/) const override {
        found = true;
        return y_extent_;
    }

    void rebin() {
        constexpr int cell_pixels = 3;
        const QSize size = (keyAxis()->axisRect()->size() / cell_pixels).expandedTo({2, 2});
        const QCPRange x = keyAxis()->range();
        const QCPRange y = valueAxis()->range();
        if (data()->keyRange() == x && data()->valueRange() == y && size == size_) return;
        size_ = size;

        const auto cell_finder = [](const QCPAxis* axis, int cells) {
            const bool logarithmic = axis->scaleType() == QCPAxis::stLogarithmic;
            const auto scale = [logarithmic](double value) { return logarithmic ? std::log(value) : value; };
            const double low = scale(axis->range().lower);
            const double per_unit = (cells - 1) / (scale(axis->range().upper) - low);
            return [=](double value) { return (scale(value) - low) * per_unit + 0.5; };
        };
        const int columns = size.width();
        const int rows = size.height();
        const auto column_of = cell_finder(keyAxis(), columns);
        const auto row_of = cell_finder(valueAxis(), rows);
        std::vector<int> counts(static_cast<std::size_t>(columns) * rows);
        for (std::size_t k = 0, count = std::min(x_.size(), y_.size()); k < count; ++k) {
            const double column = column_of(x_[k]);
            const double row = row_of(y_[k]);
            if (column >= 0 && column < columns && row >= 0 && row < rows) {
                ++counts[static_cast<int>(row) * columns + static_cast<int>(column)];
            }
        }
        data()->setSize(columns, rows);
        data()->setRange(x, y);
        for (int k = 0; k < columns * rows; ++k) data()->setCell(k % columns, k / columns, counts[k]);
        setDataRange({0.5, std::max<double>(*std::ranges::max_element(counts), 2)});
    }

private:
    std::vector<float> x_, y_;
    QCPRange x_extent_, y_extent_;
    QSize size_;
};

}  // namespace

QCPScatterStyle Style::symbol() const {
    const QColor shade = color(ink, opacity);
    const bool is_disc = shape == QCPScatterStyle::ssDisc;
    const bool is_diamond = shape == QCPScatterStyle::ssDiamond;
    if (!is_disc && !is_diamond) return {shape, QPen(shade, 1), Qt::NoBrush, size};
    // A diamond is enlarged to a disc's area.
    QCPScatterStyle solid(is_disc ? QCPScatterStyle::ssCircle : shape, size * (is_disc ? 1 : 1.25));
    solid.setPen(Qt::NoPen);
    solid.setBrush(shade);
    return solid;
}

void Plot::add_to_legend(QCPAbstractPlottable* series, const QString& name, const Style& style) {
    series->setName(name);
    series->setVisible(is_series_visible(name));
    if (name.isEmpty() || std::ranges::count(header_->entries, name, &PlotHeader::Entry::name) > 0) return;
    auto sample = qobject_cast<QCPCurve*>(series) ? PlotHeader::Sample::line : PlotHeader::Sample::box;
    if (const auto* graph = qobject_cast<QCPGraph*>(series)) {
        sample = graph->scatterStyle().isNone() ? PlotHeader::Sample::line : PlotHeader::Sample::point;
    }
    header_->entries.push_back({name, style, sample});
}

QCPGraph* Plot::add_line(const QString& name, Values x, Values y, const Style& style) {
    const auto order = plotting_order(x, y);
    QCPGraph* graph = addGraph();
    graph->setData(gathered_values(x, order), gathered_values(y, order), true);
    keep_styled([graph, style] {
        graph->setPen(style.pen());
        if (style.fill > 0) graph->setBrush(color(style.ink, style.fill));
    });
    add_to_legend(graph, name, style);
    return graph;
}

QCPCurve* Plot::add_curve(const QString& name, Values x, Values y, const Style& style) {
    auto* curve = new QCPCurve(xAxis, yAxis);
    curve->setData(QVector<double>(x.begin(), x.end()), QVector<double>(y.begin(), y.end()));
    keep_styled([curve, style] {
        curve->setPen(style.pen());
        if (style.fill > 0) curve->setBrush(color(style.ink, style.fill));
    });
    add_to_legend(curve, name, style);
    return curve;
}

QCPGraph* Plot::add_points(const QString& name, Values x, Values y, const Style& style, Values y_errors) {
    auto order = plotting_order(x, y);
    std::erase_if(order, [&](std::size_t k) { return !std::isfinite(y[k]); });
    // Made first, so that the bars lie under the points.
    auto* bars = y_errors.empty() ? nullptr : new BareErrorBars(xAxis, yAxis);
    QCPGraph* graph = new StampedGraph(xAxis, yAxis);
    graph->setData(gathered_values(x, order), gathered_values(y, order), true);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setAdaptiveSampling(order.size() > 20'000);
    if (bars) {
        bars->setDataPlottable(graph);
        bars->setData(gathered_values(y_errors, order));
        bars->setSymbolGap(0);
        bars->setAntialiased(false);
        bars->setName(name);
        bars->setVisible(is_series_visible(name));
    }
    const double bar_opacity = style.opacity * (order.size() > 100 ? 0.2 : 0.55);
    keep_styled([=] {
        graph->setScatterStyle(style.symbol());
        if (bars) bars->setPen(color(style.ink, bar_opacity));
    });
    add_to_legend(graph, name, style);
    return graph;
}

QCPGraph* Plot::add_stems(const QString& name, Values x, Values y, const Style& style) {
    QCPGraph* graph = add_points(name, x, y, style);
    graph->setLineStyle(QCPGraph::lsImpulse);
    keep_styled([graph, style] { graph->setPen(style.pen()); });
    return graph;
}

QCPBars* Plot::add_bars(const QString& name, Values positions, Values lengths, double width, const Style& style,
                        Qt::Orientation orientation) {
    const auto order = plotting_order(positions, lengths);
    auto* bars = orientation == Qt::Vertical ? new QCPBars(xAxis, yAxis) : new QCPBars(yAxis, xAxis);
    bars->setData(gathered_values(positions, order), gathered_values(lengths, order), true);
    bars->setWidth(width);
    bars->setPen(Qt::NoPen);
    bars->setAntialiasedFill(false);
    keep_styled([bars, style] { bars->setBrush(color(style.ink, style.opacity)); });
    add_to_legend(bars, name, style);
    return bars;
}

QCPColorMap* Plot::add_density(const QString& name, std::vector<float> x, std::vector<float> y, Ink ink) {
    auto* map = new DensityMap(this, std::move(x), std::move(y));
    map->setInterpolate(false);
    map->setDataScaleType(QCPAxis::stLogarithmic);
    keep_styled([map, ink] {
        QCPColorGradient gradient;
        gradient.setColorStops({{0, color(ink, 0)}, {0.02, color(ink, 0.12)}, {1, color(ink, 0.9)}});
        map->setGradient(gradient);
    });
    rebinners_.emplace_back([map] { map->rebin(); });
    add_to_legend(map, name, {.ink = ink, .opacity = 0.6});
    return map;
}

QCPColorMap* Plot::add_image(Values cells, int columns, QCPRange x, QCPRange y, QCPRange scale, Ink high,
                             std::optional<Ink> low) {
    auto* map = new QCPColorMap(xAxis, yAxis);
    const int rows = static_cast<int>(cells.size()) / columns;
    map->data()->setSize(columns, rows);
    map->data()->setRange(x, y);
    for (int k = 0; k < columns * rows; ++k) map->data()->setCell(k % columns, k / columns, cells[k]);
    map->setDataRange(scale);
    map->setInterpolate(false);
    keep_styled([map, high, low] {
        QCPColorGradient gradient;
        gradient.setColorStops({{0, color(low.value_or(Ink::grid))}, {1, color(high)}});
        if (low) gradient.setColorStopAt(0.5, color(Ink::grid));
        gradient.setNanHandling(QCPColorGradient::nhTransparent);
        map->setGradient(gradient);
    });
    return map;
}

void Plot::add_band(QCPRange x, Ink ink, double opacity) {
    auto* band = new QCPItemRect(this);
    band->setLayer("grid");
    band->setPen(Qt::NoPen);
    for (QCPItemPosition* corner : {band->topLeft, band->bottomRight}) {
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    }
    band->topLeft->setCoords(x.lower, 0);
    band->bottomRight->setCoords(x.upper, 1);
    keep_styled([=] { band->setBrush(color(ink, opacity)); });
}

}  // namespace verdet::widgets
