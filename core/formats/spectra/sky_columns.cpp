#include "core/formats/spectra/sky_columns.h"

#include <erfa.h>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using PositionCells = std::function<SkyPosition(std::size_t)>;

/// Right ascension comes to lie from 0 to 360. A placeholder such as -999 is no position.
SkyPosition on_sky(SkyPosition at) {
    if (std::abs(at.ra_deg) <= 360 && std::abs(at.dec_deg) <= 90)
        return {at.ra_deg < 0 ? at.ra_deg + 360 : at.ra_deg, at.dec_deg};
    return {};
}

double from_sixtieths(double whole, double minutes, double seconds) {
    if (minutes < 0 || minutes >= 60 || seconds < 0 || seconds > 60) return undefined;
    return std::copysign(std::abs(whole) + minutes / 60 + seconds / 3600, whole);
}

/// From -161000.5, which is -16:10:00.5.
double unpacked(double packed) {
    return from_sixtieths(std::trunc(packed / 10000), std::fmod(std::trunc(std::abs(packed) / 100), 100),
                          std::fmod(std::abs(packed), 100));
}

/// One of the two columns of an equatorial position.
class Coordinate {
public:
    Coordinate(Column column, const Heading& heading)
        : column_(std::move(column)),
          is_ra_(heading.role == Role::ra),
          factor_(unit_factor(heading.role, heading.unit).value_or(1)) {
        const std::string unit = letters_and_digits(heading.unit);
        says_packed_ = unit.starts_with("hhmmss") || unit.starts_with("ddmmss");
    }

    struct Cell {
        double deg = undefined;
        double number = undefined;  ///< Undefined for sexagesimal text.
        bool is_packed = false;
    };

    Cell read(std::size_t row) const {
        const double number = cell_number(column_, row);
        const bool is_packed = says_packed_ || std::abs(number) >= 10000;
        if (!column_.text) return {number * factor_, number, is_packed};
        const std::string text = column_.text(row);
        if (std::isnan(number)) return {parse_angle_deg(text, is_ra_)};
        const std::string_view whole = trimmed(std::string_view(text).substr(0, text.find('.')));
        return {number * factor_, number, is_packed || whole.size() >= 6};
    }

private:
    Column column_;
    bool is_ra_;
    double factor_;
    bool says_packed_;
};

PositionCells equatorial_cells(Coordinate ra, Coordinate dec) {
    return [ra = std::move(ra), dec = std::move(dec)](std::size_t row) -> SkyPosition {
        const Coordinate::Cell x = ra.read(row);
        const Coordinate::Cell y = dec.read(row);
        if (std::isnan(x.number + y.number) || !(x.is_packed || y.is_packed)) return {x.deg, y.deg};
        return {x.number < 0 ? undefined : 15 * unpacked(x.number), unpacked(y.number)};
    };
}

/// From RAh, RAm, RAs, DEd, DEm, DEs and perhaps DE-, as journals have them.
PositionCells split_cells(std::vector<Column> parts) {
    return [parts = std::move(parts)](std::size_t row) -> SkyPosition {
        const auto angle = [&](std::size_t first) {
            return from_sixtieths(cell_number(parts[first], row), cell_number(parts[first + 1], row),
                                  cell_number(parts[first + 2], row));
        };
        const bool is_south = parts.size() > 6 && among({"-", "−"}, trimmed(cell_text(parts[6], row)));
        return {15 * angle(0), is_south ? -angle(3) : angle(3)};
    };
}

SkyPosition converted(SkyPosition at, void (*to_icrs)(double, double, double*, double*)) {
    at = on_sky(at);
    if (std::isnan(at.ra_deg)) return at;
    double ra_rad = 0;
    double dec_rad = 0;
    to_icrs(at.ra_deg * rad_per_deg, at.dec_deg * rad_per_deg, &ra_rad, &dec_rad);
    return {ra_rad / rad_per_deg, dec_rad / rad_per_deg};
}

/// FK5 and ICRS differ by far less than any radio position's error.
void fk4_to_icrs(double ra_rad, double dec_rad, double* new_ra_rad, double* new_dec_rad) {
    eraFk45z(ra_rad, dec_rad, 1950, new_ra_rad, new_dec_rad);
}

std::optional<std::size_t> place_named(const std::vector<std::string>& names,
                                       std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        const auto found = std::ranges::find(names, word);
        if (found != names.end()) return found - names.begin();
    }
    return {};
}

