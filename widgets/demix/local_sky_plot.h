#pragma once

#include "core/demix/adviser.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The sky over LOFAR as one sees it lying down: the zenith in the middle, north up and east left.
class LocalSkyPlot : public Plot {
    Q_OBJECT
public:
    explicit LocalSkyPlot(QWidget* parent = nullptr);

    /// Draws the tracks of the timeline, and the target and the outliers where they are `now`.
    void set_sky(const demix::Timeline& timeline, const demix::Advice& now, const QString& target_name);

    /// Where a local direction lies on the plot: as many units from the middle as it is degrees from the zenith.
    static QPointF project(demix::Vec3 local);

signals:
    /// The user pressed or dragged here.
    void pointed(verdet::demix::Vec3 local);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void add_path(const QString& name, const std::vector<demix::Vec3>& directions, const Style& style);
    void add_grid();
    void add_source(std::size_t direction, const QString& name, const demix::Advice& now);

    bool pointing_ = false;
};

}  // namespace verdet::widgets
