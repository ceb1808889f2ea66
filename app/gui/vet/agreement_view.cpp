#include "app/gui/vet/agreement_view.h"

#include "app/gui/vet/selection_bar.h"
#include "core/table/numbers.h"
#include "widgets/plot/confusion_plot.h"
#include "widgets/theme/panels.h"
#include "widgets/vet/label_style.h"

namespace verdet::gui {

AgreementView::AgreementView(Shell& shell, Filtering& filtering)
    : shell_(shell),
      others_(new QComboBox),
      remove_(new QPushButton(tr("Remove"))),
      summary_(widgets::make_label()),
      states_(new QStackedWidget),
      empty_(new widgets::EmptyState("check", {}, {})),
      matrix_(new widgets::ConfusionPlot({})) {
    others_->setAccessibleName(tr("Compare your labels with"));
    others_->setToolTip(others_->accessibleName());
    others_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    remove_->setToolTip(tr("Take this colleague's labels out of the project"));
    auto* add = new QPushButton(tr("Import Labels…"));
    add->setToolTip(tr("Compare with a colleague's project or table"));
    auto* controls = new QHBoxLayout;
    controls->addWidget(others_, 1);
    controls->addWidget(remove_);
    controls->addWidget(add);

    matrix_->setObjectName("agreement");
    matrix_->setAccessibleName(tr("Agreement matrix"));
    summary_->setObjectName("agreement_summary");
    summary_->setWordWrap(true);
    auto* filled = new QWidget;
    auto* parts = new QVBoxLayout(filled);
    parts->setContentsMargins({});
    parts->addWidget(summary_);
    parts->addWidget(matrix_, 1);
    parts->addWidget(make_selection_bar(document_, filtering, tr("Click a cell to select its sources.")));
    states_->addWidget(empty_);
    states_->addWidget(filled);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(widgets::space::s, widgets::space::xs, widgets::space::s, widgets::space::s);
    layout->addLayout(controls);
    layout->addWidget(states_, 1);

    connect(add, &QPushButton::clicked, &shell, &Shell::ask_for_labels);
    connect(remove_, &QPushButton::clicked, this, [this] {
        const Placed nothing{document_.ledger().colleagues.at(others_->currentIndex() - 1).colleague, {}, {}};
        project_.change([&](Project& project) { project.set_colleague(nothing); });
    });
    connect(matrix_, &widgets::ConfusionPlot::cell_chosen, this,
            [this](int row, int column) { document_.selection().select(agreement_.rows(row, column)); });
    connect(others_, &QComboBox::activated, this, &AgreementView::refresh);
    connect(&document_, &Document::table_changed, this, &AgreementView::refresh);
    connect(&document_, &Document::blind_changed, this, &AgreementView::refresh);
}

void AgreementView::compare_with(const QString& column) {
    list_others();
    others_->setCurrentIndex(others_->findData(column));
    refresh();
}

void AgreementView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void AgreementView::list_others() {
    const QVariant chosen = others_->currentData();
    others_->clear();
    others_->addItem(tr("You and the model"), "verdict");
    for (const Placed& placed : document_.ledger().colleagues) {
        others_->addItem(tr("You and %1").arg(QString::fromStdString(placed.colleague)),
                         QString::fromStdString(label_column_of(placed.colleague)));
    }
    others_->setCurrentIndex(std::max(0, others_->findData(chosen)));
}

void AgreementView::refresh() {
    if (!isVisible()) return;
    list_others();
    const bool with_model = others_->currentIndex() == 0;
    remove_->setVisible(!with_model);
    const Ledger& ledger = document_.ledger();
    const Sources labelled = ledger.own.records.rows();
    agreement_ = agreement_with(others_->currentData().toString().toStdString(), document_.table(), labelled,
                                ledger.vocabulary());
    if (document_.blind() || std::ranges::all_of(agreement_.cells, &Sources::empty)) {
        empty_->set_text(document_.blind() ? tr("Hidden in blind mode") : tr("Nothing to compare yet"),
                         document_.blind() ? tr("Leave blind mode with Ctrl+B to see how you agree.")
                                           : tr("Label some sources with the keys S, C, U and B."));
        states_->setCurrentIndex(0);
        return;
    }
    QStringList labels, verdicts;
    for (const widgets::LabelStyle& style : widgets::label_styles()) labels << style.title;
    for (const Verdict verdict : all_verdicts) verdicts << label_of(verdict);
    std::vector<std::size_t> counts(agreement_.cells.size());
    std::ranges::transform(agreement_.cells, counts.begin(), &Sources::size);
    matrix_->set_labels(
        with_model ? tr("Verdict") : QString::fromStdString(ledger.colleagues[others_->currentIndex() - 1].colleague),
        tr("Your label"));
    matrix_->set_counts(labels, with_model ? verdicts : labels, counts);
    summary_->setText(agreement_.decided() == 0
                          ? tr("No source is simple or complex to both of you yet.")
                          : tr("Where both say simple or complex, you agree on %1 of %2. Cohen's κ: %3. This holds for "
                               "the sources that you chose to label, not for the survey.")
                                .arg(format_percent(agreement_.share()), format_count(agreement_.decided()),
                                     format_fixed(agreement_.kappa(), 2)));
    states_->setCurrentIndex(1);
}

}  // namespace verdet::gui
