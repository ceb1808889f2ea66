#pragma once

#include <QWidget>

#include "core/models/report/training_plan.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace verdet::widgets {

/// The choices that make a TrainingPlan.
class TrainingForm : public QWidget {
    Q_OBJECT
public:
    explicit TrainingForm(QWidget* parent = nullptr);

    /// Offers the band of the open data, or withdraws the offer for null.
    void set_open_band(BandPtr band);
    TrainingPlan plan() const;

private:
    void offer_bands();
    faraday::FeatureSet features() const;

    BandPtr open_band_;
    QComboBox *band_, *features_, *classifier_;
    QSpinBox *sources_, *rules_, *seed_;
    QCheckBox* tune_;
    bool band_chosen_ = false;
};

}  // namespace verdet::widgets
