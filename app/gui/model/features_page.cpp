#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/gui/model/model_page.h"
#include "app/gui/model/pages.h"
#include "core/table/numbers.h"
#include "widgets/model/feature_plots.h"
#include "widgets/model/input_info.h"
#include "widgets/model/text_table.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

class FeaturesPage : public ModelPage {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::FeaturesPage)
public:
    FeaturesPage(ModelState& state, std::function<void(const TrainingPlan&)> train)
        : ModelPage(state),
          weights_(place("weights", new widgets::Plot, 0, 0, 1, 2)),
          importances_(place("importances", new widgets::Plot, 0, 2, 1, 2)),
          influence_(place("influence", new widgets::Plot, 0, 4, 1, 2)),
          contributions_(place("contributions", new widgets::Plot, 1, 0, 1, 3)),
          gaps_(new widgets::TextTable(tr("Regions with few training examples"))),
          advice_(widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted)),
          fill_(new QPushButton(tr("Simulate More There"))) {
        gaps_->set_headings(
            {{tr("Region")},
             {tr("Training"), tr("The share of the training examples that lie in the region.")},
             {tr("Open", "adjective: the open sources"), tr("How many of the open sources lie in it.")}});
        advice_->setWordWrap(true);
        advice_->setIndent(widgets::space::xs);
        fill_->setToolTip(tr("Train this model again, with more examples in the highlighted region"));
        widgets::Card* card = place("gaps", new widgets::Card(gaps_->accessibleName(), gaps_), 1, 3, 1, 3);
        card->add_tool(fill_);
        card->body()->addWidget(advice_);
        set_stretches({1, 1, 1, 1, 1, 1}, {1, 1});

        connect(gaps_, &widgets::TextTable::row_chosen, this,
                [this](int row) { state_.select(state_.sources()->inside(state_.gaps()[row].region)); });
        connect(fill_, &QPushButton::clicked, this, [this, train = std::move(train)] { train(filling_plan()); });
    }

private:
    TrainingPlan filling_plan() const {
        const auto& trained = state_.models()[state_.model_in_use()].trained;
        TrainingPlan plan = trained ? trained->plan : TrainingPlan::of(state_.report()->model);
        plan.default_kind = state_.kind();
        plan.regions.push_back(state_.gaps().at(gaps_->currentIndex().row()).region);
        return plan;
    }

    void show_report() override {
        const ModelReport& report = *state_.report();
        widgets::show_weights(*weights_, report);
        widgets::show_importances(*importances_, report);
        widgets::show_influence(*influence_, report, state_.kind());
        widgets::show_contributions(*contributions_, report, state_.kind());
    }

    void show_sources() override {
        const auto inputs = widgets::inputs_of(state_.report()->model.features());
        const int row = std::max(gaps_->currentIndex().row(), 0);
        gaps_->clear();
        for (const auto& [region, share] : state_.gaps()) {
            gaps_->add_symbol_row(
                {widgets::region_text(region, inputs), format_percent(share, 2), format_count(region.wanted)});
        }
        gaps_->mark_row(std::min(row, gaps_->topLevelItemCount() - 1));
        // Training again from the recipe would forget any labels.
        fill_->setEnabled(!state_.gaps().empty() && !state_.report()->model.summary().labels);
        advice_->setText(
            state_.gaps().empty()
                ? tr("No such region was found.")
                : tr("The model has least to go on here. Choosing a region selects the open sources in it."));
    }

    widgets::Plot *weights_, *importances_, *influence_, *contributions_;
    widgets::TextTable* gaps_;
    QLabel* advice_;
    QPushButton* fill_;
};

}  // namespace

QWidget* make_features_page(ModelState& state, std::function<void(const TrainingPlan&)> train) {
    return new FeaturesPage(state, std::move(train));
}

}  // namespace verdet::gui
