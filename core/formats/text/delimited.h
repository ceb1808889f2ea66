#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verdet::formats {

/// A whole text file as UTF-8, unpacked if it is gzipped, and without its byte-order mark. Throws FormatError.
std::string read_text(const std::filesystem::path& path);

/// A number, perhaps with grouped thousands or Fortran's D, or nan or inf. False for any other text.
bool read_number(std::string_view text, bool decimal_comma, double& value);

/// The same. It is inline because returning an optional from a call costs as much as parsing the number.
inline std::optional<double> parse_number(std::string_view text, bool decimal_comma = false) {
    double value = 0;
    return read_number(text, decimal_comma, value) ? std::optional(value) : std::nullopt;
}

/// Whether a cell is empty, or says so: "-", "NA", "null" and the like.
bool is_missing(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);

/// Valid UTF-8, with ordinary spaces for the no-break ones that text copied from a web page has.
std::string with_plain_spaces(std::string_view text);

/// One spelling for names that look the same: with ordinary spaces, and with accents composed, which macOS's are not.
std::string comparable_name(std::string_view name);

/// Splits text into records. Fields may be quoted as in CSV, and lose the spaces around them. Lines end in LF, CRLF or
/// CR. Blank records are passed over.
class DelimitedReader {
public:
    /// A delimiter of ' ' stands for any run of spaces and tabs. `text` must outlive the reader; `path` is for errors.
    DelimitedReader(std::string_view text, char delimiter, std::filesystem::path path, std::size_t first_line = 1);

    /// Moves to the next record or comment, and returns false at the end. Throws FormatError.
    bool next();

    /// A line that starts with '#'. It has no fields.
    bool is_comment() const { return fields_.empty(); }

    /// Valid until the next call of next().
    const std::vector<std::string_view>& fields() const { return fields_; }

    /// The record as it stands in the text, and the line on which it starts.
    std::string_view record() const { return record_; }
    std::size_t line() const { return line_; }

private:
    void split();
    std::optional<std::string_view> quoted_field();
    std::string_view plain_field();
    void skip_blanks();
    bool at_line_end() const;
    void check_length(std::size_t bytes) const;
    void end_line();

    std::string_view text_;
    char delimiter_;
    std::filesystem::path path_;
    std::size_t at_ = 0;
    std::size_t line_ = 0;
    std::size_t next_line_;
    std::string_view record_;
    std::vector<std::string_view> fields_;
    std::vector<std::vector<char>> unescaped_;
};

}  // namespace verdet::formats
