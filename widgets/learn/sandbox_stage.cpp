#include "widgets/learn/sandbox_stage.h"

#include <QStackedLayout>

#include "widgets/explain/feature_picture.h"
#include "widgets/learn/sandbox_plots.h"
#include "widgets/learn/screen_editor.h"
#include "widgets/model/membership_plot.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

using Aside = Lesson::Aside;

constexpr auto lesson_feature = static_cast<std::size_t>(faraday::Clue::second_peak);

SandboxStage::SandboxStage(QWidget* parent)
    : QWidget(parent),
      editor_(new ScreenEditor),
      fdf_(new ObservedFdfPlot(ObservedFdfPlot::Stage::dirty)),
      cleaned_(new ObservedFdfPlot(ObservedFdfPlot::Stage::cleaned)),
      true_spectrum_(new TrueSpectrumPlot),
      spectrum_(new ObservedSpectrumPlot),
      rmsf_(new SandboxRmsfPlot),
      transport_(new FeaturePicture),
      memberships_(new MembershipPlot),
      rules_(new RuleList),
      turns_(new TurnsPlot) {
    editor_->link_x(fdf_);
    transport_->set_title(tr("Shovelling the FDF"));
    memberships_->set_title(tr("Memberships"));
    memberships_->set_placeholder(tr("Simulating sources in this band…"));
    memberships_->set_drag(Plot::Drag::pan);
    rules_->set_compact(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(space::s);
    const auto add_card = [grid](int row, int column, std::initializer_list<QWidget*> views) {
        auto* card = new Card;
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* stack = new QStackedLayout;
        card->body()->addLayout(stack, 1);
        for (QWidget* view : views) stack->addWidget(view);
        grid->addWidget(card, row, column);
        return stack;
    };
    add_card(0, 0, {editor_});
    add_card(1, 0, {fdf_});
    upper_ = add_card(0, 1, {true_spectrum_, memberships_});
    lower_ = add_card(1, 1, {spectrum_, rmsf_, transport_, rules_, turns_, cleaned_});  // In the order of Aside.
}

void SandboxStage::set_aside(Aside aside) {
    aside_ = aside;
    upper_->setCurrentIndex(aside == Aside::rules ? 1 : 0);
    lower_->setCurrentIndex(static_cast<int>(aside));
    for (Plot* plot : findChildren<Plot*>()) plot->reset_view();
}

void SandboxStage::set_rules(const Reference& reference) {
    const auto inputs = inputs_of(faraday::FeatureSet::clues);
    memberships_->set_input(inputs[lesson_feature], lesson_feature, reference.rules(), reference.examples().features);
    rules_->set_rules(reference.rules(), inputs, tr("p(complex)"));
}

void SandboxStage::show_view(const std::shared_ptr<const SandboxView>& view) {
    const Examination& examined = view->evidence.examined;
    fdf_->show_view(view);
    if (aside_ != Aside::rules) true_spectrum_->show_sandbox(view->sandbox);
    switch (aside_) {
    case Aside::spectra: return spectrum_->show_view(view);
    case Aside::rmsf: return rmsf_->show_view(view);
    case Aside::transport:
        return transport_->show_feature(examined.inspection, faraday::FeatureSet::paper,
                                        static_cast<std::size_t>(faraday::PaperFeature::transport_distance));
    case Aside::turns: return turns_->show_view(*view);
    case Aside::clean: return cleaned_->show_view(view);
    case Aside::rules:
        memberships_->set_value(view->measurement().vetting_features[lesson_feature]);
        rules_->set_firing(rule_firing(examined));
    }
}

}  // namespace verdet::widgets
