#include "widgets/demix/local_sky_plot.h"

#include "core/common/constants.h"
#include "core/table/numbers.h"
#include "widgets/demix/names.h"

namespace verdet::widgets {
namespace {

double zenith_distance_deg(QPointF position) { return std::hypot(position.x(), position.y()); }

demix::Vec3 sky_direction_at(QPointF position) {
    return demix::local_direction(std::atan2(-position.x(), position.y()) / rad_per_deg,
                                  std::max(90 - zenith_distance_deg(position), demix::horizon_deg));
}

}  // namespace

LocalSkyPlot::LocalSkyPlot(QWidget* parent) : Plot(tr("Sky over LOFAR"), parent) {
    set_equal_scale(true);
    setAccessibleDescription(tr("Click or drag in the sky to move the target."));
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setVisible(false);
        axis->grid()->setVisible(false);
    }
    set_readout([](QPointF position) {
        if (zenith_distance_deg(position) > 90) return tr("Below the horizon");
        const demix::Vec3 local = sky_direction_at(position);
        return tr("Azimuth %1°, elevation %2°\nClick or drag to move the target")
            .arg(format_fixed(azimuth_deg(local), 0), format_fixed(elevation_deg(local), 0));
    });
}

QPointF LocalSkyPlot::project(demix::Vec3 local) {
    const double azimuth_rad = azimuth_deg(local) * rad_per_deg;
    return (90 - elevation_deg(local)) * QPointF(-std::sin(azimuth_rad), std::cos(azimuth_rad));
}

void LocalSkyPlot::add_path(const QString& name, const std::vector<demix::Vec3>& directions, const Style& style) {
    std::vector<double> x;
    std::vector<double> y;
    for (const demix::Vec3 local : directions) {
        const QPointF position = local.z > -1e-9 ? project(local) : QPointF(undefined, undefined);
        x.push_back(position.x());
        y.push_back(position.y());
    }
    add_curve(name, x, y, style);
}

void LocalSkyPlot::add_grid() {
    for (const int elevation : {0, 30, 60}) {
        add_path({}, demix::circle_around({0, 0, 1}, 90 - elevation),
                 {.ink = elevation == 0 ? Ink::muted : Ink::border, .width = 1});
        if (elevation > 0) {
            add_text(format_fixed(elevation, 0) + QChar(u'°'), project(demix::local_direction(180, elevation)),
                     Ink::muted, Qt::AlignRight | Qt::AlignBottom);
        }
    }
    const std::array points{tr("N", "north"), tr("E", "east"), tr("S", "south"), tr("W", "west")};
    for (std::size_t i = 0; i < points.size(); ++i) {
        add_path({}, {{0, 0, 1}, demix::local_direction(90.0 * i, 0)}, {.ink = Ink::border, .width = 1});
        add_text(points[i], project(demix::local_direction(90.0 * i, -8)), Ink::muted);
    }
}

void LocalSkyPlot::add_source(std::size_t direction, const QString& name, const demix::Advice& now) {
    const demix::Vec3 local = now.geometry.bearings[direction].local;
    if (local.z < 0) return;
    const QPointF position = project(local);
    const bool target = direction == demix::target_direction;
    const auto shape = target                                    ? QCPScatterStyle::ssPlusCircle
                       : demix::holds(now.selected(), direction) ? QCPScatterStyle::ssDisc
                                                                 : QCPScatterStyle::ssCircle;
    add_points({}, std::array{position.x()}, std::array{position.y()},
               {.ink = direction_ink(direction), .shape = shape, .size = target ? 14.0 : 11.0});
    // An outlier's name lies on the side away from the target, whose own name lies away from the nearest outlier.
    const auto outliers = std::span(now.geometry.bearings).first(demix::outlier_count);
    const demix::Bearing& other =
        target ? *std::ranges::min_element(outliers, {}, &demix::Bearing::separation_deg) : now.geometry.target();
    const bool above = position.y() > project(other.local).y();
    add_text(name, position + QPointF(0, above ? 3 : -3), direction_ink(direction),
             Qt::AlignHCenter | (above ? Qt::AlignTop : Qt::AlignBottom));
}

void LocalSkyPlot::set_sky(const demix::Timeline& timeline, const demix::Advice& now, const QString& target_name) {
    clear();
    add_grid();
    // Two empty series give the legend its entries.
    add_points(tr("Demix now"), {}, {}, {.ink = Ink::muted, .size = 9});
    add_points(tr("Leave"), {}, {}, {.ink = Ink::muted, .shape = QCPScatterStyle::ssCircle, .size = 9});
    add_path(tr("LINC's 30°"), demix::circle_around(now.geometry.target().local, demix::linc_separation_deg),
             {.ink = Ink::muted, .width = 1, .dash = Qt::DashLine});
    for (std::size_t k = 0; k < demix::direction_count; ++k) {
        std::vector<demix::Vec3> track;
        track.reserve(timeline.snapshots.size());
        for (const auto& snapshot : timeline.snapshots) track.push_back(snapshot.advice.geometry.bearings[k].local);
        add_path({}, track, {.ink = direction_ink(k), .opacity = 0.4});
    }
    for (std::size_t k = 0; k < demix::direction_count; ++k)
        add_source(k, k == demix::target_direction && !target_name.isEmpty() ? target_name : direction_name(k), now);
    set_home_x({-104, 104});
    set_home_y({-104, 104});
    draw();
}

void LocalSkyPlot::mousePressEvent(QMouseEvent* event) {
    pointing_ = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                axisRect()->rect().contains(event->pos()) && zenith_distance_deg(from_pixel(event->position())) < 90;
    if (!pointing_) return Plot::mousePressEvent(event);
    emit pointed(sky_direction_at(from_pixel(event->position())));
}

void LocalSkyPlot::mouseMoveEvent(QMouseEvent* event) {
    if (pointing_) emit pointed(sky_direction_at(from_pixel(event->position())));
    Plot::mouseMoveEvent(event);
}

void LocalSkyPlot::mouseReleaseEvent(QMouseEvent* event) {
    pointing_ = false;
    Plot::mouseReleaseEvent(event);
}

}  // namespace verdet::widgets
