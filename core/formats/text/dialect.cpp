#include "core/formats/text/dialect.h"

#include <algorithm>
#include <map>
#include <span>

#include "core/formats/error.h"

namespace verdet::formats {
namespace {

constexpr std::size_t sampled_records = 48;

/// What the records of one length look like under one delimiter.
struct Tally {
    std::size_t records = 0;
    std::size_t numbers = 0;
    std::size_t only_with_point = 0;
    std::size_t only_with_comma = 0;
    std::size_t either_with_comma = 0;  ///< Such as 1,088.

    void add(std::string_view field) {
        const auto with_point = parse_number(field);
        if (!field.contains(',') && (!with_point || only_with_point > 0)) {
            numbers += with_point.has_value() || (std::ranges::count(field, '.') > 1 && parse_number(field, true));
            only_with_point += with_point && field.contains('.');
            return;
        }
        const auto with_comma = parse_number(field, true);
        numbers += with_point || with_comma;
        only_with_point += with_point && !with_comma;
        only_with_comma += with_comma && !with_point;
        either_with_comma += with_comma && with_point && field.contains(',');
    }

    auto score() const { return std::pair(records, numbers); }
    bool decimal_comma() const {
        return only_with_comma > only_with_point || (only_with_point == 0 && either_with_comma > 0);
    }
};

struct DelimiterTrial {
    std::map<std::size_t, Tally> by_length;
    std::size_t bytes = 0;
};

DelimiterTrial try_delimiter(std::string_view text, char delimiter, const std::filesystem::path& path) {
    DelimiterTrial trial{.bytes = text.size()};
    DelimitedReader reader(text, delimiter, path);
    const auto ends_in_delimiter = [](std::string_view field) { return field.ends_with(',') || field.ends_with(';'); };
    try {
        for (std::size_t seen = 0; reader.next();) {
            if (reader.is_comment()) continue;
            if (++seen == sampled_records) {
                trial.bytes = reader.record().data() - text.data();
                break;
            }
            if (delimiter == ' ' && std::ranges::any_of(reader.fields(), ends_in_delimiter)) continue;
            Tally& tally = trial.by_length[reader.fields().size()];
            ++tally.records;
            for (const std::string_view field : reader.fields()) tally.add(field);
        }
    } catch (const FormatError&) {
        // This may be the wrong delimiter. If it is the right one, reading meets the same error.
        return trial;
    }
    return trial;
}

}  // namespace

Dialect detect_dialect(std::string_view text, const std::filesystem::path& path) {
    const DelimiterTrial by_spaces = try_delimiter(text, ' ', path);
    Dialect best{.delimiter = ',', .columns = 1};
    Tally best_tally;
    bool any_record = false;
    const auto consider = [&](char delimiter, const DelimiterTrial& trial) {
        for (const auto& [length, tally] : trial.by_length) {
            any_record = true;
            if (length < 2 || tally.score() <= best_tally.score()) continue;
            best = {delimiter, tally.decimal_comma(), length};
            best_tally = tally;
        }
    };
    for (const char delimiter : {'\t', ',', ';', '|'}) {
        if (!text.substr(0, by_spaces.bytes).contains(delimiter)) continue;
        consider(delimiter, try_delimiter(text, delimiter, path));
    }
    consider(' ', by_spaces);

    // A single column under a title of several words.
    const auto single = by_spaces.by_length.find(1);
    if (best.delimiter == ' ' && single != by_spaces.by_length.end() && single->second.records > best_tally.records) {
        return {.delimiter = ',', .columns = 1};
    }
    return any_record ? best : Dialect{};
}

bool has_columns(const DelimitedReader& reader, std::size_t columns) {
    const auto& fields = reader.fields();
    return fields.size() >= columns &&
           std::ranges::all_of(std::span(fields).subspan(columns), &std::string_view::empty);
}

void check_columns(const DelimitedReader& reader, std::size_t columns, const std::filesystem::path& path) {
    if (has_columns(reader, columns)) return;
    throw FormatError(
        FormatError::Kind::malformed, path,
        Text::tr("The number of values in “%1” is %2, but other lines have %3.")
            .arg(excerpt(reader.record()), QString::number(reader.fields().size()), QString::number(columns)),
        Text::tr("Complete the line (nan marks a missing value), or start it with # to leave it out."),
        {.line = reader.line()});
}

bool is_rule(std::string_view record) {
    if (record == "```") return true;
    return record.find_first_not_of("-=_+|:,; \t") == std::string_view::npos &&
           (record.contains("---") || record.contains("==="));
}

void fail_not_a_number(const std::filesystem::path& path, std::string_view cell, std::string_view column,
                       FormatError::Place place) {
    throw FormatError(FormatError::Kind::malformed, path,
                      Text::tr("“%1” in column %2 is not a number.").arg(excerpt(cell), excerpt(column)),
                      Text::tr("Correct it, or write nan for a missing value."), place);
}

}  // namespace verdet::formats
