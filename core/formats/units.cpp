#include "core/formats/units.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using Spellings = std::pair<std::initializer_list<std::string_view>, double>;

std::optional<double> factor_of(std::string_view word, std::initializer_list<Spellings> units) {
    for (const auto& [words, factor] : units) {
        if (among(words, word)) return factor;
    }
    return {};
}

std::optional<double> flux_factor(std::string_view unit, std::string word) {
    // Per beam makes no difference to a point source. Astropy writes "beam-1 mJy".
    for (const std::string_view per_beam : {"perbeam", "beam1", "beam", "bm"}) replace_all(word, per_beam, "");
    // FITS headers in capitals mean milli by "MJY".
    if (word == "mjy" && unit.contains("MJy")) return 1e6;
    return factor_of(word, {{{"jy", "jansky", "janskys"}, 1},
                            {{"kjy"}, 1e3},
                            {{"mjy", "millijy", "millijansky"}, 1e-3},
                            {{"ujy", "microjy", "mujy", "microjansky"}, 1e-6},
                            {{"njy"}, 1e-9}});
}

std::optional<double> plain_factor(Role role, std::string_view unit) {
    std::string word = letters_and_digits(unit);
    switch (role) {
    case Role::freq:
    case Role::width: return factor_of(word, {{{"hz", "hertz"}, 1}, {{"khz"}, 1e3}, {{"mhz"}, 1e6}, {{"ghz"}, 1e9}});
    case Role::lambda:
        return factor_of(word, {{{"m", "metre", "metres", "meter", "meters"}, 1}, {{"cm"}, 1e-2}, {{"mm"}, 1e-3}});
    case Role::lambda2: return factor_of(word, {{{"m2"}, 1}, {{"cm2"}, 1e-4}, {{"mm2"}, 1e-6}});
    case Role::ra:
        if (among({"hourangle", "hours", "hour", "hrs", "hr", "h"}, word)) return 15;
        [[fallthrough]];
    case Role::dec:
    case Role::angle:
    case Role::dangle:
        return factor_of(word, {{{"deg", "degs", "degree", "degrees"}, 1},
                                {{"rad", "radian", "radians"}, 1 / rad_per_deg},
                                {{"arcmin"}, 1.0 / 60},
                                {{"arcsec"}, 1.0 / 3600}});
    default: return is_flux(role) ? flux_factor(unit, std::move(word)) : std::nullopt;
    }
}

}  // namespace

std::string letters_and_digits(std::string_view text) {
    std::string word = lower_case(text);
    if (std::ranges::any_of(word, [](unsigned char c) { return c >= 0x80 || c == '+'; })) {
        const std::initializer_list<std::pair<std::string_view, std::string_view>> symbols = {
            {"σ", "sigma"}, {"Δ", "d"},   {"δ", "d"},   {"ν", "nu"},    {"µ", "u"},      {"μ", "u"},
            {"°", "deg"},   {"º", "deg"}, {"±", "err"}, {"+/-", "err"}, {"λ", "lambda"}, {"²", "2"},
            {"χ", "chi"},   {"ψ", "psi"}, {"Ψ", "psi"}, {"θ", "theta"}, {"（", ""},      {"）", ""}};
        for (const auto& [symbol, name] : symbols) replace_all(word, symbol, name);
    }
    std::erase_if(word, [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return word;
}

bool among(std::initializer_list<std::string_view> words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

bool is_unit(std::string_view text) {
    // "U(Jy)" and "u_jy" are Stokes U, not microjansky.
    if (text.size() > 1 && (text[0] == 'U' || text[0] == 'u') && text[1] != 'J' && text[1] != 'j') return false;
    if (is_per_cent(text)) return true;
    if (text.size() < 2) return false;
    return std::ranges::any_of(std::array{Role::freq, Role::q, Role::ra, Role::lambda, Role::lambda2},
                               [&](Role role) { return unit_factor(role, text).has_value(); });
}

bool is_per_cent(std::string_view unit) {
    const std::string word = letters_and_digits(unit);
    return unit.contains('%') ? among({"", "i", "ofi"}, word) : among({"percent", "pct"}, word);
}

std::optional<double> unit_factor(Role role, std::string_view unit) {
    if (unit.empty()) return {};
    const std::size_t start = unit.find_first_not_of("([ x*");
    if (start == std::string_view::npos || unit[start] < '0' || unit[start] > '9') return plain_factor(role, unit);

    // A scaled unit: "10-3Jy" in journals' tables, "10**-3 Jy" in FITS, "0.001 Jy" from Astropy.
    static const QRegularExpression scaled(
        QStringLiteral(R"(^(?:10(?:\^|\*\*|(?=[-+]))[({]?([-+]?\d{1,2})[)}]?|([\d.]+(?:[eE][-+]?\d+)?))(\D.*)$)"));
    const auto match = scaled.match(QString::fromUtf8(unit.data() + start, unit.size() - start));
    const auto factor = plain_factor(role, match.captured(3).toStdString());
    const double scale = match.hasCaptured(1) ? std::pow(10, match.captured(1).toInt()) : match.captured(2).toDouble();
    return factor && std::isnormal(scale) ? std::optional(*factor * scale) : std::nullopt;
}

std::optional<double> duration_factor(std::string_view unit) {
    return factor_of(letters_and_digits(unit), {{{"ms"}, 1e-3},
                                                {{"s", "sec", "second", "seconds"}, 1},
                                                {{"min", "minute", "minutes"}, 60},
                                                {{"h", "hr", "hour", "hours"}, 3600},
                                                {{"d", "day", "days"}, 86400}});
}

}  // namespace verdet::formats
