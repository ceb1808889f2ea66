#pragma once

#include "core/demix/training.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The AIC of all 32 subsets, best first, with the advised one picked out.
class SubsetPlot : public Plot {
    Q_OBJECT
public:
    explicit SubsetPlot(QWidget* parent = nullptr);

    void set_scores(const demix::Scores& scores, demix::Subset advised);
    /// Shows why there are no scores, in their place.
    void set_message(const QString& message);
};

/// Each policy's mean regret on held-out observations.
class MeanRegretPlot : public Plot {
    Q_OBJECT
public:
    explicit MeanRegretPlot(QWidget* parent = nullptr);

    void set_regrets(const demix::AdviserSet& set, demix::Policy chosen);
};

/// The reward, or negative AIC, of a TSK, an MLP and the exhaustive search on single held-out observations.
class RewardPlot : public Plot {
    Q_OBJECT
public:
    explicit RewardPlot(QWidget* parent = nullptr);

    void set_outcomes(std::span<const demix::Outcome> outcomes, demix::Policy tsk, demix::Policy mlp);
};

}  // namespace verdet::widgets
