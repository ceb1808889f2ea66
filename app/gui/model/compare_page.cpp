#include "app/gui/model/compare_page.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include "app/gui/model/model_chooser.h"
#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"
#include "widgets/model/source_scatter.h"
#include "widgets/model/text_table.h"
#include "widgets/plot/confusion_plot.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {

ComparePage::ComparePage(ModelState& state)
    : state_(state),
      job_(state.document().jobs()),
      second_(new ModelChooser(state, tr("The second model"), tr("The second classifier"))),
      stack_(new QStackedWidget),
      empty_(new widgets::EmptyState("model", {}, {})),
      scatter_(
          new widgets::SourceScatter(tr("Log-odds of complexity, clipped to ±%1").arg(Comparison::surest_log_odds))),
      verdicts_(new widgets::ConfusionPlot(tr("Verdicts"))),
      list_(new widgets::TextTable(tr("Disagreements"))),
      list_card_(new widgets::Card({}, list_)),
      select_all_(new QPushButton(tr("Select All"))) {
    second_->show_choice(state.model_in_use(), state.kind() == ml::Kind::xgb ? ml::Kind::lr : ml::Kind::xgb);
    auto* header = new QHBoxLayout;
    header->addSpacing(widgets::space::xs);
    header->addWidget(widgets::make_label(tr("Compare the model in use with")));
    header->addWidget(second_);
    header->addStretch();
    stack_->addWidget(empty_);
    stack_->addWidget(make_views());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(widgets::space::s);
    column->addLayout(header);
    column->addWidget(stack_, 1);

    Document* document = &state.document();
    connect(second_, &ModelChooser::model_chosen, this, [this] { compare_with(second_->model()); });
    connect(second_, &ModelChooser::kind_chosen, this, &ComparePage::forget_second);
    connect(&document->run(), &Run::results_changed, this, &ComparePage::forget_second);
    connect(document, &Document::blind_changed, this, &ComparePage::compare);
    connect(document, &Document::thresholds_changed, this, &ComparePage::compare);
    connect(&document->selection(), &Selection::current_changed, this, &ComparePage::show_chosen);
    connect(&document->selection(), &Selection::changed, this, &ComparePage::show_chosen);
    connect(&job_, &Job::cancelled, this,
            [this] { show_empty(tr("The comparison was cancelled"), tr("Choose a second model to start again.")); });
}

QWidget* ComparePage::make_views() {
    scatter_->setObjectName("comparison");
    scatter_->set_namer([this](std::size_t source) { return state_.source_text(source); });
    scatter_->set_background([this] {
        const std::array<double, 2> ends{-Comparison::surest_log_odds, Comparison::surest_log_odds};
        scatter_->add_line({}, ends, ends, {.ink = widgets::Ink::masked, .width = 1});
        const double cut = ml::logit(state_.document().thresholds().complex_p);
        scatter_->add_level({}, cut, {.ink = widgets::Ink::muted, .width = 1, .dash = Qt::DashLine});
        scatter_->add_marker(tr("Threshold"), cut, {.ink = widgets::Ink::muted, .width = 1, .dash = Qt::DashLine});
    });
    verdicts_->setObjectName("verdicts");
    list_->set_headings({{tr("Source")}, {tr("S/N")}, {tr("In use")}, {tr("Second")}});
    list_card_->add_tool(select_all_);
    select_all_->setToolTip(tr("Select every source on which the two disagree"));

    connect(scatter_, &widgets::SourceScatter::picked, &state_, &ModelState::select);
    connect(verdicts_, &widgets::ConfusionPlot::cell_chosen, this,
            [this](int row, int column, Qt::KeyboardModifiers modifiers) {
                state_.select(comparison_->table.at(row, column), modifiers);
            });
    connect(list_, &widgets::TextTable::row_chosen, this,
            [this](int row) { state_.select({comparison_->widest[row].source}); });
    connect(select_all_, &QPushButton::clicked, this, [this] { state_.select(comparison_->differing); });

    auto* views = new QWidget;
    auto* grid = new QGridLayout(views);
    grid->setContentsMargins({});
    grid->setSpacing(widgets::space::s);
    grid->addWidget(new widgets::Card({}, scatter_), 0, 0, 2, 1);
    grid->addWidget(new widgets::Card({}, verdicts_), 0, 1);
    grid->addWidget(list_card_, 1, 1);
    for (const int index : {0, 1}) {
        grid->setColumnStretch(index, 1);
        grid->setRowStretch(index, 2 + index);
    }
    return views;
}

