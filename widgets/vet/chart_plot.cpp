#include "widgets/vet/chart_plot.h"

namespace verdet::widgets {
namespace {

template <typename Value>
std::vector<Value> values_of_sources(const std::vector<float>& values, std::span<const std::uint32_t> sources) {
    std::vector<Value> picked(sources.size());
    std::ranges::transform(sources, picked.begin(), [&](std::uint32_t source) { return values[source]; });
    return picked;
}

QCPRange with_margin(Interval range, bool logarithmic) {
    if (!logarithmic) return {std::lerp(range.low, range.high, -0.04), std::lerp(range.low, range.high, 1.04)};
    const double factor = std::pow(range.high / range.low, 0.04);
    return {range.low / factor, range.high * factor};
}

/// Shows the negative longitudes of a field across 0 as what they are.
class LongitudeTicker : public QCPAxisTicker {
protected:
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
        return QCPAxisTicker::getTickLabel(tick < -1e-9 ? tick + 360 : tick, locale, format, precision);
    }
};

}  // namespace

ChartPlot::ChartPlot(QWidget* parent) : Plot({}, parent) {
    connect(this, &Plot::clicked, this, [this](QPointF position, Qt::KeyboardModifiers modifiers) {
        if (const Sources sources = sources_at(position); !sources.empty()) emit picked(sources, modifiers);
    });
    connect(this, &Plot::region_dragged, this, [this](QCPRange x, QCPRange y) {
        if (chart_) emit region_chosen(chart_->region_filter({x.lower, x.upper}, {y.lower, y.upper}));
    });
    set_readout([this](QPointF position) {
        if (!chart_ || dense_ || chart_->spec.histogram() || !namer_) return QString();
        const Sources sources = sources_at(position);
        return sources.empty() ? QString() : namer_(sources.front());
    });
}

void ChartPlot::set_chart(std::shared_ptr<const Chart> chart, std::vector<Group> groups) {
    const bool new_axes = chart && (!chart_ || chart_->spec.x != chart->spec.x || chart_->spec.y != chart->spec.y);
    chart_ = std::move(chart);
    groups_ = std::move(groups);
    if (chart_ && chart_->shade_range) groups_.insert(groups_.begin(), Chart::shades - 1, Group(groups_.front()));
    if (!chart_) {
        selection_.reset();
        current_.reset();
    }
    if (new_axes) {
        const ChartSpec& spec = chart_->spec;
        set_log(xAxis, spec.x.logarithmic);
        set_log(yAxis, spec.y.logarithmic);
        set_drag(spec.histogram() ? Drag::x_range : Drag::region);
        xAxis->setRangeReversed(spec.x.longitude);  // East is to the left.
        if (spec.x.longitude) xAxis->setTicker(QSharedPointer<LongitudeTicker>::create());
    }
    add_everything();
    if (new_axes) reset_view();
}

void ChartPlot::set_chosen(std::shared_ptr<const Sources> selection, std::optional<std::size_t> current) {
    const bool was_many = many_selected();
    const bool new_selection = std::exchange(selection_, std::move(selection)) != selection_;
    current_ = current;
    if (new_selection && (was_many || many_selected())) return add_everything();
    mark_current();
    draw();
}

void ChartPlot::add_sources(const Group& group, std::span<const std::uint32_t> sources, double opacity) {
    if (sources.empty()) return;
    const bool ring = group.shape == QCPScatterStyle::ssCircle;
    if (ring ? sources.size() > most_points : dense_ && sources.size() > most_points / 10) {
        add_density(group.name, values_of_sources<float>(chart_->x, sources),
                    values_of_sources<float>(chart_->y, sources), group.ink);
        return;
    }
    const double size = ring ? 9 : chart_->x.size() > 1000 ? 4 : 6;
    QCPGraph* points = add_points(group.name, values_of_sources<double>(chart_->x, sources),
                                  values_of_sources<double>(chart_->y, sources),
                                  {.ink = group.ink, .opacity = opacity, .shape = group.shape, .size = size});
    if (group.shape != QCPScatterStyle::ssDiamond && group.shape != QCPScatterStyle::ssTriangle) return;
    keep_styled([=] {
        const QColor shade = color(group.ink, opacity);
        points->setScatterStyle({group.shape, QPen(shade), shade, size + 1});
    });
}

/// They have the group's name, so that the legend hides them with the points.
void ChartPlot::add_error_bars(const Group& group, std::span<const std::uint32_t> sources) {
    for (const bool along_x : {true, false}) {
        const std::vector<float>& errors = along_x ? chart_->x_error : chart_->y_error;
        if (errors.empty() || sources.empty()) continue;
        const bool logarithmic = (along_x ? chart_->spec.x : chart_->spec.y).logarithmic;
        auto* bars = new QCPErrorBars(xAxis, yAxis);
        // A curve keeps its points in the order given, as the bars need.
        bars->setDataPlottable(add_curve({}, values_of_sources<double>(chart_->x, sources),
                                         values_of_sources<double>(chart_->y, sources), {.dash = Qt::NoPen}));
        bars->dataPlottable()->setVisible(false);
        for (const std::uint32_t source : sources) {
            const double error = errors[source] > 0 && std::isfinite(errors[source]) ? errors[source] : 0;
            const double value = (along_x ? chart_->x : chart_->y)[source];
            bars->addData(logarithmic ? std::min(error, 0.999 * value) : error, error);
        }
        bars->setErrorType(along_x ? QCPErrorBars::etKeyError : QCPErrorBars::etValueError);
        bars->setWhiskerWidth(0);
        bars->setSymbolGap(0);
        bars->setName(group.name);
        bars->setVisible(is_series_visible(group.name));
        keep_styled([bars, ink = group.ink] { bars->setPen(color(ink, 0.55)); });
    }
}

