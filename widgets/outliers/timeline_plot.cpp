#include "widgets/outliers/timeline_plot.h"

#include "core/common/constants.h"
#include "widgets/outliers/names.h"

namespace verdet::widgets {

QString clock_text(double unix_time_s) {
    return TimelinePlot::tr("%1 UTC").arg(
        QDateTime::fromSecsSinceEpoch(std::llround(unix_time_s), Qt::UTC).toString("HH:mm"));
}

TimelinePlot::TimelinePlot(Quantity quantity, QWidget* parent) : Plot({}, parent), quantity_(quantity) {
    const bool elevation = quantity == Quantity::elevation;
    set_title(elevation ? tr("Elevation") : tr("Worth demixing (solid if advised)"));
    set_labels(tr("Time since the start (h)"), elevation ? angle_label(demix::Angle::elevation) : tr("Probability"));
    connect(this, &Plot::clicked, this, [this](QPointF position) { emit time_chosen(position.x() * 3600); });
}

void TimelinePlot::set_timeline(const demix::Timeline& timeline, double now_unix_s) {
    clear();
    const bool elevation = quantity_ == Quantity::elevation;
    const auto hours_at = [&](double unix_time_s) { return (unix_time_s - timeline.snapshots[0].unix_time_s) / 3600; };
    std::vector<double> hours;
    for (const auto& snapshot : timeline.snapshots) hours.push_back(hours_at(snapshot.unix_time_s));

    for (std::size_t k = 0; k < (elevation ? demix::direction_count : demix::outlier_count); ++k) {
        std::vector<double> values;
        for (const auto& snapshot : timeline.snapshots) {
            values.push_back(elevation                              ? snapshot.advice.geometry.bearings[k].elevation_deg
                             : snapshot.advice.geometry.target_up() ? snapshot.advice.probability[k]
                                                                    : undefined);
        }
        const bool plain = k == demix::target_direction || demix::holds(timeline.selected(), k);
        add_line(direction_name(k), hours, values,
                 {.ink = direction_ink(k), .width = plain ? 2 : 1.5, .dash = plain ? Qt::SolidLine : Qt::DashLine});
    }
    if (!elevation) add_level({}, 0.5);
    add_marker(clock_text(now_unix_s), hours_at(now_unix_s), {.ink = Ink::muted, .width = 1});
    set_home_x({0, std::max(hours.back(), 1e-3)});
    set_home_y(elevation ? QCPRange(0, 90) : QCPRange(-0.03, 1.03));
    draw();
}

}  // namespace verdet::widgets
