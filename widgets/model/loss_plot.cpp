#include "widgets/model/loss_plot.h"

#include <algorithm>

namespace verdet::widgets {

LossPlot::LossPlot(const QString& title, QWidget* parent) : Plot(title, parent) {
    set_labels(tr("Step"), tr("Loss"));
    set_placeholder(tr("The loss is drawn here while a model trains."));
    rebuild_timer_.setSingleShot(true);
    rebuild_timer_.setInterval(30);
    connect(&rebuild_timer_, &QTimer::timeout, this, &LossPlot::rebuild);
    draw();
}

LossPlot::Series& LossPlot::series_named(const QString& model, Ink ink) {
    const auto found = std::ranges::find(series_, model, &Series::model);
    return found != series_.end() ? *found : series_.emplace_back(Series{model, ink});
}

void LossPlot::add_point(const QString& model, Ink ink, const ml::LossPoint& point) {
    series_named(model, ink).history.push_back(point);
    if (!rebuild_timer_.isActive()) rebuild_timer_.start();
}

void LossPlot::set_history(const QString& model, Ink ink, std::vector<ml::LossPoint> history) {
    series_named(model, ink).history = std::move(history);
    rebuild();
}

void LossPlot::restart() {
    series_.clear();
    rebuild();
    reset_view();
}

void LossPlot::rebuild() {
    clear();
    for (const Series& series : series_) {
        const auto values_of = [&](auto member) {
            std::vector<double> values(series.history.size());
            std::ranges::transform(series.history, values.begin(), member);
            return values;
        };
        const std::vector<double> steps = values_of(&ml::LossPoint::step);
        const std::vector<double> held_out = values_of(&ml::LossPoint::held_out);
        add_line(series.model, steps, values_of(&ml::LossPoint::training), {.ink = series.ink});
        if (held_out.empty() || std::isnan(held_out.front())) continue;
        add_line(tr("%1, held out").arg(series.model), steps, held_out, {.ink = series.ink, .dash = Qt::DashLine});
    }
    draw();
}

}  // namespace verdet::widgets
