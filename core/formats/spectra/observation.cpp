#include "core/formats/spectra/observation.h"

#include <QDate>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/formats/spectra/sky_columns.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

constexpr double mjd_zero_jd = 2400000.5;
constexpr double seconds_a_day = 86400;

double mjd_of(QDate date) { return date.isValid() ? static_cast<double>(date.toJulianDay()) - 2400001 : undefined; }

double mjd_of_number(double value) {
    const auto in_range = [](double mjd) { return mjd > 33000 && mjd < 90000; };  // From 1949 to 2105.
    // CASA counts seconds from MJD 0.
    for (const double mjd : {value, value - mjd_zero_jd, value / seconds_a_day}) {
        if (in_range(mjd)) return mjd;
    }
    // These two are equinoxes.
    if (value > 1950 && value < 2105 && value != 2000) return 51544.5 + (value - 2000) * 365.25;
    if (value != std::trunc(value) || value < 19500000 || value > 21050000) return undefined;
    const int digits = static_cast<int>(value);
    return mjd_of(QDate(digits / 10000, digits / 100 % 100, digits % 100));
}

int month_number(const QString& text) {
    if (text.front().isDigit()) return text.toInt();
    const qsizetype at =
        QStringView(u"jan feb mar apr may jun jul aug sep oct nov dec").indexOf(text.left(3).toLower());
    return at < 0 ? 0 : static_cast<int>(at / 4 + 1);
}

struct Fact {
    const char* name;
    const char* unit;
    const char* description;
    std::vector<std::string_view> spellings;  ///< The best first.
};

const std::vector<Fact>& observation_facts() {
    static const std::vector<Fact> facts = {
        {"epoch",
         "d",
         QT_TRANSLATE_NOOP("Text", "The date of the observation, as an MJD."),
         {"mjdavg",
          "mjdmid",
          "mjd",
          "mjdobs",
          "obsmjd",
          "epochmjd",
          "timemjd",
          "datemjd",
          "jd",
          "dateavg",
          "dateobs",
          "obsdate",
          "datetime",
          "dateiso",
          "dateutc",
          "observationdate",
          "dateofobservation",
          "date",
          "datum",
          "fecha",
          "observed",
          "epoch",
          "obstime",
          "timestamp",
          "utc",
          "timeutc",
          "time"}},
        {"obs_interval",
         "d",
         QT_TRANSLATE_NOOP("Text", "The time from the first observation to the last."),
         {"obsinterval", "interval"}},
        {"int_time",
         "s",
         QT_TRANSLATE_NOOP("Text", "The integration time."),
         {"inttime", "integrationtime", "exptime", "exposuretime", "tint"}},
        {"telescope", "", QT_TRANSLATE_NOOP("Text", "The telescope."), {"telescope", "telescop", "observatory"}},
        {"beam_maj", "deg", QT_TRANSLATE_NOOP("Text", "The beam's major axis."), {"beammaj", "bmaj", "beammajor"}},
        {"beam_min", "deg", QT_TRANSLATE_NOOP("Text", "The beam's minor axis."), {"beammin", "bmin", "beamminor"}},
        {"beam_pa", "deg", QT_TRANSLATE_NOOP("Text", "The beam's position angle."), {"beampa", "bpa"}}};
    return facts;
}

std::string fact_word(std::string_view name) { return letters_and_digits(split_unit(name).first); }

/// The columns that could hold a fact, the best first.
std::vector<const Column*> candidates_for(const Fact& fact, const Table& table) {
    std::vector<std::pair<std::ptrdiff_t, const Column*>> ranked;
    for (const Column& column : table.columns) {
        const auto found = std::ranges::find(fact.spellings, fact_word(column.name));
        if (found != fact.spellings.end()) ranked.emplace_back(found - fact.spellings.begin(), &column);
    }
    std::ranges::sort(ranked);
    std::vector<const Column*> columns(ranked.size());
    std::ranges::transform(ranked, columns.begin(), [](const auto& entry) { return entry.second; });
    return columns;
}

