#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <ctime>

#include "app/gui/window/main_window.h"
#include "core/formats/error.h"
#include "core/models/simulate_field.h"
#include "tests/bench/harness/bench.h"
#include "widgets/map/cutout_strip.h"
#include "widgets/theme/theme.h"

namespace verdet::bench {
namespace {

double window_peak_mb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// From `act` until `done` holds and the window has been painted.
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

/// Keeps the longest gap between turns of the event loop.
class StallWatch {
public:
    StallWatch() {
        clock_.start();
        QObject::connect(&timer_, &QTimer::timeout, [this] { longest_ms_ = std::max(longest_ms_, clock_.restart()); });
        timer_.start(5);
    }

    Timing longest() const { return {static_cast<double>(longest_ms_) / 1000}; }

private:
    QTimer timer_;
    QElapsedTimer clock_;
    qint64 longest_ms_ = 0;
};

Timing median_choice(gui::Document& document) {
    constexpr std::size_t choices = 41;
    std::vector<Timing> timings;
    for (std::size_t k = 0; k < choices; ++k) {
        const std::size_t source = document.rows().sources()[(k * 7919 + 1) % document.rows().sources().size()];
        timings.push_back(time_in_window([&] { document.selection().set_current(source); },
                                         [&] { return document.selection().examination()->source == source; }));
        time_in_window([] {}, [&] { return document.settled(); });
    }
    std::ranges::sort(timings, {}, &Timing::wall_s);
    return timings[choices / 2];
}

void time_reordering(const Run& run, gui::Document& document, const std::string& name,
                     const std::function<void()>& act) {
    const auto before = document.rows().shared();
    run.record({.name = name, .budget_s = 0.3},
               time_in_window(act, [&] { return document.rows().shared() != before; }));
    time_in_window([] {}, [&] { return document.settled(); });
}

void time_vet(const Run& run, std::size_t count, const BandPtr& band) {
    const QString path = formats::to_qstring(run.simulated(count, band));
    int argc = 1;
    std::string program = "verdet";
    char* argv = program.data();
    std::optional<QApplication> application;
    std::optional<gui::MainWindow> window;
    const auto start = [&] {
        application.emplace(argc, &argv);
        widgets::apply_theme(widgets::ThemeMode::light);
        window.emplace().resize(1920, 1080);
        window->show();
    };
    run.record({.name = "window usable", .budget_s = 1}, time_in_window(start, [] { return true; }));

    gui::Document& document = window->document();
    const auto settled = [&] { return window->settled(); };
    const StallWatch stalls;
    const std::string size = ", " + std::to_string(count) + " sources";
    const auto has_rows = [&] {
        return !document.rows().sources().empty() && document.results().find(document.rows().sources().front());
    };
    run.record({.name = "first rows with results" + size, .budget_s = 2},
               time_in_window([&] { window->open({path}); }, has_rows));
    run.record({.name = "cancel", .budget_s = 0.2},
               time_in_window([&] { document.jobs().cancel_shown(); }, [&] { return document.jobs().idle(); }));
    const auto left = static_cast<double>(count - document.results().measured());
    run.record({"classify the rest in the window", left}, time_in_window([&] { document.run().start(); }, settled));

    run.record({.name = "choose a source and redraw Vet (median)", .budget_s = 0.03}, median_choice(document));
    for (const std::string column : {"snr", "name", "verdict", "flags", "p_complex"}) {
        time_reordering(run, document, ("sort by " + column).append(size),
                        [&] { document.rows().set_order({column}); });
    }
    time_reordering(run, document, "change a threshold" + size, [&] { document.set_thresholds({.complex_p = 0.9}); });
    run.record({"select all" + size},
               time_in_window([&] { document.selection().select(document.rows().sources()); }, settled));
    run.record({"mask channels"},
               time_in_window([&] { document.set_mask(*document.selection().current(), {1, 2, 3}); }, settled));
    for (const char* page : {"gallery", "fits"}) {
        run.record({std::string("show the ") + page},
                   time_in_window([&] { window->current_workspace()->show_page(page); }, settled));
    }
    run.record({.name = "longest stall of the event loop", .budget_s = 0.1}, stalls.longest());
    run.figure("peak memory of the window (MB)", window_peak_mb(), {.at_most = 1500});
}

const Case vet_cubes("window/cubes", [](const Run& run) {
    const long side = std::max(64L, std::lround(std::sqrt(run.scaled(768UL * 768))));
    write_field(run.scratch("field"), {.side_pixels = side, .diffuse_share = 0.07});
    int argc = 1;
    std::string program = "verdet";
    char* argv = program.data();
    const QApplication application(argc, &argv);
    widgets::apply_theme(widgets::ThemeMode::light);
    gui::MainWindow window;
    window.resize(1920, 1080);
    window.show();
    const auto settled = [&] { return window.settled(); };
    run.record({"open cubes, and list and classify their peaks"},
               time_in_window([&] { window.open({formats::to_qstring(run.scratch("field"))}); }, settled));
    const auto median_of = [](std::size_t count, const std::function<Timing(std::size_t)>& once) {
        std::vector<Timing> timings(count);
        for (std::size_t k = 0; k < count; ++k) timings[k] = once(k);
        std::ranges::sort(timings, {}, &Timing::wall_s);
        return timings[count / 2];
    };

    const auto* strip = window.findChild<widgets::CutoutStrip*>();
    run.record({.name = "choose a source and show its cutout (median)", .budget_s = 0.1},
               median_of(21, [&](std::size_t k) {
                   const auto before = strip->cutout();
                   return time_in_window([&] { window.document().selection().step(k % 2 == 0 ? 2 : -1); },
                                         [&] { return strip->cutout() != before || settled(); });
               }));
    run.record({"show the map"}, time_in_window([&] { window.current_workspace()->show_page("map"); }, settled));
    auto* map = window.findChild<widgets::Plot*>("map");
    map->set_series_visible("Magnetic field", true);
    run.record({.name = "pan the map, with its vectors (median frame)", .budget_s = 1.0 / 30},
               median_of(41, [&](std::size_t k) {
                   QKeyEvent press(QEvent::KeyPress, k % 4 < 2 ? Qt::Key_Left : Qt::Key_Right, {});
                   return time_in_window([&] { QApplication::sendEvent(map, &press); }, [] { return true; });
               }));
    std::filesystem::remove_all(run.scratch("field"));
});

const Case vet_survey("window/vet-survey", [](const Run& run) { time_vet(run, run.scaled(1'000'000), nullptr); });

const Case vet_wide_band("window/vet-5000-channels",
                         [](const Run& run) { time_vet(run, run.scaled(2000), even_band(1e9, 3e9, 5000)); });

}  // namespace
}  // namespace verdet::bench
