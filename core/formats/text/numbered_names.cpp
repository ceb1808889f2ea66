#include "core/formats/text/numbered_names.h"

#include <algorithm>

#include "core/formats/headings.h"

namespace verdet::formats {
namespace {

constexpr std::string_view separators = ",;|\t ";

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool has_numbered_line(std::string_view text) {
    for (auto at = text.find('#', 1); at != std::string_view::npos; at = text.find('#', at + 1)) {
        if ((text[at - 1] == '\n' || text[at - 1] == '\r') && is_digits(text.substr(at + 1, 1))) return true;
    }
    return false;
}

}  // namespace

std::string with_numbered_names_quoted(std::string text) {
    if (!has_numbered_line(text)) return text;
    std::string quoted;
    bool under_names = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        const std::string_view first = line.substr(0, line.find_first_of(separators));
        if (under_names && is_digits(first)) return text;
        if (under_names && first.starts_with('#') && is_digits(first.substr(1))) {
            quoted.append("\"").append(first).append("\"").append(line.substr(first.size()));
            continue;
        }
        quoted += line;
        if (under_names) continue;
        const std::string_view words = line.substr(std::min(line.find_first_not_of("# "), line.size()));
        const std::string_view word = words.substr(0, words.find_first_of(separators));
        under_names = !word.ends_with(':') && parse_heading(word).role == Role::name;
    }
    return quoted;
}

}  // namespace verdet::formats
