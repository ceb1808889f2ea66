#pragma once

#include <QWidget>

#include "core/demix/training.h"

class QGridLayout;

namespace verdet::widgets {
class ConclusionsCard;
class LossPlot;
class MeanRegretPlot;
class RewardPlot;
class RulesView;
}  // namespace verdet::widgets

// The pages about the advisers themselves, after the paper's Figures 2 to 4.
namespace verdet::gui {

/// A layout for a page of cards.
QGridLayout* make_card_grid(QWidget* page);

/// The spread of the training observations' geometry.
QWidget* make_coverage_page(std::span<const demix::Observation> sample);

/// The memberships of the paper's TSK, and the conclusions that the paper draws from them.
class PaperPage : public QWidget {
    Q_OBJECT
public:
    PaperPage();

    void set_advisers(const demix::AdviserSet& set, std::span<const demix::Observation> sample);
    widgets::RulesView& rules() { return *rules_; }

private:
    widgets::RulesView* rules_;
    widgets::ConclusionsCard* conclusions_;
};

/// Losses, rewards and regrets.
class RegretPage : public QWidget {
    Q_OBJECT
public:
    RegretPage();

    /// Losses and rewards are those of the chosen network and of its counterpart with the same inputs.
    void set_advisers(const demix::AdviserSet& set, demix::Policy chosen);

private:
    widgets::MeanRegretPlot* regrets_;
    widgets::LossPlot* losses_;
    widgets::RewardPlot* rewards_;
};

}  // namespace verdet::gui
