#include <QLabel>
#include <QVBoxLayout>

#include "app/gui/model/model_page.h"
#include "app/gui/model/pages.h"
#include "widgets/model/membership_plot.h"
#include "widgets/model/pca_plot.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

class RulesPage : public ModelPage {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::RulesPage)
public:
    explicit RulesPage(ModelState& state)
        : ModelPage(state),
          rules_(new widgets::RuleList),
          map_(place("rule_map", new widgets::RuleMap, 2, 0)),
          note_(widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted)) {
        note_->setWordWrap(true);
        note_->setIndent(widgets::space::xs);
        place("rules", new widgets::Card(tr("The fuzzy classifier's rules"), rules_), 0, 0, 2)
            ->body()
            ->addWidget(note_);
        for (int feature = 0; feature < std::ssize(plots_); ++feature) {
            plots_[feature] = place("membership", new widgets::MembershipPlot, 0, 1);
            plots_[feature]->set_legend_shown(feature == 0);
            connect(plots_[feature], &widgets::MembershipPlot::range_chosen, this,
                    [this, feature](double low, double high, Qt::KeyboardModifiers modifiers) {
                        const ml::Interval range{static_cast<std::size_t>(feature), static_cast<float>(low),
                                                 static_cast<float>(high)};
                        if (state_.sources()) state_.select(state_.sources()->inside({{range}}), modifiers);
                    });
        }

        connect(rules_, &widgets::RuleList::rule_chosen, this, [this](std::size_t rule) {
            if (state_.sources()) state_.select(state_.sources()->governed_by(tsk(), rule));
        });
    }

private:
    const ml::Network& tsk() const { return *state_.report()->model.classifier(ml::Kind::tsk).network(); }

    /// At most four rows, which a small screen can hold. The first plot has the legend, so it takes any spare cells.
    void arrange_plots(int count) {
        const int columns = count > 8 ? 3 : 2;
        const int rows = (count + columns - 1) / columns;
        const int spare = rows * columns - count;
        set_stretches({3 * columns, 5, 5, columns > 2 ? 5 : 0}, {1, 1, 1, rows > 3 ? 1 : 0});
        move_card(map_, 2, 0, rows - 2, 1);
        for (int feature = 0; feature < std::ssize(plots_); ++feature) {
            const int cell = feature == 0 ? 0 : feature + spare;
            if (feature < count)
                move_card(plots_[feature], cell / columns, 1 + cell % columns, 1, feature == 0 ? 1 + spare : 1);
            plots_[feature]->parentWidget()->setVisible(feature < count);
        }
    }

    void show_report() override {
        const ModelReport& report = *state_.report();
        const auto inputs = widgets::inputs_of(report.model.features());
        rules_->set_rules(report.rules, inputs, tr("p(complex)"));
        map_->set_report(report);
        arrange_plots(static_cast<int>(inputs.size()));
        for (std::size_t feature = 0; feature < inputs.size(); ++feature) {
            plots_[feature]->set_input(inputs[feature], feature, report.rules, report.usable.features,
                                       report.usable.labels);
        }
    }

    void show_chosen() override {
        const std::vector<float> features = state_.current_features();
        for (std::size_t feature = 0; feature < plots_.size(); ++feature) {
            plots_[feature]->set_value(feature < features.size() ? features[feature] : undefined);
        }
        rules_->set_firing(features.empty() ? ml::Matrix().values()
                                            : tsk().firing(ml::Matrix::of_row(features)).values());
        map_->set_features(features);
        Document& document = state_.document();
        note_->setText(features.empty()
                           ? tr("Shares and histograms are of simulated sources.")
                           : tr("Firing and marks are for %1.")
                                 .arg(QString::fromStdString(document.survey().name(*document.selection().current()))));
    }

    widgets::RuleList* rules_;
    widgets::RuleMap* map_;
    QLabel* note_;
    std::array<widgets::MembershipPlot*, faraday::vetting_feature_count> plots_{};
};

}  // namespace

QWidget* make_rules_page(ModelState& state) { return new RulesPage(state); }

}  // namespace verdet::gui
