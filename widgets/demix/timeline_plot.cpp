#include "widgets/demix/timeline_plot.h"

#include "core/common/constants.h"
#include "widgets/demix/names.h"

namespace verdet::widgets {

QString clock_text(double unix_time_s) {
    return TimelinePlot::tr("%1 UTC").arg(
        QDateTime::fromSecsSinceEpoch(std::llround(unix_time_s), Qt::UTC).toString("HH:mm"));
}

TimelinePlot::TimelinePlot(Quantity quantity, QWidget* parent) : Plot({}, parent), quantity_(quantity) {
    set_title(quantity == Quantity::elevation ? tr("Elevation") : tr("Worth demixing (solid if advised)"));
    connect(this, &Plot::clicked, this, [this](QPointF position) { emit time_chosen(position.x() * unit_s_); });
}

void TimelinePlot::set_timeline(const demix::Timeline& timeline, double now_unix_s) {
    clear();
    const bool elevation = quantity_ == Quantity::elevation;
    const double duration_s = timeline.snapshots.back().unix_time_s - timeline.snapshots[0].unix_time_s;
    const bool in_hours = duration_s >= 2 * 3600;
    unit_s_ = in_hours ? 3600 : 60;
    set_labels(in_hours ? tr("Hours since the start") : tr("Minutes since the start"),
               elevation ? angle_label(demix::Angle::elevation) : tr("Probability"));
    const auto elapsed = [&](double unix_time_s) {
        return (unix_time_s - timeline.snapshots[0].unix_time_s) / unit_s_;
    };
    std::vector<double> times;
    times.reserve(timeline.snapshots.size());
    for (const auto& snapshot : timeline.snapshots) times.push_back(elapsed(snapshot.unix_time_s));

    for (std::size_t k = 0; k < (elevation ? demix::direction_count : demix::outlier_count); ++k) {
        std::vector<double> values;
        values.reserve(times.size());
        for (const auto& snapshot : timeline.snapshots) {
            values.push_back(elevation                              ? snapshot.advice.geometry.bearings[k].elevation_deg
                             : snapshot.advice.geometry.target_up() ? snapshot.advice.probability[k]
                                                                    : undefined);
        }
        const bool plain = k == demix::target_direction || demix::holds(timeline.selected(), k);
        add_line(direction_name(k), times, values,
                 {.ink = direction_ink(k), .width = plain ? 2 : 1.5, .dash = plain ? Qt::SolidLine : Qt::DashLine});
    }
    if (!elevation) add_level({}, 0.5);
    add_marker(clock_text(now_unix_s), elapsed(now_unix_s), {.ink = Ink::muted, .width = 1});
    set_home_x({0, std::max(times.back(), 1e-3)});
    set_home_y(elevation ? QCPRange(0, 90) : QCPRange(-0.03, 1.03));
    draw();
}

}  // namespace verdet::widgets
