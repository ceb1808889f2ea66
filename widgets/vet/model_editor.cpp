#include "widgets/vet/model_editor.h"

#include "core/analysis/fit_request.h"
#include "widgets/theme/panels.h"
#include "widgets/vet/fit_words.h"

namespace verdet::widgets {
namespace {

using faraday::all_qu_quantities;
using faraday::QuComponent;

/// The kind, the foreground and the index come before the limits.
constexpr int first_limit_row = 3;

}  // namespace

ModelEditor::ModelEditor(const faraday::QuRequest& request, QWidget* parent)
    : Dialog(tr("QU Models"),
             tr("Tick the models to fit, or compose one from up to four components. Leave a parameter blank to fit it "
                "freely, fix it with a number, or give a range such as -20..20."),
             tr("Fit"), parent),
      models_(new QListWidget),
      table_(new QTableWidget(first_limit_row + all_qu_quantities.size(), faraday::max_qu_components)),
      formula_(new QLineEdit),
      add_(new QPushButton(tr("&Add to the List"))),
      search_(new QCheckBox(tr("Also &search for a model, adding components while the evidence grows"))),
      posterior_(new QCheckBox(tr("Sample the &posteriors"))),
      priors_(new QComboBox) {
    models_->setAccessibleName(tr("Models"));
    models_->setMinimumWidth(300);
    for (const faraday::QuModel& model : faraday::rm_tools_models()) list_model(model, false);
    for (const faraday::QuModel& model : request.models) list_model(model, true);
    auto* list = new QVBoxLayout;
    list->addWidget(models_);
    auto* ticks = new QHBoxLayout;
    for (const auto& [text, state] :
         {std::pair(tr("Tick All"), Qt::Checked), std::pair(tr("Tick None"), Qt::Unchecked)}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        ticks->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, wanted = state] {
            for (int row = 0; row < models_->count(); ++row) models_->item(row)->setCheckState(wanted);
        });
    }
    list->addLayout(ticks);
    auto* halves = new QHBoxLayout;
    halves->addLayout(list, 2);
    halves->addWidget(build_composer(), 5);
    body()->addLayout(halves, 1);

    search_->setChecked(request.search);
    posterior_->setChecked(request.posterior);
    priors_->addItems({tr("Ranges that scale with the band"), tr("RM-Tools' ranges")});
    priors_->setAccessibleName(tr("Priors"));
    priors_->setCurrentIndex(request.priors.rm_tools ? 1 : 0);
    auto* options = new QHBoxLayout;
    for (QWidget* option : std::initializer_list<QWidget*>{posterior_, search_}) options->addWidget(option);
    options->addStretch(1);
    options->addWidget(priors_);
    body()->addLayout(options);

    connect(models_, &QListWidget::itemChanged, this, &ModelEditor::check);
    connect(models_, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* item) {
        load(qu_model_from(item->data(Qt::UserRole).toString().toStdString()));
        compose();
    });
    connect(search_, &QCheckBox::toggled, this, &ModelEditor::check);
    load({});
    check();
    resize(1040, 600);
}

QWidget* ModelEditor::build_composer() {
    QStringList rows{tr("Kind"), tr("Turbulent foreground"), tr("Own spectral index")};
    for (const faraday::QuQuantity quantity : all_qu_quantities) {
        const QString unit = unit_after(quantity).trimmed();
        QString label = quantity_label(quantity, faraday::QuKind::turbulent);
        if (quantity == faraday::QuQuantity::internal) label = tr("Turbulence inside");
        rows << (unit.isEmpty() ? label : tr("%1 (%2)").arg(label, unit));
    }
    table_->setAccessibleName(tr("Components"));
    table_->setVerticalHeaderLabels(rows);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table_->setTabKeyNavigation(false);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const auto [kind, foreground, index] = components_[column] = {new QComboBox, new QComboBox, new QCheckBox};
        kind->setObjectName(QString("kind_%1").arg(column + 1));
        kind->addItem("–");
        for (const faraday::QuKind each : faraday::all_qu_kinds) kind->addItem(verdet::label_of(each));
        foreground->addItems({"–", tr("Its own"), tr("Shared")});
        int row = 0;
        for (QWidget* control : std::initializer_list<QWidget*>{kind, foreground, index}) {
            control->setAccessibleName(QString("%1 %2").arg(rows[row]).arg(column + 1));
            table_->setCellWidget(row++, column, control);
        }
        for (; row < table_->rowCount(); ++row) table_->setItem(row, column, new QTableWidgetItem);
        for (QComboBox* choice : {kind, foreground})
            connect(choice, &QComboBox::currentIndexChanged, this, &ModelEditor::compose);
        connect(index, &QCheckBox::toggled, this, &ModelEditor::compose);
    }
    connect(table_, &QTableWidget::itemChanged, this, &ModelEditor::compose);

    formula_->setObjectName("formula");
    formula_->setAccessibleName(tr("Formula"));
    formula_->setPlaceholderText(tr("Or type a formula, such as thin+slab+slab"));
    connect(formula_, &QLineEdit::textEdited, this, [this] {
        check();
        if (composed_ || formula_->text().isEmpty()) load(composed_.value_or(faraday::QuModel()));
    });
    add_->setAutoDefault(false);
    connect(add_, &QPushButton::clicked, this, [this] {
        list_model(faraday::QuModel(*composed_), true);
        load({});
        compose();
    });
    auto* composer = new QWidget;
    auto* layout = new QGridLayout(composer);
    layout->setContentsMargins({});
    layout->addWidget(table_, 0, 0, 1, 2);
    layout->addWidget(formula_, 1, 0);
    layout->addWidget(add_, 1, 1);
    return composer;
}

