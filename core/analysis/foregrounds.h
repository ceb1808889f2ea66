#pragma once

#include <optional>

#include "core/formats/survey.h"

namespace verdet {

/// The number that a text holds, if that is all it holds and an RM can be that large.
std::optional<double> rm_in(const std::string& text);

struct Subtracted {
    formats::Survey survey;   ///< With the column rm_subtracted.
    std::size_t missing = 0;  ///< Sources without a value, from which nothing is subtracted.
};

/// Gives each source a foreground RM. `value_or_column` is a number, or names one of `columns`, which has a row for
/// each source. Throws std::invalid_argument, with a message for the user.
Subtracted subtract_rm(const formats::Survey& survey, const std::string& value_or_column, const Table& columns);

}  // namespace verdet
