#pragma once

#include <QString>

#include "core/faraday/qu_fit/qu_fit.h"

namespace verdet::widgets {

/// Such as "Depth".
QString quantity_label(faraday::QuQuantity quantity, faraday::QuKind kind);
/// What follows a value: a degree sign, a space and a unit, or nothing.
QString unit_after(faraday::QuQuantity quantity);
/// Such as "RM₂".
QString symbol_of(const faraday::QuParameter& parameter, const faraday::QuModel& model);
/// The optimum with its error or, from a posterior, the median with the steps to the 16th and 84th percentiles.
QString value_text(const faraday::QuParameter& parameter);

}  // namespace verdet::widgets
