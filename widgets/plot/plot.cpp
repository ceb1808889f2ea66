#include "widgets/plot/plot.h"

#include <algorithm>
#include <cmath>

#include "core/table/numbers.h"
#include "widgets/plot/plot_header.h"
#include "widgets/plot/plot_notes.h"

namespace verdet::widgets {
namespace {

/// Round steps, whose labels have equal decimals and a true minus sign.
class LinearTicker : public QCPAxisTicker {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        if (std::abs(tick) < step_ / 2) return format_fixed(0, 0);
        const int power = qFloor(std::log10(step_) + 1e-9);
        if (power >= -6 && power < 6) return format_fixed(tick, std::max(0, -power));
        return format_number(tick, qFloor(std::log10(std::abs(tick)) + 1e-9) - power + 1);
    }

    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        const double round = pickClosest(mantissa, {1, 2, 5, 10});
        step_ = round * magnitude;
        // One number alone gives no scale.
        if (std::floor(range.upper / step_) <= std::ceil(range.lower / step_)) step_ *= round == 5 ? 0.4 : 0.5;
        return step_;
    }

private:
    double step_ = 1;
};

/// The range of an axis's visible data, with a margin. Data whose key is outside `keys` do not count.
std::optional<QCPRange> fitted_range(const QCPAxis* axis, const QCPRange& keys = {}, bool with_zero = false) {
    const bool logarithmic = axis->scaleType() == QCPAxis::stLogarithmic;
    const auto signs = logarithmic ? QCP::sdPositive : QCP::sdBoth;
    std::optional<QCPRange> all;
    bool only_images = true;
    for (const QCPAbstractPlottable* series : axis->plottables()) {
        // A few huge error bars would flatten the data.
        if (!series->visible() || qobject_cast<const QCPErrorBars*>(series)) continue;
        bool found = false;
        const QCPRange range =
            series->keyAxis() == axis
                ? series->getKeyRange(found, signs)
                : series->getValueRange(found, signs, axis->orientation() == Qt::Vertical ? keys : QCPRange());
        if (!found) continue;
        all = all ? all->expanded(range) : range;
        only_images = only_images && qobject_cast<const QCPColorMap*>(series);
    }
    if (!all || only_images) return all;
    if (with_zero) all->expand(0);
    const double share = axis->orientation() == Qt::Vertical ? 0.07 : 0.02;
    if (logarithmic) {
        const double factor = all->size() > 0 ? std::pow(all->upper / all->lower, share) : 2;
        return QCPRange(all->lower / factor, all->upper * factor);
    }
    const double margin = all->size() > 0 ? share * all->size() : std::max(0.1 * std::abs(all->lower), 1e-3);
    return QCPRange(all->lower == 0 && all->upper > 0 ? 0 : all->lower - margin, all->upper + margin);
}

}  // namespace

Plot::Plot(const QString& title, QWidget* parent)
    : QCustomPlot(parent), header_(new PlotHeader(this)), notes_(new PlotNotes(this)), pointer_(new PlotPointer(this)) {
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, header_);
    plotLayout()->setRowSpacing(0);
    header_->setLayer("legend");
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    // Qt strokes a wide, jagged polyline far more slowly than its separate segments.
    setPlottingHint(QCP::phFastPolylines);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAutoAddPlottableToLegend(false);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        set_log(axis, false);
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelPadding(3);
        axis->setLabelPadding(3);
        axis->setPadding(1);
    }
    set_title(title);
    restyle();
    connect(this, &QCustomPlot::afterLayout, this, &Plot::prepare_frame);
    on_theme_change(this, [this] {
        restyle();
        draw();
    });
}

