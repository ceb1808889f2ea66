#include <QApplication>
#include <QSlider>

#include "app/gui/window/main_window.h"
#include "tests/bench/harness/bench.h"
#include "widgets/demix/local_sky_plot.h"

namespace verdet::bench {
namespace {

const Case demix_window("demix/window", [](const Run& run) {
    int no_arguments = 0;
    const QApplication application(no_arguments, nullptr);
    widgets::apply_theme(widgets::ThemeMode::light);
    gui::MainWindow window;
    window.resize(1366, 768);
    window.show();
    QCoreApplication::processEvents();

    gui::Workspace* workspace = nullptr;
    run.time_once({.name = "first show of Demix", .budget_s = 0.5}, [&] {
        workspace = window.show_workspace("demix");
        QCoreApplication::processEvents();
    });

    constexpr int frames = 20;
    const auto animate = [&](const std::string& name, const std::function<void(int)>& change) {
        run.time({name, frames, "frames", frames / 30.0}, [&] {
            for (int frame = 0; frame < frames; ++frame) {
                change(frame);
                QCoreApplication::processEvents();
            }
        });
    };
    for (const std::string page : {"advice", "rules"}) {
        workspace->show_page(QString::fromStdString(page));
        animate("  move the target, on the page " + page, [&](int frame) {
            emit workspace->findChild<widgets::LocalSkyPlot*>()->pointed(demix::local_direction(10 * frame, 50));
        });
        animate("  move the time, on the page " + page,
                [&](int frame) { workspace->findChild<QSlider*>()->setValue(10 * frame); });
    }
});

}  // namespace
}  // namespace verdet::bench
