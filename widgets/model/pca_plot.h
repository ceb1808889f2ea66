#pragma once

#include "widgets/model/source_scatter.h"

namespace verdet::widgets {

/// Feature space on its first two principal components: the simulation as density, and the open sources as points.
class PcaPlot : public SourceScatter {
    Q_OBJECT
public:
    explicit PcaPlot(QWidget* parent = nullptr);

    void set_report(std::shared_ptr<const ModelReport> report, std::shared_ptr<const SourcePoints> points);

private:
    void add_simulation();

    std::shared_ptr<const ModelReport> report_;
};

/// The same plane, with the simulation coloured by the fuzzy rule that governs it.
class RuleMap : public Plot {
    Q_OBJECT
public:
    explicit RuleMap(QWidget* parent = nullptr);

    void set_report(const ModelReport& report);
    /// Rings the source with these features, or nothing when there are none.
    void set_features(std::span<const float> features);

private:
    ml::Pca pca_;
    QCPGraph* mark_ = nullptr;
};

}  // namespace verdet::widgets
