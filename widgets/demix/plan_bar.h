#pragma once

#include <QWidget>

#include "core/advice/plan.h"

class QDateTimeEdit;
class QDoubleSpinBox;

namespace verdet::widgets {

/// Edits the target, the start, the duration and the band of an observation.
class PlanBar : public QWidget {
    Q_OBJECT
public:
    explicit PlanBar(QWidget* parent = nullptr);

    /// A field that the user has not edited keeps all its digits.
    const ObservingPlan& plan() const { return plan_; }
    void set_plan(const ObservingPlan& plan);

    /// Adds a captioned control after the others.
    void add_field(const QString& caption, const QString& tip, QWidget* control);

signals:
    void edited();

private:
    QDoubleSpinBox* add_number(const QString& caption, const QString& tip, const QString& unit, int decimals,
                               std::function<void(double)> apply);
    QDoubleSpinBox* add_band_end(const QString& caption, double ObservingPlan::* end_hz);

    ObservingPlan plan_;
    QDoubleSpinBox* ra_;
    QDoubleSpinBox* dec_;
    QDateTimeEdit* start_;
    QDoubleSpinBox* duration_;
    QDoubleSpinBox* lowest_;
    QDoubleSpinBox* highest_;
};

}  // namespace verdet::widgets