void Plot::restyle() {
    const auto scaled = [this](Type type, int extra_pixels = 0) {
        QFont result = widgets::font(type);
        result.setPixelSize(qRound((result.pixelSize() + extra_pixels) * text_scale_));
        return result;
    };
    setBackground(color(Ink::surface));
    header_->title_font = notes_->marker_font = scaled(Type::strong);
    header_->entry_font = scaled(Type::caption);
    notes_->text_font = scaled(Type::caption, 1);
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
        axis->setBasePen(color(Ink::masked));
        axis->setTickPen(color(Ink::masked));
        axis->setSubTickPen(color(Ink::masked));
        axis->setTickLabelColor(color(Ink::muted));
        axis->setLabelColor(color(Ink::muted));
        axis->setTickLabelFont(scaled(Type::caption));
        axis->setLabelFont(notes_->text_font);
        axis->grid()->setPen(color(Ink::grid));
        axis->grid()->setZeroLinePen(color(Ink::border));
    }
    for (const auto& restyler : restylers_) restyler();
}

void Plot::keep_styled(std::function<void()> restyle) {
    restyle();
    restylers_.push_back(std::move(restyle));
}

void Plot::set_title(const QString& title) {
    if (accessibleName() == header_->title) setAccessibleName(title);  // Unless it has a name of its own.
    header_->title = title;
}

void Plot::set_labels(const QString& x, const QString& y) {
    notes_->x_label = x;
    notes_->y_label = y;
    // The axes only keep the room, because they cannot draw subscripts.
    xAxis->setLabel(x.isEmpty() || !xAxis->tickLabels() ? "" : " ");
    yAxis->setLabel(y.isEmpty() ? "" : " ");
    setAccessibleDescription(tr("%1 against %2").arg(y, x));
}

void Plot::set_placeholder(const QString& text) { notes_->placeholder = text; }

void Plot::set_log(QCPAxis* axis, bool logarithmic) {
    axis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setTicker(QSharedPointer<QCPAxisTicker>(logarithmic ? static_cast<QCPAxisTicker*>(new QCPAxisTickerLog)
                                                              : new LinearTicker));
}

void Plot::set_categories(QCPAxis* axis, const QStringList& names) {
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int k = 0; k < names.size(); ++k) ticker->addTick(k, names[k]);
    axis->setTicker(ticker);
    axis->grid()->setVisible(false);
}

void Plot::set_text_scale(double scale) {
    text_scale_ = scale;
    restyle();
    draw();
}

void Plot::set_series_visible(const QString& name, bool visible) {
    if (visible) {
        hidden_.remove(name);
    } else {
        hidden_.insert(name);
    }
    for (QCPAbstractPlottable* series : std::as_const(mPlottables)) {
        if (series->name() == name) series->setVisible(visible);
    }
    draw();
}

void Plot::link_x(Plot* other) {
    auto group = linked_;
    group.emplace_back(this);
    for (const auto& plot : group) {
        if (!plot) continue;
        plot->linked_.emplace_back(other);
        other->linked_.push_back(plot);
    }
}

void Plot::set_x_axis_bare(bool bare) {
    xAxis->setTickLabels(!bare);
    set_labels(notes_->x_label, notes_->y_label);
}

void Plot::align_under(Plot* above) {
    connect(above, &QCustomPlot::afterReplot, this, [this, above] {
        if (std::exchange(aligned_left_, above->axisRect()->left()) != above->axisRect()->left()) draw();
    });
}

void Plot::clear() {
    restylers_.clear();
    rebinners_.clear();
    clearPlottables();
    clearItems();
    header_->entries.clear();
    notes_->markers.clear();
    notes_->levels.clear();
    notes_->texts.clear();
    home_x_ = home_y_ = std::nullopt;
    zero_in_y_ = false;
}

void Plot::add_marker(const QString& label, double x, const Style& style) {
    if (std::isfinite(x)) notes_->markers.push_back({label, x, style});
}

void Plot::add_level(const QString& label, double y, const Style& style) {
    notes_->levels.push_back({label, y, style});
}