/// A number in the fact's unit. Its own unit may follow it in the cell, as in "900 s".
double amount_of(const Fact& fact, const Column& column, std::size_t row) {
    const std::string cell = column.text ? column.text(row) : std::string();
    const std::size_t gap = std::min(cell.find(' '), cell.size());
    const double value =
        column.text ? parse_number(std::string_view(cell).substr(0, gap)).value_or(undefined) : column.number(row);
    std::string_view unit = trimmed(std::string_view(cell).substr(gap));
    if (unit.empty()) unit = column.unit.empty() ? split_unit(column.name).second : column.unit;
    const bool is_angle = fact.unit == std::string_view("deg");
    // BMAJ is in degrees in a header and in arcseconds in most tables.
    if (unit.empty()) return is_angle && among({"bmaj", "bmin"}, fact_word(column.name)) ? undefined : value;
    if (is_angle) return value * unit_factor(Role::angle, unit).value_or(undefined);
    return value * duration_factor(unit).value_or(undefined) / *duration_factor(fact.unit);
}

/// Nothing if the column has cells, but none that can be understood as the fact.
std::optional<Column> fact_column(const Fact& fact, const Column& given, std::size_t rows) {
    Column column{fact.name, fact.unit, fact.description};
    if (column.unit.empty()) {
        column.type = Column::Type::text;
        column.text = [given](std::size_t row) { return cell_text(given, row); };
        return column;
    }
    const bool is_calendar = among({"date", "datetime", "obsdate", "datum", "fecha"}, fact_word(given.name)) &&
                             split_unit(given.name).second.empty();
    column.number = [&fact, given, is_calendar, is_date = column.name == "epoch"](std::size_t row) {
        if (!is_date) return amount_of(fact, given, row);
        if (given.text) return parse_date_mjd(given.text(row));
        // Spreadsheets count days from 1899-12-30. As MJDs, their dates from 2000 to 2034 would lie before 1993.
        const double number = given.number(row);
        return is_calendar && number >= 36526 && number < 49000 ? number + 15018 : mjd_of_number(number);
    };
    const Table sample = with_failures_caught({std::min<std::size_t>(rows, 64), {given, column}});
    bool is_blank = true;
    for (std::size_t row = 0; row < sample.rows; ++row) {
        if (!std::isnan(sample.columns[1].number(row))) return column;
        is_blank = is_blank && is_missing(cell_text(sample.columns[0], row));
    }
    return is_blank && given.name == fact.name ? std::optional(column) : std::nullopt;
}

std::optional<Column> find_fact(const Fact& fact, const Table& table) {
    for (const Column* given : candidates_for(fact, table)) {
        if (auto column = fact_column(fact, *given, table.rows)) return column;
    }
    return {};
}

bool states_b1950(const std::pair<std::string, std::string>& fact) {
    return among({"equinox", "radesys", "radecsys", "frame", "epoch", "coordinates"}, fact_word(fact.first)) &&
           names_b1950(fact.second) && std::isnan(parse_date_mjd(fact.second));
}

/// A row for each header, and a column for each fact. A header keeps what the one before it said.
Table table_of(std::span<const HeaderFacts> headers) {
    std::map<std::string, std::vector<std::string>> cells;
    for (std::size_t k = 0; k < headers.size(); ++k) {
        for (auto& [name, values] : cells) values[k] = values[k - 1];
        for (const auto& [name, value] : headers[k].facts) {
            if (!describes_observation(name) || cells.size() > 64) continue;
            cells.try_emplace(name, headers.size()).first->second[k] = value;
        }
    }
    Table table{headers.size()};
    for (auto& [name, values] : cells) table.columns.push_back(text_column(name, std::move(values)));
    return table;
}

}  // namespace

