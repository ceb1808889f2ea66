#pragma once

#include <QWidget>

#include "app/gui/model/model_state.h"

class QComboBox;

namespace verdet::gui {

/// Picks one of the state's models and one of its classifiers.
class ModelChooser : public QWidget {
    Q_OBJECT
public:
    ModelChooser(const ModelState& state, const QString& model_name, const QString& classifier_name);

    /// Emits nothing.
    void show_choice(std::size_t model, ml::Kind kind);
    std::size_t model() const;
    ml::Kind kind() const;

signals:
    void model_chosen();
    void kind_chosen();

private:
    void list_models();

    const ModelState& state_;
    QComboBox* models_;
    QComboBox* kinds_;
};

}  // namespace verdet::gui
