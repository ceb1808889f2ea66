#include "core/table/columns.h"

#include "core/formats/table_tools.h"
#include "core/table/feature_info.h"
#include "core/table/text.h"

namespace verdet {
namespace {

void add_feature_columns(const std::shared_ptr<const Results>& snapshot, faraday::FeatureSet set, Table& table) {
    const auto features = features_of(set);
    for (std::size_t index = 0; index < features.size(); ++index) {
        const auto cell = [snapshot, set, index](std::size_t row) -> double {
            const Result* result = snapshot->find(row);
            if (!result || result->measurement.problem != faraday::Problem::none) return undefined;
            return result->measurement.features(set)[index];
        };
        table.columns.push_back({std::string(features[index].name),
                                 "",
                                 features[index].source_definition,
                                 Column::Type::real32,
                                 cell,
                                 {},
                                 features[index].opinion});
    }
}

}  // namespace

QString ColumnInfo::definition() const { return Text::tr(source_definition); }

Table result_table(const Results& results, const Thresholds& thresholds, faraday::FeatureSet set) {
    const auto snapshot = std::make_shared<const Results>(results);
    Table table{results.size()};
    for (const ColumnInfo& info : result_columns()) {
        Column column{std::string(info.name), std::string(info.unit), info.source_definition, info.type};
        column.opinion = info.opinion;
        if (info.text) {
            column.text = [snapshot, thresholds, cell = info.text](std::size_t row) {
                const Result* result = snapshot->find(row);
                return result ? cell(*result, thresholds) : std::string();
            };
        } else {
            column.number = [snapshot, thresholds, cell = info.number](std::size_t row) -> double {
                const Result* result = snapshot->find(row);
                return result ? cell(*result, thresholds) : undefined;
            };
        }
        table.columns.push_back(std::move(column));
    }

    // The evidence features are measurements in their own right, and come with the clues.
    if (has_clues(set)) add_feature_columns(snapshot, faraday::FeatureSet::evidence, table);
    add_feature_columns(snapshot, set, table);
    return table;
}

void mark_opinions(Table& table, const QString& prefix) {
    // A simulation's truth, RMTable's count of components, and labels; then whatever an earlier table of Verdet's
    // holds.
    QStringList names{"is_complex",     "true_screens",    "true_kind", "true_second_rm", "true_second_strength",
                      "true_thickness", "true_turbulence", "ncomp",     "label",          "label_kind"};
    for (const Column& own : result_table({}).columns) {
        if (own.opinion) names << QString::fromStdString(own.name);
    }
    for (Column& column : table.columns) {
        column.opinion = names.contains(QString::fromStdString(column.name).mid(prefix.size()), Qt::CaseInsensitive);
    }
}

void append_columns(Table& table, std::span<const Column> columns, std::string_view prefix) {
    for (Column column : columns) {
        // FITS ignores the case of names.
        while (formats::find_column(table, {column.name})) column.name.insert(0, prefix);
        table.columns.push_back(std::move(column));
    }
}

}  // namespace verdet
