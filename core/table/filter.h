#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>

#include "core/common/control.h"
#include "core/spectra/table.h"

namespace verdet {

inline constexpr int max_filter_length = 2000;

/// What is wrong with a filter, as a translated sentence, and where.
struct FilterError : std::runtime_error {
    FilterError(const QString& message, qsizetype at, qsizetype characters)
        : std::runtime_error(message.toStdString()), position(at), length(characters) {}

    qsizetype position;  ///< In the text's characters, from 0.
    qsizetype length;
};

/// All the words that some text columns can hold, by column. They are offered as completions, and a filter that looks
/// for another word is refused as a likely slip.
using Vocabulary = std::map<std::string, std::vector<std::string>, std::less<>>;

struct FilterProgram;

/// A typed condition on a table's rows, such as `snr > 8 && verdict == "complex"`.
///
/// A comparison with an undefined value is neither true nor false, as in SQL: neither `x > 1` nor `!(x > 1)` keeps the
/// row. Empty text keeps every row.
class Filter {
public:
    /// Throws FilterError.
    Filter(const QString& text, const Table& table, const Vocabulary& vocabulary = {});

    /// The rows that are kept, ascending.
    std::vector<std::uint32_t> rows(const Control& control = {}) const;

    /// The names of the columns that it reads.
    const std::vector<std::string>& columns() const;

private:
    std::shared_ptr<const FilterProgram> program_;
    std::size_t rows_;
};

/// A column's name, and a text, as a filter spells them.
QString filter_name(std::string_view column);
QString filter_text(std::string_view text);

/// The filter that keeps what all of these keep.
QString all_of(const QStringList& filters);

struct Completion {
    QString text;
    QString description;
};

struct Completions {
    qsizetype start = 0;  ///< A choice replaces the text from here to the cursor.
    std::vector<Completion> choices;
};

/// The columns, functions or words that could finish what is typed before the cursor.
Completions complete_filter(const QString& before_cursor, const Table& table, const Vocabulary& vocabulary = {});

}  // namespace verdet
