#pragma once

#include "core/formats/table_io.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet {

/// The version, the model and every setting. It holds no date, so the same run writes the same file.
formats::Provenance provenance_of(const Method& method, const Thresholds& thresholds);

/// `table` (a result_table() with any further columns) with the constant columns that complete an RMTable and say what
/// made it.
Table as_rmtable(Table table, const Method& method, const Thresholds& thresholds);

struct ExportOptions {
    Method method;
    Thresholds thresholds;
    std::optional<std::span<const std::uint32_t>> rows;  ///< In order; all of them when absent.
};

/// Writes as_rmtable() in the format of the path's extension, atomically. Throws formats::FormatError or Cancelled.
void export_table(const std::filesystem::path& path, const Table& table, const ExportOptions& options,
                  const Control& control = {});

/// RMTable requires positions. This sentence says how many rows lack one, and is empty when none does.
QString missing_positions_note(const Table& table, std::optional<std::span<const std::uint32_t>> rows = {});

}  // namespace verdet
