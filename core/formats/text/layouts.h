#pragma once

#include <optional>

#include "core/formats/roles.h"

/// Tells from the numbers alone what unnamed columns can hold.
namespace verdet::formats {

using NumberColumns = std::vector<std::vector<double>>;

/// A column that does not behave as its role would have it. `roles` have the frequency first, and Q and U.
std::optional<std::size_t> misfit_column(const NumberColumns& columns, const std::vector<Role>& roles);

/// The one usual order of columns that the numbers bear out, or nothing when none or several do.
std::optional<std::vector<Role>> evident_layout(const NumberColumns& columns);

}  // namespace verdet::formats
