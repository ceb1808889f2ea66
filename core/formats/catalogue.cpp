#include "core/formats/catalogue.h"

#include <erfa.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "core/common/parallel.h"
#include "core/formats/position_list.h"
#include "core/formats/spectra/reading.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/dialect.h"

namespace verdet::formats {
namespace {

using RowList = std::vector<std::uint32_t>;

constexpr double arcsec_per_deg = 3600;

const Column* flag_column(const Table& table) {
    return find_column(table,
                       {"complex_flag", "complex flag", "complex", "is_complex", "faraday_complex", "complexity"});
}

/// Text has no place for units but the heading, as in "RM (rad/m^2)".
void move_units_out_of_names(Table& table) {
    for (Column& column : table.columns) {
        const auto [name, unit] = split_unit(column.name);
        if (unit.empty() || !column.unit.empty() || table.find(name) != nullptr) continue;
        column.unit = unit;
        column.name = std::string(name);
    }
}

/// Whatever the file's frame and form, ra and dec come to hold ICRS degrees.
void set_position_columns(Table& table, const RowLabels& labels) {
    for (const auto& [name, part] : {std::pair("ra", &SkyPosition::ra_deg), std::pair("dec", &SkyPosition::dec_deg)}) {
        Column column{.name = name, .unit = "deg"};
        column.number = [labels, part = part](std::size_t row) { return labels.position(row).*part; };
        if (const Column* given = find_column(table, {name})) {
            column.name = given->name;
            table.columns[given - table.columns.data()] = std::move(column);
        } else {
            table.columns.push_back(std::move(column));
        }
    }
}

std::string name_key(std::string_view name) {
    std::string key = lower_case(comparable_name(name));
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '\t'; });
    return key;
}

double separation_arcsec(SkyPosition a, SkyPosition b) {
    if (std::isnan(a.ra_deg + a.dec_deg + b.ra_deg + b.dec_deg)) return undefined;
    return eraSeps(a.ra_deg * rad_per_deg, a.dec_deg * rad_per_deg, b.ra_deg * rad_per_deg, b.dec_deg * rad_per_deg) /
           rad_per_deg * arcsec_per_deg;
}

/// One stray word makes a column text, and must not pass for a missing value.
void check_numbers(const Column& column, const Catalogue& catalogue) {
    for (std::size_t row = 0; column.text && row < catalogue.table.rows; ++row) {
        const std::string cell = column.text(row);
        if (is_missing(trimmed(cell)) || parse_number(trimmed(cell)) || !std::isnan(parse_angle_deg(cell, false)))
            continue;
        fail_not_a_number(catalogue.path, cell, column.name, {.row = row + 1});
    }
}

class CatalogueIndex {
public:
    CatalogueIndex(const Catalogue& catalogue, double radius_arcsec)
        : rows_(catalogue.rows),
          radius_arcsec_(radius_arcsec),
          zone_deg_(std::max(radius_arcsec, 1.0) / arcsec_per_deg) {
        for (std::uint32_t row = 0; row < rows_.size(); ++row) {
            if (!rows_[row].name.empty()) by_name_.emplace(name_key(rows_[row].name), row);
            if (const SkyPosition at = rows_[row].position; is_on_sky(at))
                zoned_.emplace_back(zone_of(at.dec_deg), wrapped(at.ra_deg), row);
        }
        std::ranges::sort(zoned_);
    }

    /// The rows of this name that could be the source. Other catalogues give the name to other sources, above all
    /// where names are numbers.
    RowList named(std::string_view name, SkyPosition position, std::size_t& misplaced) const {
        // Surveys with wide beams disagree by this much about one source.
        constexpr double same_name_arcsec = 60;
        const std::string key = name_key(name);
        RowList found;
        for (auto [entry, end] = by_name_.equal_range(key); entry != end; ++entry) found.push_back(entry->second);
        if (found.empty()) return found;
        const double reach_arcsec = parse_number(key) ? radius_arcsec_ : std::max(radius_arcsec_, same_name_arcsec);
        const auto is_far_from = [&](SkyPosition at) {
            return [=, this](std::uint32_t row) { return separation_arcsec(at, rows_[row].position) > reach_arcsec; };
        };
        if (is_on_sky(position)) {
            std::erase_if(found, is_far_from(position));
        } else if (std::ranges::any_of(found, is_far_from(rows_[found.front()].position))) {
            found.clear();
        }
        misplaced += found.empty();
        return found;
    }

    RowList near(SkyPosition position) const {
        RowList found = within_radius(position);
        if (found.empty()) return found;
        const CatalogueRow& nearest = rows_[std::ranges::min(
            found, {}, [&](std::uint32_t row) { return separation_arcsec(position, rows_[row].position); })];
        // The components of one source share its name or its position.
        constexpr double same_position_arcsec = 0.1;
        std::erase_if(found, [&](std::uint32_t row) {
            return (nearest.name.empty() || rows_[row].name != nearest.name) &&
                   separation_arcsec(nearest.position, rows_[row].position) > same_position_arcsec;
        });
        return found;
    }

private:
    /// A strip of declination, a right ascension, and a row.
    using Zoned = std::tuple<long, double, std::uint32_t>;