std::vector<std::size_t> split_places(const std::vector<std::string>& names) {
    std::vector<std::size_t> places;
    for (const std::string_view word : {"rah", "ram", "ras", "ded", "dem", "des", "de"}) {
        const auto place = place_named(names, {word});
        if (!place) break;
        places.push_back(*place);
    }
    if (places.size() < 6) places.clear();
    return places;
}

bool mentions(std::string_view word, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return word.contains(part); });
}

bool names_j2000(std::string_view text) { return mentions(letters_and_digits(text), {"2000", "icrs", "fk5"}); }

}  // namespace

double parse_angle_deg(std::string_view text, bool is_right_ascension) {
    static const QRegularExpression sexagesimal(QStringLiteral(
        R"(^([-+−–]?)\s?(\d+)\s*([:hd°º\s]|\.(?=\d\d\.\d))\s*(\d\d(?=\.\d\d(?:\.|$))(?<=\.\d\d)|\d+(?:[.,]\d*)?))"
        R"((?:\s*[:m'′’.\s]\s*(\d+(?:[.,]\d*)?)\s*(?:[s"″”]|'')?|[m'′’]?)$)"));
    text = trimmed(text);
    if (const auto number = parse_number(text)) return *number;
    const auto match = sexagesimal.match(QString::fromUtf8(text.data(), text.size()).replace(QChar::Nbsp, u' '));
    if (!match.hasMatch()) return undefined;
    const auto part = [&](int group) { return match.captured(group).replace(u',', u'.').toDouble(); };
    const QString mark = match.captured(3);
    // CASA writes degrees with full stops.
    const bool in_hours = mark == u'h' || (is_right_ascension && part(2) <= 24 && !QStringView(u"d°º.").contains(mark));
    const bool negative = !match.captured(1).isEmpty() && match.captured(1) != u'+';
    return from_sixtieths(part(2), part(4), part(5)) * (in_hours ? 15 : 1) * (negative ? -1 : 1);
}

bool names_b1950(std::string_view text) {
    const std::string word = letters_and_digits(text);
    return mentions(word, {"1950", "fk4"}) && !names_j2000(word);
}

SkyColumns::SkyColumns(const Table& table, const std::vector<Heading>& headings) {
    std::vector<std::string> names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), letters_and_digits, &Column::name);
    columns = split_places(names);
    const auto ra = find_role(headings, Role::ra);
    const auto dec = find_role(headings, Role::dec);
    PositionCells cells;
    if (!columns.empty()) {
        std::vector<Column> parts(columns.size());
        std::ranges::transform(columns, parts.begin(), [&](std::size_t k) { return table.columns[k]; });
        cells = split_cells(std::move(parts));
    } else if (ra && dec) {
        columns = {*ra, *dec};
        cells = equatorial_cells({table.columns[*ra], headings[*ra]}, {table.columns[*dec], headings[*dec]});
    } else {
        const auto l = place_named(names, {"l", "glon", "ldeg", "glondeg", "gall", "gl", "galacticlongitude"});
        const auto b = place_named(names, {"b", "glat", "bdeg", "glatdeg", "galb", "gb", "galacticlatitude"});
        if (!l || !b) return;
        columns = {*l, *b};
        is_galactic = true;
        icrs = [l = table.columns[*l], b = table.columns[*b]](std::size_t row) {
            const auto deg = [&](const Column& column) {
                return cell_number(column, row) * unit_factor(Role::dec, column.unit).value_or(1);
            };
            return converted({deg(l), deg(b)}, eraG2icrs);
        };
        return;
    }

    const Column& first = table.columns[columns.front()];
    const std::string about =
        first.name + ' ' + first.unit + ' ' + headings[columns.front()].unit + ' ' + first.description;
    const auto frame = names_j2000(about) ? std::nullopt : place_named(names, {"equinox", "frame", "radesys", "epoch"});
    icrs = [cells, is_b1950 = names_b1950(about),
            frame = frame ? std::optional(table.columns[*frame]) : std::nullopt](std::size_t row) {
        const bool is_old = is_b1950 || (frame && among({"1950", "19500", "b1950", "b19500", "fk4"},
                                                        letters_and_digits(cell_text(*frame, row))));
        return is_old ? converted(cells(row), fk4_to_icrs) : on_sky(cells(row));
    };
}

}  // namespace verdet::formats
