#include <QDoubleSpinBox>
#include <QSlider>

#include "tests/bench/gui/timed_window.h"
#include "widgets/demix/local_sky_plot.h"

namespace verdet::bench {
namespace {

const Case demix_window("demix/window", [](const Run& run) {
    TimedWindow ui({1366, 768});
    gui::Workspace* workspace = nullptr;
    run.time_once({.name = "first show of Demix", .budget_s = 0.5}, [&] {
        workspace = ui.window.show_workspace("demix");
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
    workspace->show_page("advice");
    const auto boxes = workspace->findChildren<QDoubleSpinBox*>();
    const auto high = std::ranges::find(boxes, "Band to", &QWidget::accessibleName);
    if (high == boxes.end()) throw std::runtime_error("Demix has no field for the band.");
    animate("  widen the band", [&](int frame) { (*high)->setValue(168 + frame); });
});

}  // namespace
}  // namespace verdet::bench
