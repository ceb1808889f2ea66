#pragma once

#include <QStringList>

#include <filesystem>
#include <optional>
#include <stdexcept>

#include "core/demix/adviser.h"

namespace verdet {

/// A LOFAR observation, planned or done, for which advice is wanted.
struct ObservingPlan {
    QString target_name;
    demix::SkyPosition target;
    double start_unix_s = 0;
    double duration_s = 0;
    double lowest_hz = 0;
    double highest_hz = 0;
    QString time_warning;  ///< Why the start and the duration may not be those of the data.

    /// The snapshot that starts this long after the observation does. The plan must be sound.
    demix::Observation snapshot(double elapsed_s = 0) const;
};

inline constexpr double default_advice_step_s = 300;
inline constexpr double longest_observation_s = 7 * 86400;
inline constexpr int first_observing_year = 1970;
inline constexpr int last_observing_year = 2099;

/// The plan cannot be observed. what() is a translated message.
struct BadPlan : std::invalid_argument {
    explicit BadPlan(const QString& message) : std::invalid_argument(message.toStdString()) {}
};

/// Why LOFAR cannot make an observation, apart from its horizon.
std::optional<QString> observation_fault(const demix::Observation& observation);
std::optional<QString> plan_fault(const ObservingPlan& plan);

/// Throws formats::FormatError.
ObservingPlan read_plan(const std::filesystem::path& measurement_set);

/// An ISO 8601 date and time, which is UTC unless it gives an offset. Throws BadPlan.
double parse_utc(const QString& text);
QString utc_text(double unix_time_s);

struct DemixAdvice {
    ObservingPlan plan;
    demix::Policy policy = demix::Policy::tsk;
    demix::Timeline timeline;
    QStringList warnings;
    std::optional<QString> fault;  ///< The target stays below the horizon, so only the geometry is of use.
};

/// Throws BadPlan for a plan with a fault.
DemixAdvice advise(const demix::Adviser& adviser, const ObservingPlan& plan, double step_s = default_advice_step_s);

}  // namespace verdet
