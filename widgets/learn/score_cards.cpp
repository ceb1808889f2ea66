#include "widgets/learn/score_cards.h"

#include <QBoxLayout>
#include <QComboBox>

#include "core/explain/numbers.h"
#include "core/table/numbers.h"
#include "widgets/explain/bar_list.h"
#include "widgets/explain/text_page.h"
#include "widgets/explain/verdict_line.h"

namespace verdet::widgets {

ScoreCard::ScoreCard(QWidget* parent)
    : Card({}, nullptr, parent),
      verdict_(new VerdictLine),
      probabilities_(new BarList(2, format_probability(1))),
      reason_(new TextPage(tr("Why this verdict"))) {
    const Thresholds thresholds;
    probabilities_->set_ticks({thresholds.simple_p, thresholds.complex_p});
    probabilities_->setAccessibleName(tr("Probability of complexity"));
    body()->setSpacing(space::xs);
    body()->addWidget(verdict_);
    body()->addWidget(probabilities_);
    body()->addWidget(reason_, 1);
}

void ScoreCard::set_brief(bool brief) { reason_->setHidden(brief); }

void ScoreCard::show_view(const SandboxView& view) {
    const Explanation& explanation = view.evidence.explanation;
    verdict_->show_verdict(explanation.verdict, view.sandbox.truth());
    const QString paper = tr("Paper's model");
    probabilities_->set_rows(
        {BarList::probability_row(tr("Evidence model"), explanation.p_complex, explanation.verdict),
         view.paper ? BarList::probability_row(paper, view.paper_p_complex(), view.paper->explanation.verdict)
                    : BarList::Row{.name = paper, .value = tr("training for this band…")}});
    reason_->set_paragraphs({{explanation.summary.front(), TextPage::Kind::muted}});
}

FeatureCard::FeatureCard(QWidget* parent)
    : Card(tr("Features"), nullptr, parent),
      sets_(new QComboBox),
      features_(new BarList(faraday::clue_count, "0.00 rad m⁻²")) {
    sets_->addItem(tr("Paper's"));
    sets_->addItem(tr("Clues"));
    sets_->setAccessibleName(tr("Whose features are shown"));
    sets_->setToolTip(sets_->accessibleName());
    add_tool(sets_);
    features_->set_ticks({0.5});
    features_->setAccessibleName(tr("Features"));
    body()->setSpacing(space::xs);
    body()->addWidget(features_);
    body()->addStretch();
    connect(sets_, &QComboBox::currentIndexChanged, this, &FeatureCard::refresh);
}

void FeatureCard::choose(faraday::FeatureSet set) { sets_->setCurrentIndex(set == faraday::FeatureSet::paper ? 0 : 1); }

void FeatureCard::show_view(std::shared_ptr<const SandboxView> view) {
    view_ = std::move(view);
    refresh();
}

void FeatureCard::refresh() {
    if (!view_) return;
    const auto set = sets_->currentIndex() == 0 ? faraday::FeatureSet::paper : faraday::FeatureSet::clues;
    const Explained* judged = set == faraday::FeatureSet::clues ? &view_->evidence
                              : view_->paper                    ? &*view_->paper
                                                                : nullptr;
    std::vector<BarList::Row> rows;
    for (const FeatureInfo& feature : features_of(set)) {
        rows.push_back({.name = feature.label(), .value = format_number(undefined), .tooltip = feature.definition()});
    }
    for (std::size_t k = 0; judged && k < judged->explanation.contributions.size(); ++k) {
        const Contribution& contribution = judged->explanation.contributions[k];
        BarList::Row& row = rows[k];
        row.value = contribution.quantity_text();
        row.tooltip += '\n' + tr("It adds %1 to the log-odds: left is toward simple, right toward complex.")
                                  .arg(signed_text(contribution.log_odds, 0.5));
        row.from = 0.5;
        row.to = 0.5 + std::tanh(contribution.log_odds / 5) / 2;
        row.ink = contribution.log_odds > 0 ? Ink::complex : Ink::simple;
    }
    features_->set_rows(std::move(rows));
}

}  // namespace verdet::widgets
