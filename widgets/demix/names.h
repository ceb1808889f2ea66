#pragma once

#include "core/demix/inputs.h"
#include "core/demix/policy.h"
#include "widgets/theme/theme.h"

/// How the parts of the demixing advice are named and coloured, everywhere in the window.
namespace verdet::widgets {

/// An outlier's name, or the word for the target.
QString direction_name(std::size_t direction);
Ink direction_ink(std::size_t direction);

/// "CasA + CygA".
QString subset_name(demix::Subset subset);

QString policy_name(demix::Policy policy);
QString policy_description(demix::Policy policy);

/// With its unit, for an axis.
QString angle_label(demix::Angle angle);

}  // namespace verdet::widgets
