#include "core/analysis/export.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/common/version.h"
#include "core/formats/table_tools.h"
#include "core/models/settings_json.h"
#include "core/table/columns.h"
#include "core/table/feature_info.h"
#include "core/table/galactic.h"
#include "core/table/text.h"

namespace verdet {
namespace {

formats::Provenance settings_as_text(const faraday::Settings& settings, const Thresholds& thresholds) {
    formats::Provenance pairs;
    for (const nlohmann::json& group : {settings_to_json(settings), thresholds_to_json(thresholds)}) {
        for (const auto& item : group.items()) {
            // The column instrument_model has the levels.
            if (item.key() == "instrument_levels") continue;
            const nlohmann::json& value = item.value();
            pairs.emplace_back(item.key(), value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    return pairs;
}

/// The settings that differ from the defaults, short enough to repeat on every row.
std::string changed_settings(const Method& method, const Thresholds& thresholds) {
    const formats::Provenance defaults = settings_as_text({}, {});
    const formats::Provenance chosen = settings_as_text(method.settings, thresholds);
    std::string text;
    for (std::size_t k = 0; k < chosen.size(); ++k) {
        if (chosen[k] != defaults[k]) text += (text.empty() ? "" : ";") + chosen[k].first + '=' + chosen[k].second;
    }
    return text.empty() ? "default" : text;
}

/// A user's model is told from others of its name by its seed and size.
std::string model_identity(const ModelChoice& choice) {
    if (!choice.custom()) return choice.name();
    const Recipe& recipe = choice.custom()->recipe();
    return recipe.name + ";seed=" + std::to_string(recipe.simulation.seed) + ";n=" + std::to_string(recipe.examples) +
           (recipe.tune ? ";tuned" : "");
}

Column text_cells(const char* name, const char* description, std::function<std::string(std::size_t)> cell) {
    return {name, "", description, Column::Type::text, {}, std::move(cell)};
}

Column same_text(const char* name, const char* description, std::string text) {
    return text_cells(name, description, [text = std::move(text)](std::size_t) { return text; });
}

/// Text files of spectra hold no position, but a joined catalogue may.
void borrow_catalogue_positions(Table& table) {
    const auto numbers = [&](const char* name) {
        const Column* column = formats::find_column(table, {name});
        return column ? column->number : nullptr;
    };
    const auto own_ra = numbers("ra");
    const auto ra = numbers("cat_ra");
    const auto dec = numbers("cat_dec");
    if (!own_ra || !ra || !dec) return;
    const std::map<std::string, std::function<double(std::size_t)>> borrowed{
        {"ra", ra},
        {"dec", dec},
        {"l", [=](std::size_t row) { return galactic(ra(row), dec(row)).l_deg; }},
        {"b", [=](std::size_t row) { return galactic(ra(row), dec(row)).b_deg; }}};
    for (Column& column : table.columns) {
        if (!borrowed.contains(column.name)) continue;
        column.number = [own_ra, own = column.number, other = borrowed.at(column.name)](std::size_t row) {
            return std::isnan(own_ra(row)) ? other(row) : own(row);
        };
    }
}

/// The noise that, in every channel, would give the FDF's.
Column channel_noise(const Column& fdf_noise, const Column& channels) {
    return {"noise_chan", "Jy", "The typical noise of Q and U in one channel: polint_err times the root of Nchan.",
            Column::Type::real32, [noise = fdf_noise.number, count = channels.number](std::size_t row) {
                return noise(row) * std::sqrt(count(row));
            }};
}

/// The setting holds for the sources whose files state no leakage.
void fill_leakage(Table& table, double level) {
    if (!(level > 0)) return;
    if (!table.find("leakage"))
        table.columns.push_back({.name = "leakage", .number = [](std::size_t) -> double { return undefined; }});
    Column& column = *std::ranges::find(table.columns, "leakage", &Column::name);
    if (!column.number) return;
    column.type = Column::Type::real32;
    column.number = [own = column.number, level](std::size_t row) { return std::isnan(own(row)) ? level : own(row); };
}

}  // namespace

Column file_column(const formats::Survey& survey) {
    return text_cells("file", QT_TRANSLATE_NOOP("Text", "The input that the source came from."),
                      [survey](std::size_t row) { return formats::valid_utf8(survey.file_of(row).native()); });
}

void set_aside_measurements(Table& own_columns) {
    static const QStringList measured{"Ncomp",   "rm_width",    "rm_width_err", "stokesQ",     "stokesQ_err",
                                      "stokesU", "stokesU_err", "stokesV",      "stokesV_err", "catalog"};
    for (Column& column : own_columns.columns) {
        if (measured.contains(QString::fromStdString(column.name), Qt::CaseInsensitive))
            column.name.insert(0, "input_");
    }
}

formats::Provenance provenance_of(const Method& method, const Thresholds& thresholds) {
    formats::Provenance provenance{{"verdet_version", version()},
                                   {"model", model_identity(method.model)},
                                   {"features", std::string(name_of(method.model.features()))},
                                   {"classifier", std::string(ml::kind_name(method.kind()))}};
    for (auto& setting : settings_as_text(method.settings, thresholds)) provenance.push_back(std::move(setting));
    return provenance;
}

Table as_rmtable(Table table, const Method& method, const Thresholds& thresholds,
                 std::function<bool(std::size_t row)> labelled) {
    borrow_catalogue_positions(table);
    fill_leakage(table, method.settings.leakage);
    const bool paper = method.model.features() == faraday::FeatureSet::paper;
    Table added{table.rows};
    if (table.find("polint_err") && table.find("Nchan"))
        added.columns.push_back(channel_noise(*table.find("polint_err"), *table.find("Nchan")));
    if (const Column* name = table.find("name")) {
        added.columns.push_back(text_cells("cat_id", "The source's name, under RMTable's heading.", name->text));
    }
    if (const Column* fraction = table.find("fracpol")) {
        added.columns.push_back(text_cells("rm_method", "Whether Q and U were divided by Stokes I, in RMTable's words.",
                                           [cell = fraction->number](std::size_t row) {
                                               return std::isnan(cell(row)) ? "RM Synthesis - Pol. Int"
                                                                            : "RM Synthesis - Fractional polarization";
                                           }));
    }
    added.columns.insert(
        added.columns.end(),
        {same_text("pol_bias", "The bibcode of the correction for polarisation bias.", "2012PASA...29..214G"),
         text_cells("complex_test", "The test behind complex_flag.",
                    [paper, labelled = std::move(labelled)](std::size_t row) {
                        if (labelled && labelled(row)) return "Inspection";
                        return paper ? "Machine learning - Alger 2021" : "Machine learning - Verdet";
                    }),
         same_text("catalog_name", "The catalogue's name, which RMTable requires. Replace it on publication.",
                   "Verdet"),
         same_text("verdet_version", "The version of Verdet that made the row.", version()),
         same_text("model", "The model that gave p_complex.", model_identity(method.model)),
         same_text("classifier", "Which of the model's classifiers gave p_complex.",
                   std::string(ml::kind_name(method.kind()))),
         same_text("settings", "The settings and thresholds that differ from the defaults.",
                   changed_settings(method, thresholds))});

    // RMTable's columns go in first, so that any clash renames the user's column. Then they move to the end.
    const auto count = static_cast<std::ptrdiff_t>(added.columns.size());
    append_columns(added, table.columns);
    std::ranges::rotate(added.columns, added.columns.begin() + count);
    return added;
}

QString missing_positions_note(const Table& table, std::optional<std::span<const std::uint32_t>> rows) {
    const Column* ra = table.find("ra");
    if (!ra || !ra->number) return {};
    std::size_t missing = 0;
    for (std::size_t k = 0; k < (rows ? rows->size() : table.rows); ++k) {
        if (std::isnan(ra->number(rows ? (*rows)[k] : k))) ++missing;
    }
    if (missing == 0) return {};
    return Text::tr(
               "Sources without a sky position, which RMTable requires: %1. Joining a catalogue by name supplies it.")
        .arg(missing);
}

}  // namespace verdet
