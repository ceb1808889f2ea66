#include "widgets/vet/fit_ranking.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include "core/analysis/fit_request.h"
#include "core/table/numbers.h"
#include "widgets/theme/symbols.h"
#include "widgets/vet/fit_words.h"

namespace verdet::widgets {
namespace {

/// Words in the first column, and numbers in the rest.
QTreeWidget* make_fit_list(const QString& name, const QStringList& headings) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setMinimumHeight(80);
    list->setFont(font(Type::caption));
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int k = 1; k < headings.size(); ++k)
        list->headerItem()->setTextAlignment(k, Qt::AlignRight | Qt::AlignVCenter);
    return list;
}

QTreeWidgetItem* add_fit_row(QTreeWidget* list, const QStringList& cells) {
    auto* item = new QTreeWidgetItem(list, cells);
    item->setSizeHint(0, {0, 18});
    item->setToolTip(0, rich_text(cells.front()));
    for (int k = 1; k < cells.size(); ++k) item->setTextAlignment(k, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

}  // namespace

FitRanking::FitRanking(QWidget* parent)
    : Card(tr("QU fits"), nullptr, parent),
      models_(make_fit_list(tr("QU fits"), {tr("Model"), tr("ΔBIC"), tr("Δln Z"), tr("P"), tr("χ²/ν")})),
      parameters_(make_fit_list(tr("Parameters of the fit"), {tr("Parameter"), tr("Value")})),
      warning_(make_label({}, Type::caption, Ink::warning)),
      remark_(make_label({}, Type::caption, Ink::muted)) {
    const QStringList meanings{
        tr("The Bayesian information criterion, less the best model's. Over 10 rules a model out."),
        tr("The logarithm of the evidence, less the best model's. Below −5 rules a model out."),
        tr("The model's probability, among these."), tr("χ² for each degree of freedom: near 1 for a good fit.")};
    for (int k = 0; k < meanings.size(); ++k) models_->headerItem()->setToolTip(k + 1, rich_text(meanings[k]));
    parameters_->setSelectionMode(QAbstractItemView::NoSelection);
    warning_->setObjectName("fit_warning");
    remark_->setObjectName("fit_remark");
    body()->addWidget(models_, 1);
    body()->addWidget(warning_);
    body()->addWidget(parameters_, 1);
    body()->addWidget(remark_);
    for (QLabel* label : {warning_, remark_}) label->setWordWrap(true);
    set_fits({});
    set_remark({});
    connect(models_, &QTreeWidget::currentItemChanged, this, [this] {
        show_parameters();
        emit choice_changed();
    });
}

void FitRanking::set_fits(std::vector<faraday::QuFit> fits, const std::string& wanted) {
    const QSignalBlocker quiet(models_);
    fits_ = std::move(fits);
    models_->clear();
    const bool sampled = !fits_.empty() && fits_.front().posterior;
    for (const int column : {1, 2, 3}) models_->setColumnHidden(column, sampled == (column == 1));
    const auto difference = [](double value) { return format_fixed(value, std::abs(value) < 100 ? 1 : 0); };
    for (const faraday::QuFit& fit : fits_) {
        const QString name = QString::fromStdString(fit.model.name);
        QTreeWidgetItem* row = add_fit_row(
            models_,
            {name.startsWith('m') ? name + "  " + verdet::label_of(fit.model) : name,
             difference(fit.bic - fits_.front().bic),
             sampled ? difference(fit.posterior->log_evidence - fits_.front().posterior->log_evidence) : QString(),
             sampled ? format_percent(fit.posterior->probability) : QString(), format_number(fit.reduced_chi2)});
        if (fit.poor()) row->setIcon(0, icon("warning", Ink::warning));
        if (!models_->currentItem() || fit.model.name == wanted) models_->setCurrentItem(row);
    }
    show_parameters();
}

std::optional<faraday::QuFit> FitRanking::chosen() const {
    const int row = models_->currentIndex().row();
    return row >= 0 ? std::optional(fits_[row]) : std::nullopt;
}

void FitRanking::set_remark(const QString& text) {
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
}

void FitRanking::show_parameters() {
    parameters_->clear();
    const auto fit = chosen();
    QStringList doubts;
    if (fit && fit->poor()) doubts << tr("This model does not fit the data, so its errors cannot be trusted.");
    if (fit && fit->posterior && !fit->posterior->converged) doubts << tr("Its posterior has not converged.");
    warning_->setText(doubts.join(' '));
    warning_->setVisible(!doubts.isEmpty());
    if (!fit) return;
    parameters_->headerItem()->setText(1, fit->posterior ? tr("Median and 68%") : tr("Value"));
    for (const faraday::QuParameter& parameter : fit->parameters) {
        const QString words = quantity_label(parameter.quantity, fit->model.components[parameter.component].kind);
        add_fit_row(parameters_, {words + ' ' + symbol_of(parameter, fit->model),
                                  value_text(parameter) + unit_after(parameter.quantity)})
            ->setToolTip(
                0, rich_text(
                       tr("In RM-Tools and verdet-cli fit, this is %1.").arg(QString::fromStdString(parameter.name))));
    }
}

}  // namespace verdet::widgets