void ChartPlot::add_steps(const Group& group, std::span<const std::uint32_t> sources, double fill) {
    if (sources.empty()) return;
    const std::vector<double> counts = chart_->bin_counts(sources);
    const double floor = chart_->spec.y.logarithmic ? 0.5 : 0;
    std::vector<double> x{chart_->bin_edge(0)};
    std::vector<double> y{floor};
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        x.insert(x.end(), {chart_->bin_edge(bin), chart_->bin_edge(bin + 1)});
        y.insert(y.end(), 2, std::max(counts[bin], floor));
    }
    x.push_back(x.back());
    y.push_back(floor);
    add_curve(group.name, x, y, {.ink = group.ink, .fill = fill});
}

void ChartPlot::add_shades() {
    const QCPRange range(chart_->shade_range->low, chart_->shade_range->high);
    const ColourScale scale{range.lower == -range.upper ? ColourScale::Type::diverging : ColourScale::Type::sequential,
                            range, groups_.front().name};
    bar_.show(scale);
    QCPColorGradient gradient = scale.gradient();
    // No density could show a colour, so an even share of each shade stands for the rest.
    constexpr std::size_t most_shaded = 40'000;
    const std::size_t drawn = chart_->x.size() - chart_->undrawn;
    const double size = dense_ ? 3 : drawn > 1000 ? 5 : 8;
    for (std::size_t shade = 0; shade < Chart::shades; ++shade) {
        Sources sources;
        for (std::size_t k = 0; k < chart_->groups[shade].size(); k += drawn / most_shaded + 1)
            sources.push_back(chart_->groups[shade][k]);
        QCPGraph* points = add_points({}, values_of_sources<double>(chart_->x, sources),
                                      values_of_sources<double>(chart_->y, sources));
        const QColor fill = gradient.color(static_cast<double>(shade) + 0.5, {0, Chart::shades});
        keep_styled([=, this] {
            points->setScatterStyle(
                {QCPScatterStyle::ssCircle, dense_ ? QPen(fill) : QPen(color(Ink::muted, 0.6), 0.6), fill, size});
        });
    }
}

void ChartPlot::add_everything() {
    clear();
    if (!chart_ || !chart_->shade_range || std::ranges::all_of(chart_->groups, &Sources::empty)) bar_.show({});
    current_mark_ = nullptr;
    if (!chart_ || std::ranges::all_of(chart_->groups, &Sources::empty)) return draw();
    dense_ = chart_->x.size() - chart_->undrawn > most_points;
    const bool histogram = chart_->spec.histogram();
    const auto add = [&](const Group& group, std::span<const std::uint32_t> sources, double opacity) {
        histogram ? add_steps(group, sources, 0.2) : add_sources(group, sources, opacity);
    };
    add({tr("Filtered out"), Ink::border}, chart_->off_view(), 1);
    for (std::size_t group = 0; group < groups_.size() && !histogram; ++group)
        add_error_bars(groups_[group], chart_->groups[group]);
    for (std::size_t group = chart_->shade_range ? Chart::shades : 0; group < groups_.size(); ++group)
        add(groups_[group], chart_->groups[group], 0.8);
    if (chart_->shade_range) add_shades();
    if (many_selected()) add({tr("Selected"), Ink::text, QCPScatterStyle::ssCircle}, *selection_, 0.7);

    set_home_x(with_margin(chart_->x_range, chart_->spec.x.logarithmic));
    if (!histogram) set_home_y(with_margin(chart_->y_range, chart_->spec.y.logarithmic));
    current_mark_ = add_points({}, {}, {}, {.ink = Ink::text, .shape = QCPScatterStyle::ssPlusCircle, .size = 16});
    mark_current();
    draw();
}

void ChartPlot::mark_current() {
    if (!current_mark_) return;
    current_mark_->data()->clear();
    if (!current_ || std::isnan(chart_->x[*current_])) return;
    const double foot = chart_->spec.y.logarithmic ? 0.5 : 0;
    current_mark_->addData(chart_->x[*current_], chart_->spec.histogram() ? foot : chart_->y[*current_]);
}

ChartPlot::Sources ChartPlot::sources_at(QPointF position) const {
    Sources found;
    if (!chart_) return found;
    const std::optional<std::size_t> bin = chart_->bin_of(position.x());
    const QPointF pixel = to_pixel(position);
    double nearest = 12;  // Pixels.
    const QRectF near =
        QRectF(from_pixel(pixel - QPointF(nearest, nearest)), from_pixel(pixel + QPointF(nearest, nearest)))
            .normalized();
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (!is_series_visible(groups_[group].name)) continue;
        for (const std::uint32_t source : chart_->groups[group]) {
            if (chart_->spec.histogram()) {
                if (bin && chart_->bin_of(chart_->x[source]) == bin) found.push_back(source);
            } else if (const QPointF point(chart_->x[source], chart_->y[source]); near.contains(point)) {
                const double distance = QLineF(to_pixel(point), pixel).length();
                if (distance < nearest) std::tie(nearest, found) = std::pair(distance, Sources{source});
            }
        }
    }
    return found;
}

}  // namespace verdet::widgets
