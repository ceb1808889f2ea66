#include <QMouseEvent>

#include "tests/bench/gui/timed_window.h"
#include "widgets/learn/screen_editor.h"
#include "widgets/theme/value_slider.h"

namespace verdet::bench {
namespace {

constexpr int sandbox_frames = 60;

/// One turn of the event loop observes the sandbox again, and the next paints it.
void time_frames(const Run& run, const std::string& name, const std::function<void(int frame)>& act) {
    run.time({name, sandbox_frames, "frames", sandbox_frames / 30.0}, [&] {
        for (int frame = 0; frame < sandbox_frames; ++frame) {
            act(frame);
            QApplication::processEvents();
            QApplication::processEvents();
        }
    });
}

const Case learn_window("window/learn", [](const Run& run) {
    TimedWindow demo;
    demo.time([&] { demo.window.open_demo(); });
    gui::Workspace* learn = demo.window.show_workspace("learn");
    auto* editor = learn->findChild<widgets::ScreenEditor*>();
    const auto pointer = [&](QEvent::Type type, QPointF position) {
        const QPointF pixel = editor->to_pixel(position);
        QMouseEvent event(type, pixel, pixel, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(editor, &event);
    };
    // Fuzzy rules, ripple, φ_w, RM-CLEAN and two screens, which each draw something else.
    for (const QString lesson : {"lesson-13", "lesson-12", "lesson-7", "lesson-6", "lesson-4"}) {
        learn->show_page(lesson);
        demo.settle();
        const faraday::Screen held = editor->screens().back();
        pointer(QEvent::MouseButtonPress, {held.depth_rad_m2, held.amplitude});
        time_frames(run, "drag a screen, " + lesson.toStdString(),
                    [&](int frame) { pointer(QEvent::MouseMove, {4.0 * frame - 120, 0.1}); });
        pointer(QEvent::MouseButtonRelease, {});
    }
    const auto sliders = learn->findChildren<widgets::ValueSlider*>();
    QSlider* high = *std::ranges::find(sliders, "To", &QWidget::accessibleName);
    time_frames(run, "drag the band out to 600 channels",
                [&](int frame) { high->setValue(high->maximum() - sandbox_frames + frame); });
});

const Case explain_window("window/explain", [](const Run& run) {
    TimedWindow demo;
    demo.time([&] { demo.window.open_demo(); });
    gui::Workspace* explain = nullptr;
    run.time_once({"open Explain, with its simulated sources"}, [&] {
        explain = demo.window.show_workspace("explain");
        demo.settle();
    });
    constexpr int steps = 20;
    run.time({"choose a source and redraw Explain", steps}, [&] {
        for (int step = 0; step < steps; ++step) {
            demo.window.document().selection().step(1);
            demo.settle();
        }
    });
    QSlider* snr = explain->findChild<widgets::ValueSlider*>();
    run.time({"move a what-if slider", steps, "frames"}, [&] {
        for (int step = 0; step < steps; ++step) {
            snr->setValue(50 + step);
            demo.settle();
        }
    });
});

}  // namespace
}  // namespace verdet::bench
