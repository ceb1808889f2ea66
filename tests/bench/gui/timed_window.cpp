#include "tests/bench/gui/timed_window.h"

#include <sys/resource.h>

#include <QAction>
#include <QElapsedTimer>

#include <ctime>

#include "widgets/theme/theme.h"

namespace verdet::bench {

double window_peak_mb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

Timing time_in_window(const std::function<void()>& act, const std::function<bool()>& done) {
    QElapsedTimer clock;
    clock.start();
    const std::clock_t cpu = std::clock();
    act();
    while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    return {static_cast<double>(clock.nsecsElapsed()) / 1e9, static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC,
            window_peak_mb()};
}

Timing median_timing(std::size_t count, const std::function<Timing(std::size_t)>& once) {
    std::vector<Timing> timings(count);
    for (std::size_t k = 0; k < count; ++k) timings[k] = once(k);
    std::ranges::sort(timings, {}, &Timing::wall_s);
    return timings[count / 2];
}

TimedWindow::TimedWindow(QSize size) {
    widgets::apply_theme(widgets::ThemeMode::light);
    window.resize(size);
    window.show();
    QApplication::processEvents();
}

Timing TimedWindow::time(const std::function<void()>& act) const {
    return time_in_window(act, [this] { return window.settled(); });
}

Timing TimedWindow::trigger(const QString& text) const {
    QAction& found = action(text);
    if (!found.isEnabled()) throw std::runtime_error("This action is disabled: " + text.toStdString());
    return time([&] { found.trigger(); });
}

QAction& TimedWindow::action(const QString& text) const {
    for (QAction* each : window.findChildren<QAction*>()) {
        if (each->text().remove('&') == text) return *each;
    }
    throw std::runtime_error("The window has no action " + text.toStdString());
}

}  // namespace verdet::bench
