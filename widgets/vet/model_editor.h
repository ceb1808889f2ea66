#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/theme/dialog.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QTableWidget;

namespace verdet::widgets {

/// Which QU models to fit: a list to tick, and a table in which to compose a new one.
class ModelEditor : public Dialog {
    Q_OBJECT
public:
    ModelEditor(const faraday::QuRequest& request, QWidget* parent);

    /// A model that is composed but not yet in the list is included.
    faraday::QuRequest request() const;

private:
    struct ComponentControls {
        QComboBox* kind;
        QComboBox* foreground;
        QCheckBox* index;
    };

    QWidget* build_composer();
    void list_model(const faraday::QuModel& model, bool ticked);
    void load(const faraday::QuModel& model);
    void compose();
    void check();

    QListWidget* models_;
    QTableWidget* table_;
    QLineEdit* formula_;
    QPushButton* add_;
    QCheckBox *search_, *posterior_;
    QComboBox* priors_;
    std::array<ComponentControls, faraday::max_qu_components> components_{};
    std::optional<faraday::QuModel> composed_;
    bool loading_ = false;
};

}  // namespace verdet::widgets
