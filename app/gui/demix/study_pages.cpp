#include "app/gui/demix/study_pages.h"

#include <QComboBox>
#include <QGridLayout>

#include "widgets/demix/conclusions_card.h"
#include "widgets/demix/coverage_plot.h"
#include "widgets/demix/names.h"
#include "widgets/demix/regret_plots.h"
#include "widgets/demix/rules_view.h"
#include "widgets/model/loss_plot.h"

namespace verdet::gui {

QGridLayout* make_card_grid(QWidget* page) {
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(widgets::space::s);
    return grid;
}

QWidget* make_coverage_page(std::span<const demix::Observation> sample) {
    auto* page = new QWidget;
    QGridLayout* grid = make_card_grid(page);
    const ml::Matrix rows = demix::input_rows(demix::Policy::paper_tsk, sample);
    for (std::size_t i = 0; i < demix::angle_count; ++i)
        grid->addWidget(new widgets::Card({}, new widgets::CoveragePlot(static_cast<demix::Angle>(i), rows)), i, 0);
    return page;
}

PaperPage::PaperPage() : rules_(new widgets::RulesView), conclusions_(new widgets::ConclusionsCard) {
    auto* angle = new QComboBox;
    angle->addItems({tr("Elevation"), tr("Azimuth"), tr("Separation")});
    angle->setAccessibleName(tr("Membership curves"));
    angle->setToolTip(tr("The inputs whose membership curves are shown."));
    rules_->rule_card()->add_tool(angle);
    connect(angle, &QComboBox::currentIndexChanged, rules_,
            [this](int index) { rules_->set_angle(static_cast<demix::Angle>(index)); });

    QGridLayout* grid = make_card_grid(this);
    grid->addWidget(rules_, 0, 0);
    grid->addWidget(conclusions_, 1, 0);
    grid->setRowStretch(0, 1);
}

void PaperPage::set_advisers(const demix::AdviserSet& set, std::span<const demix::Observation> sample) {
    rules_->set_adviser(set[demix::Policy::paper_tsk], sample);
    conclusions_->set_diagnoses(set.diagnoses);
}

RegretPage::RegretPage()
    : regrets_(new widgets::MeanRegretPlot),
      losses_(new widgets::LossPlot(tr("Loss"))),
      rewards_(new widgets::RewardPlot) {
    QGridLayout* grid = make_card_grid(this);
    grid->addWidget(new widgets::Card({}, regrets_), 0, 0, 1, 2);
    grid->addWidget(new widgets::Card({}, losses_), 1, 0);
    grid->addWidget(new widgets::Card({}, rewards_), 1, 1);
}

void RegretPage::set_advisers(const demix::AdviserSet& set, demix::Policy chosen) {
    using demix::Policy;
    const auto pair =
        is_paper(chosen) ? std::array{Policy::paper_tsk, Policy::paper_mlp} : std::array{Policy::tsk, Policy::mlp};
    regrets_->set_regrets(set, chosen);
    rewards_->set_outcomes(set.outcomes, pair[0], pair[1]);
    losses_->restart();
    for (int i = 0; i < 2; ++i)
        losses_->set_history(widgets::policy_name(pair[i]), widgets::series_ink(i), set.histories[index_of(pair[i])]);
}

}  // namespace verdet::gui
