#include "app/gui/model/model_chooser.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>

#include "widgets/model/kind_style.h"

namespace verdet::gui {

ModelChooser::ModelChooser(const ModelState& state, const QString& model_name, const QString& classifier_name)
    : state_(state), models_(new QComboBox), kinds_(new QComboBox) {
    models_->setAccessibleName(model_name);
    models_->setToolTip(model_name);
    models_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    models_->setMinimumContentsLength(14);
    // A learnt model's name fits, and a longer one leaves the tabs their room.
    models_->setMaximumWidth(36 * fontMetrics().horizontalAdvance('x'));
    kinds_->setAccessibleName(classifier_name);
    kinds_->setToolTip(classifier_name);
    for (const ml::Kind kind : ml::all_kinds) {
        kinds_->addItem(widgets::label_of(kind));
        kinds_->setItemData(kinds_->count() - 1, widgets::definition_of(kind), Qt::ToolTipRole);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(widgets::space::s);
    row->addWidget(models_);
    row->addWidget(kinds_);

    connect(models_, &QComboBox::activated, this, &ModelChooser::model_chosen);
    connect(kinds_, &QComboBox::activated, this, &ModelChooser::kind_chosen);
    connect(&state, &ModelState::models_changed, this, &ModelChooser::list_models);
    list_models();
}

void ModelChooser::list_models() {
    for (std::size_t model = models_->count(); model < state_.models().size(); ++model) {
        models_->addItem(state_.models()[model].label);
    }
    models_->view()->setMinimumWidth(models_->view()->sizeHintForColumn(0) + widgets::space::xl);
}

void ModelChooser::show_choice(std::size_t model, ml::Kind kind) {
    models_->setCurrentIndex(static_cast<int>(model));
    kinds_->setCurrentIndex(static_cast<int>(kind));
}

std::size_t ModelChooser::model() const { return models_->currentIndex(); }

ml::Kind ModelChooser::kind() const { return ml::all_kinds.at(kinds_->currentIndex()); }

}  // namespace verdet::gui