    static bool is_on_sky(SkyPosition at) { return std::isfinite(at.ra_deg) && std::abs(at.dec_deg) <= 90; }
    static double wrapped(double ra_deg) { return ra_deg - 360 * std::floor(ra_deg / 360); }
    long zone_of(double dec_deg) const { return std::lround(dec_deg / zone_deg_); }

    RowList within_radius(SkyPosition position) const {
        RowList found;
        if (!is_on_sky(position)) return found;
        const double sine =
            std::sin(std::min(zone_deg_, 90.0) * rad_per_deg) / std::cos(position.dec_deg * rad_per_deg);
        const double reach_deg = sine < 1 ? std::asin(sine) / rad_per_deg : 180;
        for (long zone = zone_of(position.dec_deg) - 1; zone <= zone_of(position.dec_deg) + 1; ++zone) {
            for (const double turn : {-360.0, 0.0, 360.0}) {
                const double ra_deg = wrapped(position.ra_deg) + turn;
                if (ra_deg + reach_deg < 0 || ra_deg - reach_deg > 360) continue;
                const Zoned end{zone, ra_deg + reach_deg, 0};
                for (auto entry = std::ranges::lower_bound(zoned_, Zoned{zone, ra_deg - reach_deg, 0});
                     entry != zoned_.end() && *entry < end; ++entry) {
                    const std::uint32_t row = std::get<2>(*entry);
                    if (separation_arcsec(position, rows_[row].position) <= radius_arcsec_) found.push_back(row);
                }
            }
        }
        return found;
    }

    const std::vector<CatalogueRow>& rows_;
    double radius_arcsec_;
    double zone_deg_;
    std::unordered_multimap<std::string, std::uint32_t> by_name_;
    std::vector<Zoned> zoned_;
};

}  // namespace

PublishedFlag parse_published_flag(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    const auto is_one_of = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (is_one_of({"y", "yes", "t", "true", "1", "1.0", "c", "complex"})) return PublishedFlag::complex;
    return is_one_of({"n", "no", "f", "false", "0", "0.0", "s", "simple", "thin"}) ? PublishedFlag::simple
                                                                                   : PublishedFlag::unknown;
}

Catalogue read_catalogue(const std::filesystem::path& path) {
    Catalogue catalogue{path, read_table(path).table, {}, Protection(path)};
    name_bare_positions(catalogue.table);
    const Table& table = catalogue.table;
    const RowLabels labels(table);
    if (!labels.has_names() && !labels.has_positions()) {
        throw FormatError(FormatError::Kind::malformed, path,
                          Text::tr("The table has neither names nor sky positions."),
                          Text::tr("Name a column cat_id or name, or two columns ra and dec."));
    }
    const std::vector<Heading> headings = headings_of(table);
    if (const SkyColumns sky(table, headings); sky.columns.size() == 2) {
        for (const std::size_t k : sky.columns) check_numbers(table.columns[k], catalogue);
    }
    move_units_out_of_names(catalogue.table);
    if (labels.has_positions()) set_position_columns(catalogue.table, labels);
    catalogue.rows.resize(table.rows);
    const Column* flag = flag_column(table);
    for (std::size_t row = 0; row < table.rows; ++row) {
        catalogue.rows[row] = {labels.name(row, {}), labels.position(row),
                               flag != nullptr ? parse_published_flag(cell_text(*flag, row)) : PublishedFlag::unknown};
    }
    const auto fill = [&](double CatalogueRow::* field, std::initializer_list<std::string_view> names) {
        const Column* column = find_column(table, names);
        if (column == nullptr) return;
        check_numbers(*column, catalogue);
        const double factor = field == &CatalogueRow::polint_jy ? unit_factor(Role::q, column->unit).value_or(1)
                              : is_per_cent(column->unit)       ? 0.01
                                                                : 1;
        for (std::size_t row = 0; row < table.rows; ++row)
            catalogue.rows[row].*field = cell_number(*column, row) * factor;
    };
    fill(&CatalogueRow::rm_rad_m2, {"rm", "rm_radm2", "phi", "faraday_depth", "phiPeakPIfit_rm2"});
    fill(&CatalogueRow::rm_err_rad_m2, {"rm_err", "e_rm", "rm_error", "drm", "dPhiPeakPIfit_rm2"});
    fill(&CatalogueRow::rm_width_rad_m2, {"rm_width", "sigma_rm"});
    fill(&CatalogueRow::polint_jy, {"polint", "pol_int", "pi"});
    fill(&CatalogueRow::fracpol, {"fracpol", "frac_pol"});
    return catalogue;
}

