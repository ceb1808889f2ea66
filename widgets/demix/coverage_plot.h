#pragma once

#include "core/demix/inputs.h"
#include "core/ml/matrix.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// How one angle of every direction is spread over simulated observations.
class CoveragePlot : public Plot {
    Q_OBJECT
public:
    /// `rows` hold the paper's inputs.
    CoveragePlot(demix::Angle angle, const ml::Matrix& rows, QWidget* parent = nullptr);
};

}  // namespace verdet::widgets
