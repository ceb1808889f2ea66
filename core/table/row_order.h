#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/common/control.h"
#include "core/spectra/table.h"

namespace verdet {

/// `rows` in the order of a column's cells; text goes by its bytes. Ties keep their order, and undefined or empty
/// cells come last in both directions.
std::vector<std::uint32_t> sorted_rows(const Column& column, std::span<const std::uint32_t> rows, bool descending,
                                       const Control& control = {});

}  // namespace verdet
