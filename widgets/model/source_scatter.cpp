#include "widgets/model/source_scatter.h"

#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {
namespace {

constexpr std::size_t most_scatter_points = 5000;

}  // namespace

QStringList scored_verdict_labels() {
    QStringList labels;
    for (const Verdict verdict : scored_verdicts) labels << label_of(verdict);
    return labels;
}

QCPGraph* add_source_ring(Plot& plot) {
    QCPGraph* ring = plot.add_points({}, {}, {});
    plot.keep_styled(
        [ring] { ring->setScatterStyle({QCPScatterStyle::ssCircle, QPen(color(Ink::text), 2.5), Qt::NoBrush, 18}); });
    return ring;
}

SourceScatter::SourceScatter(const QString& title, QWidget* parent) : Plot(title, parent) {
    set_drag(Drag::region);
    connect(this, &Plot::clicked, this, [this](QPointF position, Qt::KeyboardModifiers modifiers) {
        if (const auto source = source_near(position)) emit picked({static_cast<std::uint32_t>(*source)}, modifiers);
    });
    connect(this, &Plot::region_dragged, this, [this](QCPRange x, QCPRange y, Qt::KeyboardModifiers modifiers) {
        SourceList sources;
        for (const std::size_t point : points_in({x.lower, y.lower, x.size(), y.size()})) {
            sources.push_back(points_->sources[point]);
        }
        emit picked(sources, modifiers);
    });
    set_readout([this](QPointF position) {
        const auto source = namer_ && !is_dense() ? source_near(position) : std::nullopt;
        return source ? namer_(*source) : QString();
    });
}

bool SourceScatter::is_dense() const { return points_ && points_->sources.size() > most_scatter_points; }

void SourceScatter::set_points(std::shared_ptr<const SourcePoints> points) {
    points_ = std::move(points);
    rebuild();
}

void SourceScatter::set_chosen(std::shared_ptr<const SourceList> selection, std::optional<std::size_t> current) {
    current_ = current;
    if (selection && selection->size() < 2) selection = nullptr;
    if (std::exchange(selection_, selection) != selection) return rebuild();
    mark_current();
    draw();
}

void SourceScatter::add_subset(const QString& name, const std::vector<std::size_t>& subset, const Style& style) {
    if (subset.empty()) return;
    std::vector<float> x(subset.size());
    std::vector<float> y(subset.size());
    for (std::size_t k = 0; k < subset.size(); ++k) {
        x[k] = points_->x[subset[k]];
        y[k] = points_->y[subset[k]];
    }
    if (is_dense() && subset.size() > most_scatter_points / 5) {
        add_density(name, std::move(x), std::move(y), style.ink);
        return;
    }
    QCPGraph* graph =
        add_points(name, std::vector<double>(x.begin(), x.end()), std::vector<double>(y.begin(), y.end()), style);
    if (style.ink == Ink::text) return;
    // An outline sets a source apart from a density of the same colour beneath it.
    keep_styled([graph, style] {
        const auto shape = style.shape == QCPScatterStyle::ssDisc ? QCPScatterStyle::ssCircle : style.shape;
        graph->setScatterStyle({shape, QPen(color(Ink::text), style.size / 7), color(style.ink), style.size});
    });
}

void SourceScatter::rebuild() {
    clear();
    current_mark_ = nullptr;
    if (add_background_) add_background_();
    if (!points_ || points_->sources.empty()) return draw();

    std::array<std::vector<std::size_t>, scored_verdicts.size()> groups;
    for (std::size_t point = 0; point < points_->groups.size(); ++point)
        groups[points_->groups[point]].push_back(point);
    constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond};
    const std::size_t count = points_->sources.size();
    const double size = count > 1000 ? 4 : count > 100 ? 6.5 : 9;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const Verdict verdict = scored_verdicts[group];
        const double like_area = shapes[group] == QCPScatterStyle::ssDiamond ? 1.3 : 1;
        add_subset(label_of(verdict), groups[group],
                   {.ink = ink_of(verdict), .shape = shapes[group], .size = like_area * size});
    }

    std::vector<std::size_t> selected;
    for (std::size_t point = 0, next = 0; selection_ && point < points_->sources.size(); ++point) {
        while (next < selection_->size() && (*selection_)[next] < points_->sources[point]) ++next;
        if (next < selection_->size() && (*selection_)[next] == points_->sources[point]) selected.push_back(point);
    }
    add_subset(tr("Selected"), selected, {.ink = Ink::text, .shape = QCPScatterStyle::ssCircle, .size = size + 6});

    current_mark_ = add_source_ring(*this);
    mark_current();
    draw();
}

void SourceScatter::mark_current() {
    if (!current_mark_) return;
    current_mark_->data()->clear();
    const auto point = current_ ? points_->point_of(*current_) : std::nullopt;
    if (point) current_mark_->addData(points_->x[*point], points_->y[*point]);
}

std::vector<std::size_t> SourceScatter::points_in(const QRectF& box) const {
    std::vector<std::size_t> found;
    if (!points_) return found;
    std::vector<bool> shown;
    for (const QString& label : scored_verdict_labels()) shown.push_back(is_series_visible(label));
    const double left = box.left(), right = box.right(), low = box.top(), high = box.bottom();
    for (std::size_t point = 0; point < points_->sources.size(); ++point) {
        const float x = points_->x[point];
        const float y = points_->y[point];
        if (x >= left && x <= right && y >= low && y <= high && shown[points_->groups[point]]) found.push_back(point);
    }
    return found;
}

std::optional<std::size_t> SourceScatter::source_near(QPointF position) const {
    double nearest = space::m;
    const QPointF pixel = to_pixel(position);
    const QPointF reach(nearest, nearest);
    std::optional<std::size_t> source;
    for (const std::size_t point :
         points_in(QRectF(from_pixel(pixel - reach), from_pixel(pixel + reach)).normalized())) {
        const double distance = QLineF(to_pixel({points_->x[point], points_->y[point]}), pixel).length();
        if (distance >= nearest) continue;
        nearest = distance;
        source = points_->sources[point];
    }
    return source;
}

}  // namespace verdet::widgets
