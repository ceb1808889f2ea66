#pragma once

#include <QDialog>

#include "app/gui/document/preferences.h"
#include "core/models/instrument_json.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace verdet::gui {

class Document;

/// How sources are measured and judged. What is applied is also remembered.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Document& document, QWidget* parent);

private:
    QFormLayout* verdict_form();
    QFormLayout* measuring_form();
    void show_judging(const Judging& judging);
    void show_model(const ModelChoice& model);
    void choose_model_file();
    void show_instrument(const InstrumentsPtr& instruments);
    void choose_instrument_file();
    Judging entered() const;
    bool apply();

    Document& document_;
    ModelChoice custom_model_;
    QString model_file_;
    InstrumentsPtr file_instruments_;
    QComboBox *model_ = nullptr, *classifier_ = nullptr, *weighting_ = nullptr, *instrument_ = nullptr;
    QDoubleSpinBox *complex_p_ = nullptr, *simple_p_ = nullptr, *prior_ = nullptr;
    QDoubleSpinBox *detection_snr_ = nullptr, *reliable_snr_ = nullptr;
    QDoubleSpinBox *phi_max_ = nullptr, *phi_step_ = nullptr, *clean_sigma_ = nullptr, *leakage_ = nullptr;
    QDoubleSpinBox *excluded_low_ = nullptr, *excluded_high_ = nullptr;
    QCheckBox *cleaning_ = nullptr, *exclude_ = nullptr;
    QLabel* problem_;
};

}  // namespace verdet::gui
