#pragma once

#include "core/formats/survey.h"
#include "core/formats/table_io.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet {

/// The version, the model and every setting. It holds no date, so the same run writes the same file.
formats::Provenance provenance_of(const Method& method, const Thresholds& thresholds);

/// The input that each source came from.
Column file_column(const formats::Survey& survey);

/// Puts input_ before the columns that have RMTable's name for a measurement, since they are not Verdet's.
void set_aside_measurements(Table& own_columns);

/// `table` (a result_table() with any further columns) with the constant columns that complete an RMTable and say what
/// made it. `labelled` says in which rows a person has set complex_flag.
Table as_rmtable(Table table, const Method& method, const Thresholds& thresholds,
                 std::function<bool(std::size_t row)> labelled = {});

/// RMTable requires positions. This sentence says how many rows of as_rmtable() lack one, and is empty when none does.
QString missing_positions_note(const Table& table, std::optional<std::span<const std::uint32_t>> rows = {});

}  // namespace verdet
