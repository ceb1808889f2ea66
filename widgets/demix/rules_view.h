#pragma once

#include <QWidget>

#include "core/demix/adviser.h"
#include "core/demix/inputs.h"
#include "core/ml/rules.h"
#include "widgets/model/input_info.h"

namespace verdet::widgets {

class Card;
class MembershipPlot;
class RuleList;

/// A fuzzy adviser's rules in words, how they fire for one outlier, and the membership curves of six inputs.
class RulesView : public QWidget {
    Q_OBJECT
public:
    explicit RulesView(QWidget* parent = nullptr);

    /// `sample` gives the histograms and the share that each rule governs.
    void set_adviser(const demix::Adviser& adviser, std::span<const demix::Observation> sample);
    void set_moment(const demix::Observation& observation, std::size_t outlier);

    /// For the paper's network, which has too many inputs to show at once.
    void set_angle(demix::Angle angle);

    /// Holds the rules, and may hold more.
    Card* rule_card() const { return card_; }

private:
    void show_memberships();
    void show_firing();

    std::optional<demix::Adviser> adviser_;
    ml::Matrix rows_;
    std::vector<ml::Rule> rules_;
    std::vector<InputInfo> inputs_;
    std::size_t first_input_ = 0;
    std::optional<std::size_t> listed_outlier_;
    std::optional<demix::Observation> observation_;
    std::size_t outlier_ = 0;
    RuleList* list_;
    Card* card_;
    std::array<MembershipPlot*, demix::direction_count> plots_{};
};

}  // namespace verdet::widgets