void ComparePage::compare_with(std::size_t model) {
    second_->show_choice(model, Method{state_.models()[model].choice}.kind());
    forget_second();
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    if (stale_) return compare();
    show_chosen();
}

void ComparePage::show_empty(const QString& title, const QString& advice) {
    comparison_ = nullptr;
    empty_->set_text(title, advice);
    stack_->setCurrentWidget(empty_);
}

void ComparePage::forget_second() {
    second_results_.reset();
    compare();
}

void ComparePage::compare() {
    Document& document = state_.document();
    job_.cancel();
    stale_ = !isVisible();
    if (stale_) return;
    if (document.blind() || document.survey().size() == 0)
        return show_empty(tr("Nothing to compare"), state_.no_sources_text());
    if (!document.results().complete()) {
        return show_empty(tr("Nothing to compare yet"),
                          tr("The comparison starts once every open source is classified."));
    }
    if (!second_results_) show_empty(tr("Comparing…"), tr("The second model is classifying the open sources."));

    const Method other{state_.models()[second_->model()].choice, second_->kind(), document.method().settings};
    const auto work = [known = second_results_, open = document.open_survey(), other](const Control& control) mutable {
        const Results results = open.results();
        if (!known) {
            open.set_method(other);
            open.classify(control);
        }
        const Results second = known.value_or(open.results());
        return std::pair(second, std::make_shared<const Comparison>(results, second, open.setup().thresholds, control));
    };
    job_.start(second_results_ ? QString() : tr("Comparing"), work, [this](auto found) {
        std::tie(second_results_, comparison_) = std::move(found);
        show_comparison();
    });
}

void ComparePage::show_comparison() {
    const auto name = [this](std::size_t model, ml::Kind kind) {
        return QString("%1, %2").arg(state_.models()[model].label, widgets::short_label_of(kind));
    };
    const QString first = name(state_.model_in_use(), state_.kind());
    const QString second = name(second_->model(), second_->kind());
    scatter_->set_labels(tr("In use: %1").arg(first), tr("Second: %1").arg(second));
    scatter_->set_points({comparison_, &comparison_->points});
    verdicts_->set_labels(tr("In use"), tr("Second"));
    verdicts_->set_counts(widgets::scored_verdict_labels(), widgets::scored_verdict_labels(),
                          comparison_->table.counts());

    const std::size_t differing = comparison_->differing.size();
    const QString title = differing == 0 ? tr("They agree on every source")
                          : differing > comparison_->widest.size()
                              ? tr("They disagree on %1 of %2 sources; these are the widest gaps")
                              : tr("They disagree on %1 of %2 sources");
    list_card_->set_title(
        differing == 0 ? title : title.arg(format_count(differing), format_count(comparison_->points.sources.size())));
    select_all_->setEnabled(differing > 0);
    list_->clear();
    for (const Comparison::Disagreement& each : comparison_->widest) {
        const auto verdict = [&](std::size_t side) {
            return QString("%1  %2").arg(label_of(each.verdicts[side]), format_probability(each.probabilities[side]));
        };
        list_->add_row({QString::fromStdString(each.name), format_number(each.snr), verdict(0), verdict(1)});
    }
    stack_->setCurrentIndex(1);
    show_chosen();
}

void ComparePage::show_chosen() {
    if (!comparison_ || !isVisible()) return;
    Document& document = state_.document();
    scatter_->set_chosen(document.selection().shared(), document.selection().current());
    const auto& listed = comparison_->widest;
    const auto found =
        std::ranges::find_if(listed, [&](const auto& each) { return each.source == document.selection().current(); });
    list_->mark_row(found == listed.end() ? -1 : static_cast<int>(found - listed.begin()));
}

}  // namespace verdet::gui
