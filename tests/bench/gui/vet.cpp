#include <QElapsedTimer>

#include "core/formats/error.h"
#include "core/models/simulate_field.h"
#include "tests/bench/gui/timed_window.h"
#include "widgets/map/cutout_strip.h"

namespace verdet::bench {
namespace {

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
    return median_timing(41, [&](std::size_t k) {
        const std::size_t source = document.rows().sources()[(k * 7919 + 1) % document.rows().sources().size()];
        const Timing timing = time_in_window([&] { document.selection().set_current(source); },
                                             [&] { return document.selection().examination()->source == source; });
        time_in_window([] {}, [&] { return document.settled(); });
        return timing;
    });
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
    std::optional<TimedWindow> ui;
    run.record({.name = "window usable", .budget_s = 1}, time_in_window([&] { ui.emplace(); }, [] { return true; }));

    gui::MainWindow& window = ui->window;
    gui::Document& document = window.document();
    const auto settled = [&] { return window.settled(); };
    const StallWatch stalls;
    const std::string size = ", " + std::to_string(count) + " sources";
    const auto has_rows = [&] {
        return !document.rows().sources().empty() && document.results().find(document.rows().sources().front());
    };
    run.record({.name = "first rows with results" + size, .budget_s = 2},
               time_in_window([&] { window.open({path}); }, has_rows));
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
                   time_in_window([&] { window.current_workspace()->show_page(page); }, settled));
    }
    run.record({.name = "longest stall of the event loop", .budget_s = 0.1}, stalls.longest());
    run.figure("peak memory of the window (MB)", window_peak_mb(), {.at_most = 1500});
}

void time_cubes(const Run& run, long side) {
    write_field(run.scratch("field"), {.side_pixels = side, .diffuse_share = 0.07});
    TimedWindow ui;
    gui::MainWindow& window = ui.window;
    const auto settled = [&] { return window.settled(); };
    run.record({"open cubes of side " + std::to_string(side) + ", and classify their peaks"},
               time_in_window([&] { window.open({formats::to_qstring(run.scratch("field"))}); }, settled));

    const auto* strip = window.findChild<widgets::CutoutStrip*>();
    run.record({.name = "choose a source and show its cutout (median)", .budget_s = 0.1},
               median_timing(21, [&](std::size_t k) {
                   const auto before = strip->cutout();
                   return time_in_window([&] { window.document().selection().step(k % 2 == 0 ? 2 : -1); },
                                         [&] { return strip->cutout() != before || settled(); });
               }));
    run.record({"show the map"}, time_in_window([&] { window.current_workspace()->show_page("map"); }, settled));
    auto* map = window.findChild<widgets::Plot*>("map");
    map->set_series_visible("Magnetic field", true);
    run.record({.name = "pan the map, with its vectors (median frame)", .budget_s = 1.0 / 30},
               median_timing(41, [&](std::size_t k) {
                   QKeyEvent press(QEvent::KeyPress, k % 4 < 2 ? Qt::Key_Left : Qt::Key_Right, {});
                   return time_in_window([&] { QApplication::sendEvent(map, &press); }, [] { return true; });
               }));
    std::filesystem::remove_all(run.scratch("field"));
}

const Case small_cubes("window/cubes-small", [](const Run& run) { time_cubes(run, 192); });

const Case large_cubes("window/cubes-large", [](const Run& run) {
    time_cubes(run, std::max(192L, std::lround(std::sqrt(run.scaled(768UL * 768)))));
});

const Case vet_survey("window/vet-survey", [](const Run& run) { time_vet(run, run.scaled(1'000'000), nullptr); });

const Case vet_wide_band("window/vet-5000-channels",
                         [](const Run& run) { time_vet(run, run.scaled(2000), even_band(1e9, 3e9, 5000)); });

}  // namespace
}  // namespace verdet::bench
