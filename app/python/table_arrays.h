#pragma once

#include <cstdint>

#include "core/common/control.h"
#include "core/spectra/array.h"
#include "core/spectra/table.h"

namespace verdet::python {

/// Some rows of each column. A column of integers with an undefined cell becomes real, so that it can hold NaN.
std::vector<Array> arrays_of(const Table& table, std::span<const std::uint32_t> rows, const Control& control);

/// Fills a text array's numbers with its texts as NumPy holds them: `columns` code points a row, padded with zeros.
void pack_texts(Array& array);

}  // namespace verdet::python
