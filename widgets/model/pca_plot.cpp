#include "widgets/model/pca_plot.h"

#include "core/table/numbers.h"
#include "widgets/model/rule_style.h"

namespace verdet::widgets {

PcaPlot::PcaPlot(QWidget* parent) : SourceScatter(tr("Feature space"), parent) {
    set_background([this] { add_simulation(); });
}

void PcaPlot::set_report(std::shared_ptr<const ModelReport> report, std::shared_ptr<const SourcePoints> points) {
    const bool new_axes = report != report_;
    report_ = std::move(report);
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

RuleMap::RuleMap(QWidget* parent) : Plot(tr("Where each rule governs"), parent) { set_labels(tr("PC 1"), tr("PC 2")); }

void RuleMap::set_report(const ModelReport& report) {
    pca_ = report.pca;
    const std::vector<std::size_t> governing =
        ml::governing_rules(*report.model.classifier(ml::Kind::tsk).network(), report.usable.features);
    std::vector<std::vector<std::size_t>> governed(report.rules.size());
    for (std::size_t row = 0; row < governing.size(); ++row) governed[governing[row]].push_back(row);
    clear();
    for (std::size_t rule = 0; rule < governed.size(); ++rule) {
        if (governed[rule].empty()) continue;
        const ml::Matrix points = report.projected.pick(governed[rule]);
        add_density({}, points.column(0), points.column(1), rule_style(rule).ink)->setName(rule_name(rule));
        const std::vector<float> centre = ml::Scaling::fit(points).mean;
        add_text(format_count(rule + 1), {centre[0], centre[1]});
    }
    mark_ = add_source_ring(*this);
    reset_view();
}

void RuleMap::set_features(std::span<const float> features) {
    if (!mark_) return;
    mark_->data()->clear();
    if (!features.empty()) {
        const ml::Matrix point = pca_.project(ml::Matrix::of_row(features));
        mark_->addData(point(0, 0), point(0, 1));
    }
    draw();
}

}  // namespace verdet::widgets
