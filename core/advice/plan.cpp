#include "core/advice/plan.h"

#include <QDateTime>

#include "core/advice/arrays.h"
#include "core/formats/error.h"
#include "core/formats/lofar/measurement_set.h"
#include "core/table/text.h"

namespace verdet {
namespace {

/// False for NaN.
bool lies_between(double value, double low, double high) { return value >= low && value <= high; }

double start_of_year_s(int year) { return QDate(year, 1, 1).startOfDay(Qt::UTC).toSecsSinceEpoch(); }

/// The plan at one moment. It has no stations yet, since they depend on a band that may still be invalid.
demix::Observation bare_snapshot(const ObservingPlan& plan, double elapsed_s) {
    return {plan.target,
            plan.start_unix_s + elapsed_s,
            {plan.lowest_hz, (plan.lowest_hz + plan.highest_hz) / 2, plan.highest_hz}};
}

QString hidden_target_message(const ObservingPlan& plan) {
    if (const double lowest_dec_deg = demix::site_latitude_deg - 90; plan.target.dec_deg <= lowest_dec_deg) {
        return Text::tr("A target at declination %1° never rises at LOFAR, which sees only north of %2°.")
            .arg(plan.target.dec_deg)
            .arg(lowest_dec_deg, 0, 'f', 1);
    }
    return Text::tr(
               "The target never rises above LOFAR's horizon during this observation: its elevation is %1° at the "
               "start. Check the time, which is UTC, and the coordinates.")
        .arg(demix::geometry_of(plan.snapshot()).target().elevation_deg, 0, 'f', 1);
}

}  // namespace

demix::Observation ObservingPlan::snapshot(double elapsed_s) const {
    demix::Observation observation = bare_snapshot(*this, elapsed_s);
    observation.stations = static_cast<int>(demix::built_in_array(observation.antenna()).stations.size());
    observation.whole_band = lowest_hz < highest_hz;
    return observation;
}

std::optional<QString> observation_fault(const demix::Observation& observation) {
    if (!lies_between(observation.target.ra_deg, -360, 360))
        return Text::tr("The right ascension must be from -360 to 360 degrees.");
    if (!lies_between(observation.target.dec_deg, -90, 90))
        return Text::tr("The declination must be from -90 to 90 degrees.");

    static const double earliest_s = start_of_year_s(first_observing_year);
    static const double latest_s = start_of_year_s(last_observing_year + 1);
    if (!lies_between(observation.unix_time_s, earliest_s, latest_s))
        return Text::tr("The date must be in the years %1 to %2.").arg(first_observing_year).arg(last_observing_year);

    // The ends come first, since a band's middle is not a number that the user gave.
    for (const double freq_hz : {observation.freq_hz[0], observation.freq_hz[2], observation.freq_hz[1]}) {
        const auto antenna = demix::antenna_for(freq_hz);
        if (!antenna) {
            const auto low = demix::receiver_range(demix::Antenna::lba);
            const auto high = demix::receiver_range(demix::Antenna::hba);
            return Text::tr("The frequency %1 MHz is outside LOFAR's bands, which are %2 to %3 MHz and %4 to %5 MHz.")
                .arg(freq_hz / 1e6)
                .arg(low.low_hz / 1e6)
                .arg(low.high_hz / 1e6)
                .arg(high.low_hz / 1e6)
                .arg(high.high_hz / 1e6);
        }
        if (*antenna != observation.antenna()) return Text::tr("The frequencies span both of LOFAR's bands.");
    }
    return std::nullopt;
}

std::optional<QString> plan_fault(const ObservingPlan& plan) {
    if (!lies_between(plan.duration_s, 0, longest_observation_s))
        return Text::tr("The duration must be from 0 to %1 seconds.").arg(longest_observation_s);
    if (plan.lowest_hz > plan.highest_hz) return Text::tr("The band must go from its lowest frequency to its highest.");
    return observation_fault(bare_snapshot(plan, 0));
}

ObservingPlan read_plan(const std::filesystem::path& measurement_set) {
    const formats::MeasurementSetSummary summary = formats::read_measurement_set(measurement_set);
    ObservingPlan plan{QString::fromStdString(summary.target_name),
                       {summary.ra_deg, summary.dec_deg},
                       summary.start_unix_s,
                       summary.duration_s,
                       summary.lowest_hz,
                       summary.highest_hz};
    if (!summary.rows_read) {
        plan.time_warning = Text::tr(
            "The rows of the Measurement Set need a storage manager that is not installed, such as LofarStMan. The "
            "times are those of its whole observation.");
    }
    std::optional<QString> fault = plan_fault(plan);
    if (std::ranges::none_of(summary.stations, is_near_lofar)) fault = Text::tr("Its stations are not LOFAR's.");
    if (fault) {
        throw formats::FormatError(formats::FormatError::Kind::malformed, measurement_set, *fault,
                                   Text::tr("Choose a LOFAR observation."));
    }
    return plan;
}

double parse_utc(const QString& text) {
    // Qt reads a time with no offset as local, where summer time makes some hours invalid.
    QDateTime time = QDateTime::fromString(text.trimmed() + 'Z', Qt::ISODateWithMs);
    if (!time.isValid()) time = QDateTime::fromString(text.trimmed(), Qt::ISODateWithMs);
    if (!time.isValid()) {
        throw BadPlan(Text::tr("\"%1\" is not a valid date and time. Write it like 2015-02-21T15:41:00, in UTC.")
                          .arg(formats::excerpt(text.toStdString())));
    }
    if (time.timeSpec() == Qt::LocalTime) time = time.date().startOfDay(Qt::UTC);
    return time.toMSecsSinceEpoch() / 1e3;
}

QString utc_text(double unix_time_s) {
    const qint64 milliseconds = std::llround(unix_time_s * 1e3);
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC)
        .toString(milliseconds % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

DemixAdvice advise(const demix::Adviser& adviser, const ObservingPlan& plan, double step_s) {
    if (const auto fault = plan_fault(plan)) throw BadPlan(*fault);
    DemixAdvice advice{plan, adviser.policy(), demix::follow(adviser, plan.snapshot(), plan.duration_s, step_s)};
    if (advice.timeline.usable == 0) advice.fault = hidden_target_message(plan);

    if (!plan.time_warning.isEmpty()) advice.warnings << plan.time_warning;
    if (advice.timeline.usable < advice.timeline.snapshots.size())
        advice.warnings << Text::tr("The target is below the horizon for part of the time, which the advice ignores.");
    const auto trained = demix::simulated_range(plan.snapshot().antenna());
    if (!trained.contains(plan.lowest_hz) || !trained.contains(plan.highest_hz)) {
        advice.warnings << Text::tr("The adviser was trained from %1 to %2 MHz, so this advice is an extrapolation.")
                               .arg(trained.low_hz / 1e6)
                               .arg(trained.high_hz / 1e6);
    }
    const demix::Geometry& geometry = advice.timeline.snapshots.front().advice.geometry;
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        constexpr double field_radius_deg = 2;  // Half the width of the main lobe at 150 MHz.
        const QString name = QString::fromUtf8(demix::outliers()[k].name);
        const double separation_deg = geometry.bearings[k].separation_deg;
        if (demix::holds(geometry.aimed_at, k)) {
            advice.warnings << Text::tr("The target is %1 itself, so it is not subtracted.").arg(name);
        } else if (demix::holds(advice.timeline.selected(), k) && separation_deg < field_radius_deg) {
            advice.warnings << Text::tr("%1 is only %2° from the pointing. Demixing takes it out of the image.")
                                   .arg(name)
                                   .arg(separation_deg, 0, 'f', 1);
        }
    }
    return advice;
}

}  // namespace verdet
