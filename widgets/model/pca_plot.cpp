#include "widgets/model/pca_plot.h"

#include "widgets/theme/numbers.h"

namespace verdet::widgets {

PcaPlot::PcaPlot(QWidget* parent) : SourceScatter(tr("Feature space"), parent) {
    set_background([this] { add_simulation(); });
}

void PcaPlot::set_report(std::shared_ptr<const tasks::ModelReport> report,
                         std::shared_ptr<const tasks::SourcePoints> points) {
    const bool new_axes = std::exchange(report_, report) != report;
    const auto label = [&](std::size_t component) {
        return tr("Principal component %1 (%2 of the variance)")
            .arg(component + 1)
            .arg(format_percent(report_->pca.variance_share[component]));
    };
    set_labels(label(0), label(1));
    set_points(std::move(points));
    if (new_axes) reset_view();
}

void PcaPlot::add_simulation() {
    if (!report_) return;
    std::array<std::vector<float>, 2> x;
    std::array<std::vector<float>, 2> y;
    for (std::size_t row = 0; row < report_->projected.rows(); ++row) {
        // Under sources that are a density themselves, two more colours could not be told from theirs.
        const std::size_t group = is_dense() ? 0 : report_->usable.labels[row];
        x[group].push_back(report_->projected(row, 0));
        y[group].push_back(report_->projected(row, 1));
    }
    if (is_dense()) {
        add_density(tr("Simulated"), std::move(x[0]), std::move(y[0]), Ink::masked);
        return;
    }
    add_density(tr("Simulated simple"), std::move(x[0]), std::move(y[0]), Ink::simple);
    add_density(tr("Simulated complex"), std::move(x[1]), std::move(y[1]), Ink::complex);
}

}  // namespace verdet::widgets
