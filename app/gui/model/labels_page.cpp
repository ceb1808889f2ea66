#include "app/gui/model/labels_page.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "app/gui/document/shell.h"
#include "app/gui/model/adoption.h"
#include "core/explain/numbers.h"
#include "widgets/explain/bar_list.h"
#include "widgets/explain/text_page.h"
#include "widgets/model/feature_plots.h"
#include "widgets/model/membership_plot.h"
#include "widgets/model/text_table.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {

LabelsPage::LabelsPage(ModelState& state)
    : state_(state),
      job_(state.document().jobs()),
      invitation_(new widgets::EmptyState("tag", {}, {})),
      start_(invitation_->add_button(tr("Learn from My Labels"))),
      vet_(new QPushButton(tr("Vet These"))),
      adoption_(make_adoption_buttons(state, model_)),
      summary_(new widgets::TextPage(tr("What was learnt"))),
      agreement_(new widgets::BarList(2, format_percent(1))),
      weights_(new widgets::Plot),
      features_(new QComboBox),
      curves_(new widgets::MembershipPlot),
      suggestions_(new widgets::TextTable(tr("Label these next"))) {
    auto* result = new QWidget;
    auto* grid = new QGridLayout(result);
    grid->setContentsMargins({});
    grid->setSpacing(widgets::space::s);
    const auto place = [grid](QWidget* card, int row, int column, int rows) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(card, row, column, rows, 1);
        grid->setColumnStretch(column, column == 2 ? 7 : 5);
        grid->setRowStretch(row, 1);
    };
    place(make_summary_card(), 0, 0, 2);
    place(new widgets::Card({}, weights_), 0, 1, 2);
    place(make_curves_card(), 0, 2, 1);
    place(make_suggestions_card(), 1, 2, 1);
    addWidget(invitation_);
    addWidget(result);

    Document* document = &state.document();
    connect(start_, &QPushButton::clicked, this, &LabelsPage::learn);
    connect(&job_, &Job::cancelled, this, &LabelsPage::refresh);
    connect(&job_, &Job::failed, this, [this](const QString& why) {
        failure_ = why;
        refresh();
    });
    connect(&document->project(), &ProjectKeeper::changed, this, &LabelsPage::refresh);
    connect(document, &Document::blind_changed, this, &LabelsPage::refresh);
    connect(&state, &ModelState::models_changed, this, &LabelsPage::refresh);
    connect(document, &Document::survey_changed, this, [this] {
        job_.cancel();
        learnt_ = nullptr;
        failure_.clear();
        refresh();
    });
    refresh();
}

QWidget* LabelsPage::make_summary_card() {
    auto* card = new widgets::Card(tr("Agreement with your labels"));
    auto* again = new QPushButton(tr("Learn Again"));
    again->setToolTip(tr("Start from the built-in model, with your labels as they are now"));
    connect(again, &QPushButton::clicked, this, &LabelsPage::learn);
    agreement_->setAccessibleName(tr("Agreement with your labels"));
    auto* buttons = new QGridLayout;
    buttons->addWidget(again, 0, 0);
    for (int place = 1; QPushButton* button : adoption_) {
        buttons->addWidget(button, place / 2, place % 2);
        ++place;
    }
    card->body()->addWidget(agreement_);
    card->body()->addWidget(summary_, 1);
    card->body()->addLayout(buttons);
    return card;
}

QWidget* LabelsPage::make_curves_card() {
    auto* card = new widgets::Card(tr("Memberships (pale: built in)"), curves_);
    features_->setAccessibleName(tr("The feature whose curves are shown"));
    features_->setToolTip(tr("Those that moved most come first"));
    features_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    card->add_tool(features_);
    curves_->set_drag(widgets::Plot::Drag::pan);
    connect(features_, &QComboBox::activated, this, &LabelsPage::show_curves);
    return card;
}

QWidget* LabelsPage::make_suggestions_card() {
    auto* card = new widgets::Card(tr("Label these next: they would teach it most"), suggestions_);
    suggestions_->set_headings({{tr("Source")},
                                {tr("S/N")},
                                {tr("Departure")},
                                {tr("Built in"), tr("The probability of complexity.")},
                                {tr("Learnt"), tr("The probability of complexity.")}});
    vet_->setToolTip(tr("List only these sources in Vet"));
    card->add_tool(vet_);
    connect(suggestions_, &widgets::TextTable::row_chosen, this,
            [this](int row) { state_.select({learnt_->suggestions[row].source}); });
    connect(vet_, &QPushButton::clicked, this, [this] {
        Sources sources;
        for (const auto& suggestion : learnt_->suggestions) sources.push_back(suggestion.source);
        state_.document().selection().select(std::move(sources));
        state_.shell().show_workspace("vet");
        emit state_.shell().only_selection_wanted();
    });
    return card;
}

std::size_t LabelsPage::usable_labels() const { return state_.document().ledger().own.records.decided(); }

