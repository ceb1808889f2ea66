#pragma once

#include <QApplication>

#include "app/gui/window/main_window.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {

double window_peak_mb();

/// From `act` until `done` holds and the window has been painted.
Timing time_in_window(const std::function<void()>& act, const std::function<bool()>& done);

Timing median_timing(std::size_t count, const std::function<Timing(std::size_t)>& once);

/// The application, with one window on show.
class TimedWindow {
public:
    explicit TimedWindow(QSize size = {1920, 1080});

    /// From `act` until all the work that it starts is done and painted.
    Timing time(const std::function<void()>& act) const;
    /// The same, for the action with this text. Throws unless there is one and it is enabled.
    Timing trigger(const QString& text) const;
    QAction& action(const QString& text) const;
    void settle() const {
        time([] {});
    }

private:
    int argc_ = 0;
    QApplication application_{argc_, nullptr};

public:
    gui::MainWindow window;
};

}  // namespace verdet::bench
