#include "core/formats/text/header.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/formats/error.h"
#include "core/formats/spectra/sky_columns.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view comment_marks = "#%!/* \t";

std::string_view uncommented(std::string_view line, char delimiter) {
    const std::size_t start = line.find_first_not_of(comment_marks);
    if (start == std::string_view::npos) return {};
    // Leading tabs alone are empty cells.
    return delimiter == '\t' && trimmed(line.substr(0, start)).empty() ? line : line.substr(start);
}

/// Puts "Stokes", "Q" and "(mJy)" back together.
Names join_words(const Names& words) {
    Names names;
    bool open = false;
    for (const std::string& word : words) {
        const bool is_tail =
            word.starts_with('(') || word.starts_with('[') || word == "/" || word == "in" || is_unit(word);
        if (!names.empty() && (open || is_tail)) {
            names.back() += " " + word;
        } else {
            names.push_back(word);
        }
        const std::string& name = names.back();
        open = lower_case(word) == "stokes" || name.find_last_of("([") + 1 > name.find_last_of(")]") + 1;
    }
    return names;
}

Names split_names(std::string_view line, char delimiter) {
    // A quote that is never closed means that this is prose.
    if (std::ranges::count(line, '"') % 2 != 0) return {};
    try {
        DelimitedReader reader(line, delimiter, {});
        if (!reader.next()) return {};
        return {reader.fields().begin(), reader.fields().end()};
    } catch (const FormatError&) {
        return {};
    }
}

bool is_prose(const Names& names) {
    const std::initializer_list<std::string_view> words = {"and", "of",   "vs",       "vs.",    "versus", "against",
                                                           "for", "with", "the",      "are",    "is",     "from",
                                                           "per", "at",   "spectrum", "spectra"};
    return std::ranges::any_of(
        names, [&](const std::string& name) { return std::ranges::find(words, lower_case(name)) != words.end(); });
}

/// Spreads names over the columns, if there is one for each, or for each that is filled.
std::optional<Names> fit_names(Names names, const std::vector<bool>& filled) {
    while (names.size() > filled.size() && names.back().empty()) names.pop_back();
    if (names.size() == filled.size()) return names;
    std::erase(names, std::string());
    if (std::ssize(names) != std::ranges::count(filled, true)) return {};
    Names spread(filled.size());
    for (std::size_t k = 0, next = 0; k < filled.size(); ++k) {
        if (filled[k]) spread[k] = names[next++];
    }
    return spread;
}

/// Names that stand a line each, as in "# Column 2: Stokes Q (Jy)".
Names numbered_names(const Names& lines) {
    static const QRegularExpression entry(QStringLiteral(R"(^[#%!\s]*(?:col(?:umn)?\.?\s*)?\(?(\d+)[\s:.)=-]+(\S.*)$)"),
                                          QRegularExpression::CaseInsensitiveOption);
    Names names;
    for (const std::string& line : lines) {
        const auto match = entry.match(QString::fromStdString(line));
        const int number = match.captured(1).toInt();
        if (number == 1) names.clear();
        if (number == std::ssize(names) + 1) names.push_back(match.captured(2).toStdString());
    }
    return names;
}

/// Takes units from a line such as "MHz mJy mJy".
void add_units(const Names& lines, char delimiter, const std::vector<bool>& filled, std::vector<Heading>& headings) {
    for (const std::string& line : lines) {
        std::string_view text = uncommented(line, delimiter);
        if (const auto colon = text.find(':'); colon != std::string_view::npos) text.remove_prefix(colon + 1);
        for (const char separator : {delimiter, ',', '|', ' '}) {
            const auto units = fit_names(split_names(text, separator), filled);
            if (!units || std::ranges::count_if(*units, is_unit) < 1 || is_prose(*units)) continue;
            for (std::size_t k = 0; k < headings.size(); ++k) {
                const std::string& unit = (*units)[k];
                const bool fits = unit_factor(headings[k].role, unit) || is_per_cent(unit) ||
                                  (headings[k].role == Role::ra && names_b1950(unit));
                if (fits && headings[k].unit.empty()) headings[k].unit = unit;
            }
        }
    }
}

Header judge_names(const Names& names, const std::vector<bool>& filled) {
    if (names.size() < 3 || is_prose(names)) return {};
    const auto fitted = fit_names(names, filled);
    Header header{.names = fitted.value_or(names)};
    header.headings = parse_headings(header.names);
    const auto known =
        names.size() -
        std::min<std::size_t>(names.size(), std::ranges::count(header.headings, Role::skip, &Heading::role));
    const bool has_frequency = find_role(header.headings, Role::freq).has_value();
    if (fitted && describes_spectra(header.headings)) {
        header.state = Header::State::found;
    } else if ((known >= 3 && 2 * known > names.size()) || (fitted && has_frequency)) {
        header.state = Header::State::unusable;
    }
    return header;
}

}  // namespace

std::vector<Names> name_lists(std::string_view line, char delimiter) {
    std::vector<std::string_view> texts = {uncommented(line, delimiter)};
    if (const auto label = texts[0].find_first_of(":="); label != std::string_view::npos) {
        texts.insert(texts.begin(), texts[0].substr(label + 1));
    }
    std::vector<Names> lists;
    for (const std::string_view text : texts) {
        std::string separators;
        for (const char separator : {delimiter, '\t', ',', ';', '|'}) {
            if (separator != ' ' && text.contains(separator)) separators += separator;
        }
        for (const char separator : separators) lists.push_back(split_names(text, separator));
        // A spreadsheet pads a comment with its delimiter.
        lists.push_back(join_words(split_names(text.substr(0, text.find_last_not_of(",;") + 1), ' ')));
    }
    return lists;
}

Header find_header(const Names& lines, char delimiter, const std::vector<bool>& filled) {
    Header best;
    const auto consider = [&](const Names& names, std::size_t index) {
        Header header = judge_names(names, filled);
        header.index = index;
        if (header.state == Header::State::found || best.state == Header::State::absent) best = std::move(header);
        return best.state == Header::State::found;
    };
    for (std::size_t index = lines.size(); index-- > 0 && best.state != Header::State::found;) {
        for (const Names& names : name_lists(lines[index], delimiter)) {
            if (consider(names, index)) break;
        }
    }
    if (best.state != Header::State::found && lines.size() >= 3) consider(numbered_names(lines), 0);
    if (best.state == Header::State::found) {
        add_units({lines.begin() + static_cast<std::ptrdiff_t>(best.index) + 1, lines.end()}, delimiter, filled,
                  best.headings);
    }
    return best;
}

}  // namespace verdet::formats
