#include "widgets/vet/fit_ranking.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeWidget>

#include "core/analysis/fit_request.h"
#include "core/table/numbers.h"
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

/// RM-Tools' name for a parameter, in words and symbols, and the unit that follows its value.
std::pair<QString, QString> parameter_words(const QString& name) {
    static const QRegularExpression pattern("^(fracPol|psi0|RM|deltaRM|sigmaRM)([1-3]?)");
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch()) return {name == "spectral_index" ? FitRanking::tr("Spectral index") : name, {}};
    const QString kind = match.captured(1);
    const QString screen = match.capturedLength(2) > 0 ? QString(QChar(u'₀' + match.captured(2).toInt())) : QString();
    if (kind == "fracPol") return {FitRanking::tr("Amplitude p%1").arg(screen), {}};
    if (kind == "psi0") return {FitRanking::tr("Angle ψ%1").arg(screen), "°"};
    const QString unit = QChar(QChar::Nbsp) + format_unit("rad.m-2");
    if (kind == "RM") return {FitRanking::tr("Depth RM%1").arg(screen), unit};
    if (kind == "deltaRM") return {FitRanking::tr("Thickness Δ%1").arg(screen), unit};
    return {name.endsWith("_FG") ? FitRanking::tr("Foreground σ") : FitRanking::tr("Turbulence σ%1").arg(screen), unit};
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
        add_fit_row(models_, {QString::fromStdString(fit.model.name) + "  " + label_of(fit.model),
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
        const QString name = QString::fromStdString(parameter.name);
        const auto [words, unit] = parameter_words(name);
        add_fit_row(parameters_, {words, format_with_error(parameter.value, parameter.error) + unit})
            ->setToolTip(0, rich_text(tr("In RM-Tools and verdet-cli fit, this is %1.").arg(name)));
    }
}

}  // namespace verdet::widgets