void ModelEditor::list_model(const faraday::QuModel& model, bool ticked) {
    const QString name = QString::fromStdString(model.name);
    int row = 0;
    while (row < models_->count() && models_->item(row)->data(Qt::UserRole) != name) ++row;
    if (row == models_->count()) {
        auto* item = new QListWidgetItem(name.startsWith('m') ? name + "  " + verdet::label_of(model) : name);
        item->setData(Qt::UserRole, name);
        item->setToolTip(tr("Double-click to compose a model from this one"));
        models_->addItem(item);
    }
    models_->item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

void ModelEditor::load(const faraday::QuModel& model) {
    const QScopedValueRollback quiet(loading_, true);
    for (std::size_t k = 0; k < components_.size(); ++k) {
        const bool present = k < model.components.size();
        const QuComponent component = present ? model.components[k] : QuComponent();
        components_[k].kind->setCurrentIndex(present ? 1 + static_cast<int>(component.kind) : 0);
        components_[k].foreground->setCurrentIndex(static_cast<int>(component.foreground));
        components_[k].index->setChecked(component.own_index);
        for (const faraday::QuQuantity quantity : all_qu_quantities) {
            const auto limit = component.limits.find(quantity);
            const std::string formula =
                limit == component.limits.end() ? "" : faraday::formula_of({{.limits = {*limit}}});
            table_->item(first_limit_row + static_cast<int>(quantity), k)
                ->setText(QString::fromStdString(formula).section('=', 1));
        }
    }
    compose();
}

/// Enables what each component has and, unless a formula is being loaded, writes the formula.
void ModelEditor::compose() {
    const QSignalBlocker quiet(table_);
    QStringList terms;
    for (std::size_t k = 0; k < components_.size(); ++k) {
        const auto& [kind, foreground, index] = components_[k];
        const bool present = kind->currentIndex() > 0;
        QuComponent component{faraday::all_qu_kinds[std::max(kind->currentIndex() - 1, 0)]};
        foreground->setEnabled(present && component.kind != faraday::QuKind::turbulent);
        index->setEnabled(present);
        if (foreground->isEnabled())
            component.foreground = static_cast<QuComponent::Foreground>(foreground->currentIndex());
        component.own_index = index->isChecked();
        QString term = QString::fromStdString(faraday::formula_of({component}));
        for (const faraday::QuQuantity quantity : all_qu_quantities) {
            QTableWidgetItem* cell = table_->item(first_limit_row + static_cast<int>(quantity), k);
            const bool applies = present && component.has(quantity);
            cell->setFlags(applies ? Qt::ItemIsEnabled | Qt::ItemIsEditable | Qt::ItemIsSelectable : Qt::NoItemFlags);
            cell->setBackground(applies ? QBrush() : color(Ink::window));
            // People type the minus sign and the decimal mark that the window shows.
            const QString limit = cell->text().trimmed().replace(u'−', '-').replace(QLocale().decimalPoint(), ".");
            if (applies && !limit.isEmpty())
                term += QString(":%1=%2").arg(QString::fromUtf8(word_for(quantity, component.kind)), limit);
        }
        if (present) terms << term;
    }
    if (loading_) return;
    formula_->setText(terms.join('+'));
    check();
}

void ModelEditor::check() {
    composed_.reset();
    add_->setEnabled(false);
    try {
        if (!formula_->text().trimmed().isEmpty()) composed_ = qu_model_from(formula_->text().toStdString());
    } catch (const std::invalid_argument& error) {
        return set_remark(QString::fromUtf8(error.what()), false);
    }
    add_->setEnabled(composed_.has_value());
    const bool some = search_->isChecked() || !request().models.empty();
    set_remark(some ? QString() : tr("Choose at least one model."), some);
}

faraday::QuRequest ModelEditor::request() const {
    faraday::QuRequest request{{}, search_->isChecked(), posterior_->isChecked(), {priors_->currentIndex() == 1}};
    for (int row = 0; row < models_->count(); ++row) {
        const QListWidgetItem* item = models_->item(row);
        if (item->checkState() == Qt::Checked)
            request.models.push_back(qu_model_from(item->data(Qt::UserRole).toString().toStdString()));
    }
    if (composed_) request.models.push_back(*composed_);
    return request;
}

}  // namespace verdet::widgets