void Plot::add_text(const QString& text, QPointF position, Ink ink, Qt::Alignment side) {
    notes_->texts.push_back({text, position, ink, side});
}

void Plot::go_home() {
    if (!zoomed_x_) {
        if (const auto range = home_x_ ? home_x_ : fitted_range(xAxis)) xAxis->setRange(*range);
    }
    if (!zoomed_y_) {
        const auto range = home_y_ ? home_y_ : fitted_range(yAxis, xAxis->range(), zero_in_y_);
        if (range) yAxis->setRange(*range);
    }
}

void Plot::draw() {
    go_home();
    // Wide enough for most tick labels, so that stacked plots line up.
    const int left = notes_->y_label.isEmpty() ? space::xs : std::max(qRound(56 * text_scale_), aligned_left_);
    axisRect()->setMinimumMargins({left, std::max(notes_->label_strip_height(), space::s), space::m, space::xs});
    if (!notes_->placeholder.isEmpty()) {
        for (QCPAxis* axis : {xAxis, yAxis}) axis->setVisible(!notes_->shows_placeholder());
    }
    stale_ = true;
    update();
}

void Plot::reset_view() {
    zoomed_x_ = zoomed_y_ = false;
    draw();
    for (const auto& plot : linked_) {
        if (!plot || !plot->zoomed_x_) continue;
        plot->zoomed_x_ = false;
        plot->draw();
    }
}

void Plot::view_moved() {
    zoomed_x_ = zoomed_y_ = true;
    draw();
    for (const auto& plot : linked_) {
        if (!plot) continue;
        plot->zoomed_x_ = true;
        plot->xAxis->setRange(xAxis->range());
        plot->draw();
    }
}

void Plot::prepare_frame() {
    const QSizeF area = axisRect()->rect().size();
    if (area.isEmpty()) return;
    if (equal_scale_) {
        go_home();
        const double per_pixel = std::max(xAxis->range().size() / area.width(), yAxis->range().size() / area.height());
        xAxis->setRange(xAxis->range().center(), per_pixel * area.width(), Qt::AlignCenter);
        yAxis->setRange(yAxis->range().center(), per_pixel * area.height(), Qt::AlignCenter);
    }
    xAxis->ticker()->setTickCount(std::clamp(qRound(area.width() / (80 * text_scale_)), 2, 9));
    yAxis->ticker()->setTickCount(std::clamp(qRound(area.height() / (40 * text_scale_)), 3, 6));
    // The ticks depend on the size, and the margins on the ticks.
    for (const auto phase :
         {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout}) {
        plotLayout()->update(phase);
    }
    for (const auto& rebin : rebinners_) rebin();
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    setViewport(rect());
    draw();
}

void Plot::paintEvent(QPaintEvent* event) {
    // Drawing only here costs one frame however often draw() was called, and none while the plot is hidden.
    if (std::exchange(stale_, false)) {
        setAttribute(Qt::WA_UpdatesDisabled);  // replot() would ask for a second paint.
        replot(rpQueuedRefresh);
        setAttribute(Qt::WA_UpdatesDisabled, false);
    }
    QCustomPlot::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        painter.setPen(color(Ink::accent));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

std::optional<double> Plot::marker_position(const QString& label) const {
    const auto marker = std::ranges::find(notes_->markers, label, &PlotNotes::Line::label);
    return marker == notes_->markers.end() ? std::nullopt : std::optional(marker->position);
}

std::vector<QRectF> Plot::marker_label_boxes() const {
    std::vector<QRectF> boxes;
    for (const auto& marker : notes_->placed_markers()) boxes.push_back(marker.label_box);
    return boxes;
}

QPointF Plot::to_pixel(QPointF position) const {
    return {xAxis->coordToPixel(position.x()), yAxis->coordToPixel(position.y())};
}

QPointF Plot::from_pixel(QPointF pixel) const {
    return {xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y())};
}

}  // namespace verdet::widgets