double parse_date_mjd(std::string_view text) {
    text = trimmed(text);
    for (const std::string_view label : {"MJD", "JD"}) {
        if (text.starts_with(label)) text = trimmed(text.substr(label.size()));
    }
    if (const auto number = parse_number(text)) return mjd_of_number(*number);

    // The day may come first only where the month cannot: before a month's name, or with full stops.
    static const QRegularExpression date(
        QStringLiteral(
            R"(^(?:(?<y>\d{4})[-/. ]?(?<m>\d\d?|[a-z]{3,9})[-/. ]?(?<d>\d\d?)|(?<d2>\d\d?)(?:\.(?<m2>\d\d?)\.|[-/ ]?)"
            R"((?<m3>[a-z]{3,9})[-/ ]?)(?<y2>\d{4}))(?:[t/_, ]+(?<h>\d\d?):?(?<min>\d\d)(?::?(?<s>\d\d(?:\.\d*)?))?)?)"
            R"(\s*(?:z|utc?|\(utc?\)|\+00:?00)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const auto match = date.match(QString::fromUtf8(text.data(), text.size()));
    if (!match.hasMatch()) return undefined;
    const auto part = [&](const char16_t* name) { return match.captured(QStringView(name)); };
    const QDate day((part(u"y") + part(u"y2")).toInt(), month_number(part(u"m") + part(u"m2") + part(u"m3")),
                    (part(u"d") + part(u"d2")).toInt());
    const double seconds = 3600 * part(u"h").toDouble() + 60 * part(u"min").toDouble() + part(u"s").toDouble();
    return mjd_of_number(mjd_of(day)) + seconds / seconds_a_day;
}

bool describes_observation(std::string_view name) {
    const std::string word = fact_word(name);
    return std::ranges::any_of(observation_facts(),
                               [&](const Fact& fact) { return std::ranges::count(fact.spellings, word) > 0; });
}

const Column* date_column(const Table& table) {
    const std::vector<const Column*> columns = candidates_for(observation_facts().front(), table);
    return columns.empty() ? nullptr : columns.front();
}

Table with_observation_columns(Table table) {
    if (std::ranges::none_of(table.columns, describes_observation, &Column::name)) return table;
    for (const Fact& fact : observation_facts()) {
        std::optional<Column> column = find_fact(fact, table);
        const auto namesake =
            std::ranges::find(table.columns, fact.name, [](const Column& own) { return lower_case(own.name); });
        if (namesake != table.columns.end()) {
            if (column && fact_column(fact, *namesake, table.rows)) {
                *namesake = std::move(*column);
                continue;
            }
            namesake->name.insert(0, "input_");
        }
        if (column) table.columns.push_back(std::move(*column));
    }
    return table;
}

void read_comment_fact(std::string_view comment, Provenance& facts) {
    const std::size_t start = comment.find_first_not_of("#%!\\\" \t");
    const std::size_t mark = comment.find_first_of(":=");
    if (mark == std::string_view::npos || start >= mark) return;
    // A spreadsheet pads the line with its delimiter, and a FITS card ends in a remark.
    std::string_view value = comment.substr(mark + 1);
    value = value.substr(0, value.find(" / "));
    const std::size_t first = value.find_first_not_of(",;\t\"' ");
    if (first == std::string_view::npos) return;
    std::pair fact(valid_utf8(trimmed(comment.substr(start, mark - start))),
                   valid_utf8(value.substr(first, value.find_last_not_of(",;\t\"' ") + 1 - first)));
    if (describes_observation(fact.first) || states_b1950(fact)) facts.push_back(std::move(fact));
}

void add_header_frame(Table& table, const Provenance& header) {
    // A VOTable may declare a frame for each of several positions.
    const auto states_another = [](const auto& fact) { return fact.first == "frame" && !states_b1950(fact); };
    if (std::ranges::none_of(header, states_b1950) || std::ranges::any_of(header, states_another) ||
        find_column(table, {"equinox"}) != nullptr)
        return;
    table.columns.push_back(
        {.name = "equinox", .type = Column::Type::text, .text = [](std::size_t) { return "B1950"; }});
}

void add_header_facts(Table& table, std::span<const HeaderFacts> headers) {
    if (std::ranges::all_of(headers, &Provenance::empty, &HeaderFacts::facts)) return;
    const auto first_rows = std::make_shared<std::vector<std::size_t>>();
    for (const HeaderFacts& header : headers) first_rows->push_back(header.first_row);
    const auto spread = [&]<class T>(std::function<T(std::size_t)>& cell) {
        if (!cell) return;
        cell = [first_rows, cell](std::size_t row) {
            return cell(std::max<std::ptrdiff_t>(std::ranges::upper_bound(*first_rows, row) - first_rows->begin(), 1) -
                        1);
        };
    };
    const Table stated = table_of(headers);
    for (const Fact& fact : observation_facts()) {
        const std::optional<Column> found = find_fact(fact, stated);
        if (!found || !candidates_for(fact, table).empty()) continue;
        Column& column = table.columns.emplace_back(copy_cells({stated.rows, {*found}}).columns.front());
        spread(column.number);
        spread(column.text);
    }
    add_header_frame(table, headers.front().facts);
}

}  // namespace verdet::formats
