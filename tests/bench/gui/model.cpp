#include <fmt/core.h>

#include <QApplication>
#include <QTest>

#include "core/common/random.h"
#include "tests/bench/harness/bench.h"
#include "widgets/model/pca_plot.h"

namespace verdet::bench {
namespace {

const Case model_pca("model/pca", [](const Run& run) {
    int no_arguments = 0;
    const QApplication application(no_arguments, nullptr);
    widgets::apply_theme(widgets::ThemeMode::light);

    const std::size_t count = run.scaled(1'000'000);
    auto points = std::make_shared<SourcePoints>();
    Random random(1);
    for (std::uint32_t source = 0; source < count; ++source) {
        points->sources.push_back(source);
        points->groups.push_back(source % scored_verdicts.size());
        points->x.push_back(static_cast<float>(random.normal(points->groups.back())));
        points->y.push_back(static_cast<float>(random.normal()));
    }
    const auto report = std::make_shared<const ModelReport>(Model::evidence(), 2000);
    widgets::PcaPlot plot;
    plot.resize(960, 960);
    plot.show();
    QCoreApplication::processEvents();

    run.time({.name = fmt::format("show {} sources in feature space", count), .budget_s = 0.2}, [&] {
        plot.set_report(report, points);
        plot.repaint();
    });
    constexpr int frames = 20;
    run.time({"  zoom", frames, "frames", frames / 30.0}, [&] {
        for (int frame = 0; frame < frames; ++frame) {
            QTest::keyClick(&plot, frame % 2 == 0 ? Qt::Key_Plus : Qt::Key_Minus);
            plot.repaint();
        }
    });
    run.time({.name = "  click a source", .budget_s = 0.05},
             [&] { QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.rect().center()); });
});

}  // namespace
}  // namespace verdet::bench