CatalogueJoin join_catalogue(const Catalogue& catalogue, const SpectraSource& sources, const JoinOptions& options,
                             const Control& control) {
    constexpr std::size_t block = 4096;
    const CatalogueIndex index(catalogue, options.radius_arcsec);
    const auto brightest_first = [&](std::uint32_t row) {
        const CatalogueRow& entry = catalogue.rows[row];
        return std::pair(-std::fmax(std::isnan(entry.polint_jy) ? entry.fracpol : entry.polint_jy, 0), row);
    };
    CatalogueJoin join{.starts = RowList(sources.size() + 1)};
    std::vector<CatalogueJoin> parts((sources.size() + block - 1) / block);
    parallel_blocks(sources.size(), block, [&](std::size_t first, std::size_t last) {
        control.report(static_cast<double>(first) / static_cast<double>(sources.size()));
        CatalogueJoin part;
        for (std::size_t source = first; source < last; ++source) {
            const SkyPosition position = sources.position(source);
            RowList rows;
            if (options.by != JoinOptions::By::position)
                rows = index.named(sources.name(source), position, part.misplaced_names);
            part.matched_by_name += !rows.empty();
            if (rows.empty() && options.by != JoinOptions::By::name) {
                rows = index.near(position);
                part.matched_by_position += !rows.empty();
            }
            std::ranges::sort(rows, {}, brightest_first);
            part.rows.insert(part.rows.end(), rows.begin(), rows.end());
            join.starts[source + 1] = rows.size();
        }
        parts[first / block] = std::move(part);
    });
    std::partial_sum(join.starts.begin(), join.starts.end(), join.starts.begin());
    for (const CatalogueJoin& part : parts) {
        join.rows.insert(join.rows.end(), part.rows.begin(), part.rows.end());
        join.matched_by_name += part.matched_by_name;
        join.misplaced_names += part.misplaced_names;
        join.matched_by_position += part.matched_by_position;
    }
    return join;
}

PublishedFlag published_flag(const Catalogue& catalogue, std::span<const std::uint32_t> rows) {
    PublishedFlag flag = PublishedFlag::unknown;
    for (const std::uint32_t row : rows) flag = std::max(flag, catalogue.rows[row].flag);
    return flag;
}

Table joined_columns(const Catalogue& catalogue, const CatalogueJoin& join, std::string_view prefix) {
    const std::size_t sources = join.starts.size() - 1;
    RowList brightest(sources, no_row);
    std::string letters(sources, '\0');
    for (std::size_t source = 0; source < sources; ++source) {
        const auto rows = join.rows_of(source);
        if (rows.empty()) continue;
        brightest[source] = rows.front();
        letters[source] = "UNY"[static_cast<std::size_t>(published_flag(catalogue, rows))];
    }
    Table table = select_rows(catalogue.table, std::move(brightest));
    std::erase_if(table.columns, [](const Column& column) { return lower_case(column.name) == "complex_flag"; });
    const auto letter = [held = std::make_shared<const std::string>(std::move(letters)),
                         protection = catalogue.protection](std::size_t row) {
        return std::string((*held)[row] != '\0' ? 1 : 0, (*held)[row]);
    };
    table.columns.insert(
        table.columns.begin(),
        {.name = "complex_flag",
         .description = QT_TRANSLATE_NOOP("Text", "The published flag: Y for complex, N for simple, U for unknown."),
         .type = Column::Type::text,
         .text = letter});
    for (Column& column : table.columns) {
        column.name.insert(0, prefix);
        // That is RMTable's heading for our own name of the source.
        if (lower_case(column.name) == "cat_id") column.name.insert(0, prefix);
    }
    return table;
}

double published_complex_share(const Catalogue& catalogue) {
    // A source with several components has a row for each, at one position, or under one name if it has no position.
    std::unordered_map<std::string, PublishedFlag> sources;
    for (const CatalogueRow& row : catalogue.rows) {
        const bool placed = std::isfinite(row.position.ra_deg + row.position.dec_deg);
        std::string key =
            placed ? std::to_string(row.position.ra_deg) + " " + std::to_string(row.position.dec_deg) : row.name;
        PublishedFlag& flag = sources[key.empty() ? "#" + std::to_string(sources.size()) : std::move(key)];
        flag = std::max(flag, row.flag);
    }
    const auto count = [&](PublishedFlag flag) {
        return static_cast<double>(
            std::ranges::count_if(sources, [&](const auto& entry) { return entry.second == flag; }));
    };
    const double flagged = count(PublishedFlag::complex) + count(PublishedFlag::simple);
    return flagged > 0 ? count(PublishedFlag::complex) / flagged : undefined;
}

}  // namespace verdet::formats