void LabelsPage::refresh() {
    const bool blind = state_.document().blind();
    const bool shows_result = learnt_ && !blind && !job_.running();
    setCurrentIndex(shows_result ? 1 : 0);
    if (shows_result) return show_summary();

    start_->setVisible(!blind && !job_.running() && usable_labels() > 0);
    if (blind) {
        invitation_->set_text(tr("Hidden in blind mode"), state_.no_sources_text());
    } else if (job_.running()) {
        invitation_->set_text(tr("Learning…"), tr("Each fifth of your labels is predicted from the rest."));
    } else if (!failure_.isEmpty()) {
        invitation_->set_text(tr("Nothing was learnt"), failure_);
    } else {
        invitation_->set_text(tr("Teach the model what you mean by complex"),
                              usable_labels() == 0
                                  ? tr("First label some sources simple or complex in Vet, with the keys S and C.")
                                  : tr("Labels of simple or complex so far: %1. The built-in model moves only as far "
                                       "as they justify, and no verdict changes until you adopt it.")
                                        .arg(format_count(usable_labels())));
    }
}

void LabelsPage::learn() {
    if (state_.document().blind() || usable_labels() == 0) return;
    const auto work = [open = state_.document().open_survey()](const Control& control) {
        return learn_from_labels(open, open.ledger().own.records, {}, control);
    };
    failure_.clear();
    learnt_ = nullptr;
    setFocus();  // The button is about to go, and would pass the focus to the status bar.
    job_.start(tr("Training"), work, [this](std::optional<LabelLearning> learnt) { accept(std::move(learnt)); });
    refresh();
}

void LabelsPage::accept(std::optional<LabelLearning> learnt) {
    if (!learnt) {
        failure_ = tr("None of the sources that you labelled simple or complex has a probability.");
        return refresh();
    }
    if (learnt->history().moved) model_ = state_.add_model(ModelChoice(learnt->model));
    learnt_ = std::make_shared<const LabelLearning>(std::move(*learnt));
    widgets::show_weight_changes(*weights_, *learnt_);

    const auto inputs = widgets::inputs_of(learnt_->model.features());
    std::vector<std::pair<double, int>> shifts;
    shifts.reserve(inputs.size());
    for (int feature = 0; feature < std::ssize(inputs); ++feature)
        shifts.emplace_back(-learnt_->membership_shift(feature), feature);
    std::ranges::sort(shifts);
    features_->clear();
    for (const auto& [minus_shift, feature] : shifts) {
        features_->addItem(
            feature < static_cast<int>(faraday::clue_count)
                ? tr("%1: moved by %2").arg(inputs[feature].label, format_fixed(std::abs(minus_shift), 2))
                : tr("%1: new").arg(inputs[feature].label),
            feature);
    }
    show_curves();

    suggestions_->clear();
    for (const auto& each : learnt_->suggestions) {
        suggestions_->add_row({QString::fromStdString(each.name), format_number(each.snr), percent_text(each.departure),
                               format_probability(each.p_before), format_probability(each.p_after)});
    }
    vet_->setEnabled(!learnt_->suggestions.empty());
    refresh();
}

void LabelsPage::show_summary() {
    using Kind = widgets::TextPage::Kind;
    const LabelHistory& history = learnt_->history();
    const auto row = [](const QString& name, double share, widgets::Ink ink) {
        return widgets::BarList::Row{.name = name, .value = format_percent(share), .from = 0, .to = share, .ink = ink};
    };
    agreement_->set_rows({row(tr("Built in"), history.agreement_before, widgets::Ink::masked),
                          row(tr("Learnt"), history.agreement_after, widgets::Ink::accent)});

    const bool in_use = history.moved && state_.model_in_use() == model_;
    std::vector<widgets::TextPage::Paragraph> paragraphs{
        {!history.moved ? tr("Your labels give no firm reason to move, so the built-in model stands.")
         : in_use       ? tr("The model has moved toward your labels, and is in use.")
                        : tr("The model has moved toward your labels. No verdict changes until you use it."),
         Kind::lead},
        {tr("It learnt from %1 labels: %2 simple and %3 complex. Each was predicted without itself, by "
            "cross-validation.")
             .arg(format_count(history.count()), format_count(history.simple), format_count(history.complex))}};
    if (learnt_->left_out > 0)
        paragraphs.push_back({tr("Left out as unsure, bad or undetected: %1.").arg(format_count(learnt_->left_out))});
    if (history.with_kind > 0) {
        paragraphs.push_back({tr("The model names the same kind as you for %1 of the %2 labels that have one.")
                                  .arg(format_count(history.same_kind), format_count(history.with_kind))});
    }
    paragraphs.push_back({tr("You chose which sources to label, so these figures are not the survey's accuracy, nor "
                             "its share of complex sources."),
                          Kind::muted});
    summary_->set_paragraphs(std::move(paragraphs));
    for (QPushButton* button : adoption_) button->setEnabled(history.moved);
    adoption_.back()->setEnabled(history.moved && !in_use);
}

void LabelsPage::show_curves() {
    const std::size_t feature = features_->currentData().toUInt();
    curves_->set_input(widgets::inputs_of(faraday::FeatureSet::vetting)[feature], feature, learnt_->rules_after,
                       learnt_->examples);
    if (feature < faraday::clue_count) curves_->set_earlier(feature, learnt_->rules_before);
}

}  // namespace verdet::gui
