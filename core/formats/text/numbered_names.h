#pragma once

#include <string>

namespace verdet::formats {

/// Puts quotes around names such as #2 at the start of a table's rows, which would otherwise be comments. Where other
/// rows have bare numbers for names, #2 is the row of source 2, switched off.
std::string with_numbered_names_quoted(std::string text);

}  // namespace verdet::formats
