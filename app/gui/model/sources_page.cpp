#include <QComboBox>

#include "app/gui/model/model_page.h"
#include "app/gui/model/pages.h"
#include "widgets/model/feature_plots.h"
#include "widgets/model/pca_plot.h"
#include "widgets/model/performance_plots.h"
#include "widgets/plot/confusion_plot.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

class SourcesPage : public ModelPage {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::SourcesPage)
public:
    explicit SourcesPage(ModelState& state)
        : ModelPage(state),
          pca_(place("pca", new widgets::PcaPlot, 0, 0, 2)),
          loadings_(place("loadings", new widgets::Plot, 0, 1)),
          share_(place("complex_share", new widgets::Plot, 0, 2)),
          agreement_(new widgets::ConfusionPlot({})),
          opinions_(new QComboBox) {
        agreement_->setObjectName("agreement");
        agreement_->setAccessibleName(tr("Verdicts on the open sources, against a second opinion"));
        opinions_->setAccessibleName(tr("Second opinion"));
        opinions_->setToolTip(tr("What the model's verdicts are set against"));
        opinions_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        place("agreement_card",
              new widgets::Card(tr("Verdicts on the open sources, against a second opinion"), agreement_), 1, 1, 1, 2)
            ->add_tool(opinions_);
        set_stretches({50, 22, 28}, {3, 2});

        pca_->set_namer([this](std::size_t source) { return state_.source_text(source); });
        connect(&state.document(), &Document::catalogue_changed, this, &SourcesPage::show_share);
        connect(pca_, &widgets::PcaPlot::picked, &state, &ModelState::select);
        connect(opinions_, &QComboBox::activated, this, [this](int index) {
            wanted_opinion_ = state_.sources()->opinions[index].opinion;
            show_agreement();
        });
        connect(agreement_, &widgets::ConfusionPlot::cell_chosen, this,
                [this](int row, int column, Qt::KeyboardModifiers modifiers) {
                    if (const auto* second = opinion()) state_.select(second->table.at(row, column), modifiers);
                });
        connect(share_, &widgets::Plot::clicked, this,
                [this](QPointF position) { state_.set_threshold(position.x()); });
    }

private:
    const OpenSources::SecondOpinion* opinion() const {
        if (!state_.sources() || state_.sources()->opinions.empty()) return nullptr;
        const auto& opinions = state_.sources()->opinions;
        const auto found = std::ranges::find(opinions, wanted_opinion_, &OpenSources::SecondOpinion::opinion);
        return found == opinions.end() ? &opinions.front() : &*found;
    }

    void show_report() override { widgets::show_loadings(*loadings_, *state_.report()); }

    void show_sources() override {
        const auto& sources = state_.sources();
        pca_->set_report(state_.report(), {sources, sources ? &sources->points : nullptr});
        show_share();
        show_agreement();
    }

    void show_share() {
        Document& document = state_.document();
        const auto& joined = document.open_survey().catalogue();
        share_->set_placeholder(state_.no_sources_text());
        widgets::show_complex_share(*share_, state_.sources().get(), document.thresholds().complex_p,
                                    joined ? formats::published_complex_share(joined->catalogue) : undefined);
    }

    void show_agreement() {
        const auto* second = opinion();
        opinions_->clear();
        opinions_->setVisible(second != nullptr);
        agreement_->set_placeholder(state_.no_sources_text());
        if (!second) return agreement_->set_counts({}, {}, {});
        for (const auto& each : state_.sources()->opinions) opinions_->addItem(widgets::label_of(each.opinion));
        opinions_->setCurrentText(widgets::label_of(second->opinion));
        agreement_->set_labels(tr("The model's verdict"), widgets::label_of(second->opinion));
        agreement_->set_counts({label_of(Verdict::simple), label_of(Verdict::complex)},
                               widgets::scored_verdict_labels(), second->table.counts());
    }

    void show_chosen() override {
        pca_->set_chosen(state_.document().selection().shared(), state_.document().selection().current());
    }

    widgets::PcaPlot* pca_;
    widgets::Plot* loadings_;
    widgets::Plot* share_;
    widgets::ConfusionPlot* agreement_;
    QComboBox* opinions_;
    OpenSources::Opinion wanted_opinion_ = OpenSources::Opinion::truth;
};

}  // namespace

QWidget* make_sources_page(ModelState& state) { return new SourcesPage(state); }

}  // namespace verdet::gui
