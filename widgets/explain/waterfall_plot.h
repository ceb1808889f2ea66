#pragma once

#include "core/explain/explanation.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// From the log-odds of the average training source to those of this one, a feature at a time.
class WaterfallPlot : public Plot {
    Q_OBJECT
public:
    explicit WaterfallPlot(QWidget* parent = nullptr);

    void show_explanation(const Explanation& explanation, const Thresholds& thresholds, std::size_t chosen);

    /// The y of a feature's bar.
    double row_of(std::size_t feature) const { return static_cast<double>(features_.size() - feature); }

signals:
    void feature_chosen(std::size_t feature);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<std::size_t> feature_at(double y) const;
    void add_step(double row, double from, double change);

    std::vector<const FeatureInfo*> features_;
};

}  // namespace verdet::widgets
