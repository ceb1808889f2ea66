#pragma once

#include "core/demix/adviser.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// Each outlier's elevation or probability through an observation, against the time since its start.
class TimelinePlot : public Plot {
    Q_OBJECT
public:
    enum class Quantity { elevation, probability };

    explicit TimelinePlot(Quantity quantity, QWidget* parent = nullptr);

    void set_timeline(const demix::Timeline& timeline, double now_unix_s);

signals:
    void time_chosen(double elapsed_s);

private:
    Quantity quantity_;
    double unit_s_ = 1;  ///< Of the x axis.
};

/// "15:41 UTC".
QString clock_text(double unix_time_s);

}  // namespace verdet::widgets
