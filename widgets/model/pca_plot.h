#pragma once

#include "widgets/model/source_scatter.h"

namespace verdet::widgets {

/// Feature space on its first two principal components: the simulation as density, and the open sources as points.
class PcaPlot : public SourceScatter {
    Q_OBJECT
public:
    explicit PcaPlot(QWidget* parent = nullptr);

    void set_report(std::shared_ptr<const tasks::ModelReport> report,
                    std::shared_ptr<const tasks::SourcePoints> points);

private:
    void add_simulation();

    std::shared_ptr<const tasks::ModelReport> report_;
};

}  // namespace verdet::widgets
