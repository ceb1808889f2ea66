#pragma once

#include <cstdint>
#include <span>

#include "core/formats/project/kept_fit.h"
#include "core/spectra/table.h"

namespace verdet {

/// A source's fit, or null. It must outlive every copy of the function.
using FitOfSource = std::function<const formats::KeptFit*(std::size_t source)>;

/// fit_model and the rest: a fit's quality, and its strongest component.
std::vector<Column> fit_columns(const FitOfSource& fit_of);

/// An RMTable with a row for each fitted component of these sources. `sources` is an RMTable with a row for each
/// source.
Table component_table(const Table& sources, std::span<const std::uint32_t> rows, const FitOfSource& fit_of);

}  // namespace verdet
