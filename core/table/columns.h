#pragma once

#include <QString>

#include <span>
#include <string>
#include <string_view>

#include "core/faraday/features.h"
#include "core/spectra/table.h"
#include "core/table/verdict.h"

namespace verdet {

/// The one description of a result column.
struct ColumnInfo {
    std::string_view name;
    std::string_view unit;          ///< As the IVOA writes it.
    const char* source_definition;  ///< In English.
    Column::Type type = Column::Type::real32;
    double (*number)(const Result&, const Thresholds&) = nullptr;
    std::string (*text)(const Result&, const Thresholds&) = nullptr;
    bool opinion = false;

    QString definition() const;
};

/// The columns of `classify`, in order, without the features.
std::span<const ColumnInfo> result_columns();

/// A row for each source, in the survey's order: the result columns, then the features of `set`. Cells of sources that
/// are not measured yet are undefined. The table keeps its own snapshot of the results.
Table result_table(const Results& results, const Thresholds& thresholds = {},
                   faraday::FeatureSet set = faraday::FeatureSet::clues);

/// Marks the opinions among columns that were read from a file, by their names after `prefix`.
void mark_opinions(Table& table, const QString& prefix = {});

/// Appends columns with the same rows, such as a survey's own. One whose name is taken gets `prefix` before it.
void append_columns(Table& table, std::span<const Column> columns, std::string_view prefix = "input_");

}  // namespace verdet
