#pragma once

#include "core/tasks/numbers.h"

/// The window writes numbers as the sentences of the tasks do.
namespace verdet::widgets {

using tasks::format_count;
using tasks::format_fixed;
using tasks::format_number;
using tasks::format_percent;
using tasks::format_probability;
using tasks::format_scientific;
using tasks::format_to_error;
using tasks::format_unit;
using tasks::format_with_error;

}  // namespace verdet::widgets
