#include "widgets/vet/fit_ranking.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include "core/tasks/explain/summary.h"
#include "widgets/theme/numbers.h"
#include "widgets/theme/symbols.h"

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
    : Card({}, nullptr, parent),
      models_(make_fit_list(tr("QU fits"), {tr("QU fit"), tr("ΔBIC"), tr("χ²/ν")})),
      parameters_(make_fit_list(tr("Parameters of the fit"), {tr("Parameter"), tr("Value")})) {
    models_->headerItem()->setToolTip(
        1, rich_text(tr("The Bayesian information criterion, less the best model's. Over 10 rules a model out.")));
    models_->headerItem()->setToolTip(2, rich_text(tr("χ² for each degree of freedom: near 1 for a good fit.")));
    parameters_->setSelectionMode(QAbstractItemView::NoSelection);
    body()->addWidget(models_, 1);
    body()->addWidget(parameters_, 1);
    connect(models_, &QTreeWidget::currentItemChanged, this, [this] {
        show_parameters();
        emit choice_changed();
    });
}

void FitRanking::set_fits(std::vector<faraday::QuFit> fits) {
    const QSignalBlocker quiet(models_);
    fits_ = std::move(fits);
    models_->clear();
    for (const faraday::QuFit& fit : fits_) {
        add_fit_row(models_, {QString::fromUtf8(name_of(fit.model)) + "  " + tasks::label_of(fit.model),
                              format_number(std::round(10 * (fit.bic - fits_.front().bic)) / 10, 2),
                              format_number(fit.reduced_chi2)});
    }
    models_->setCurrentItem(models_->topLevelItem(0));
    show_parameters();
}

std::optional<faraday::QuFit> FitRanking::chosen() const {
    const int row = models_->currentIndex().row();
    return row >= 0 ? std::optional(fits_[row]) : std::nullopt;
}

void FitRanking::show_parameters() {
    parameters_->clear();
    const auto fit = chosen();
    if (!fit) return;
    for (const faraday::QuParameter& parameter : fit->parameters) {
        add_fit_row(parameters_,
                    {QString::fromStdString(parameter.name), format_with_error(parameter.value, parameter.error)});
    }
}

}  // namespace verdet::widgets
