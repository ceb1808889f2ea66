#include "widgets/demix/plan_bar.h"

#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>

#include "widgets/theme/panels.h"

namespace verdet::widgets {

PlanBar::PlanBar(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::m);

    ra_ = add_number(tr("Right ascension"), tr("Of the target, J2000."), "°", 3, [this](double value) {
        plan_.target.ra_deg = value;
        plan_.target_name.clear();
    });
    ra_->setRange(0, 360);
    ra_->setWrapping(true);
    dec_ = add_number(tr("Declination"), tr("Of the target, J2000."), "°", 3, [this](double value) {
        plan_.target.dec_deg = value;
        plan_.target_name.clear();
    });
    dec_->setRange(-90, 90);

    start_ = new QDateTimeEdit;
    start_->setTimeSpec(Qt::UTC);
    start_->setDisplayFormat("yyyy-MM-dd HH:mm");
    start_->setDateRange({first_observing_year, 1, 1}, {last_observing_year, 12, 31});
    start_->setKeyboardTracking(false);
    add_field(tr("Start (UTC)"), tr("When the observation begins."), start_);
    connect(start_, &QDateTimeEdit::dateTimeChanged, this, [this](const QDateTime& time) {
        plan_.start_unix_s = time.toSecsSinceEpoch();
        plan_.time_warning.clear();
        emit edited();
    });

    duration_ = add_number(tr("Duration"), tr("How long the observation lasts."), tr(" h"), 2, [this](double hours) {
        plan_.duration_s = hours * 3600;
        plan_.time_warning.clear();
    });
    duration_->setRange(0.01, longest_observation_s / 3600);
    lowest_ = add_band_end(tr("Band from"), &ObservingPlan::lowest_hz);
    highest_ = add_band_end(tr("Band to"), &ObservingPlan::highest_hz);
}

QDoubleSpinBox* PlanBar::add_band_end(const QString& caption, double ObservingPlan::* end_hz) {
    const auto apply = [this, end_hz](double mhz) {
        plan_.*end_hz = mhz * 1e6;
        // The other end follows when this one passes it, or moves to the other antennas.
        const bool other_antennas = demix::antenna_for(plan_.*end_hz) &&
                                    demix::antenna_for(plan_.lowest_hz) != demix::antenna_for(plan_.highest_hz);
        if (plan_.lowest_hz <= plan_.highest_hz && !other_antennas) return;
        plan_.lowest_hz = plan_.highest_hz = mhz * 1e6;
        set_plan(plan_);
    };
    QDoubleSpinBox* box =
        add_number(caption, tr("LOFAR observes from 10 to 90 MHz and from 110 to 250 MHz."), tr(" MHz"), 1, apply);
    const QSignalBlocker quiet(box);
    box->setRange(demix::receiver_range(demix::Antenna::lba).low_hz / 1e6,
                  demix::receiver_range(demix::Antenna::hba).high_hz / 1e6);
    box->setSingleStep(5);
    return box;
}

void PlanBar::add_field(const QString& caption, const QString& tip, QWidget* control) {
    control->setAccessibleName(caption);
    control->setToolTip(tip);
    QLabel* label = make_label(caption, Type::caption, Ink::muted);
    label->setBuddy(control);
    auto* column = new QVBoxLayout;
    column->setSpacing(space::xs / 2);
    column->addWidget(label);
    column->addWidget(control);
    static_cast<QHBoxLayout*>(layout())->addLayout(column);
}

QDoubleSpinBox* PlanBar::add_number(const QString& caption, const QString& tip, const QString& unit, int decimals,
                                    std::function<void(double)> apply) {
    auto* box = new QDoubleSpinBox;
    box->setSuffix(unit);
    box->setDecimals(decimals);
    box->setKeyboardTracking(false);
    add_field(caption, tip, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, apply = std::move(apply)](double value) {
        apply(value);
        emit edited();
    });
    return box;
}

void PlanBar::set_plan(const ObservingPlan& plan) {
    plan_ = plan;
    const auto show = [](QDoubleSpinBox* box, double value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    };
    show(ra_, plan.target.ra_deg);
    show(dec_, plan.target.dec_deg);
    show(duration_, plan.duration_s / 3600);
    show(lowest_, plan.lowest_hz / 1e6);
    show(highest_, plan.highest_hz / 1e6);
    const QSignalBlocker quiet(start_);
    start_->setDateTime(QDateTime::fromSecsSinceEpoch(std::llround(plan.start_unix_s), Qt::UTC));
}

}  // namespace verdet::widgets
