#pragma once

#include "core/formats/headings.h"

namespace verdet::formats {

/// The ways to read a line, perhaps a comment such as "# Columns: freq (MHz) Q U", as a list of column names.
std::vector<std::vector<std::string>> name_lists(std::string_view line, char delimiter);

/// What the lines above a spectrum say about its columns.
struct Header {
    enum class State {
        absent,
        found,
        unusable,  ///< A line names columns, but not so that the spectrum can be read by them.
    };
    State state = State::absent;
    std::size_t index = 0;  ///< Of that line, among those given.
    std::vector<std::string> names;
    std::vector<Heading> headings;
};

/// `filled` says of each column whether it holds anything: a header need not name empty columns.
Header find_header(const std::vector<std::string>& lines, char delimiter, const std::vector<bool>& filled);

}  // namespace verdet::formats
