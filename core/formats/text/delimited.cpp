#include "core/formats/text/delimited.h"

#include <QLocale>
#include <QtEndian>
#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "core/formats/input_file.h"
#include "core/formats/limits.h"

namespace verdet::formats {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool read_plain(std::string_view text, double& value) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size() || error == std::errc::invalid_argument) return false;
    if (error == std::errc()) return true;
    const bool is_tiny = text.find('-', 1) != std::string_view::npos;
    value = std::copysign(is_tiny ? 0 : HUGE_VAL, text[0] == '-' ? -1 : 1);
    return true;
}

/// The ways in which spreadsheets, word processors and Fortran spell numbers.
std::optional<double> parse_spelled(std::string_view text, bool decimal_comma) {
    constexpr std::size_t longest_number = 64;
    const auto is_spelling = [](unsigned char c) {
        return c >= 0x80 || is_digit(c) || std::string_view("+-.,eEdD'").contains(c);
    };
    if (text.size() > longest_number || !std::ranges::all_of(text, is_spelling) || std::ranges::none_of(text, is_digit))
        return {};

    QString spelled = QString::fromUtf8(text.data(), text.size());
    spelled.replace(u'−', u'-').replace(u'–', u'-');
    spelled.replace(QLatin1String("d+"), QLatin1String("e+"), Qt::CaseInsensitive);
    spelled.replace(QLatin1String("d-"), QLatin1String("e-"), Qt::CaseInsensitive);
    const QChar group = decimal_comma ? u'.' : u',';
    for (const QChar mark : {u'\u00A0', u'\u202F', u'\u2009', u'\'', u'’'}) spelled.replace(mark, group);

    static const QLocale with_comma(QLocale::German);
    static const QLocale with_point(QLocale::English);
    bool ok = false;
    const double value = (decimal_comma ? with_comma : with_point).toDouble(spelled, &ok);
    // No number is grouped after a leading zero: that is a decimal mark of the other kind.
    const qsizetype zero = spelled.indexOf(u'0' + QString(group));
    if (!ok || zero == 0 || (zero == 1 && !spelled[0].isDigit())) return {};
    return value;
}

/// The place of the first byte from `at` that is `wanted` or no higher than a carriage return, or else the text's size.
inline std::size_t find_byte_or_control(std::string_view text, std::size_t at, char wanted) {
    // Eight bytes at a time, since a loop over bytes mispredicts its end in every field.
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    const auto mark_below = [](std::uint64_t bytes, std::uint64_t limit) {
        return (bytes - limit * each_byte) & ~bytes & 0x80 * each_byte;  // Marks after the first may be false.
    };
    for (; at + sizeof each_byte <= text.size(); at += sizeof each_byte) {
        const auto bytes = qFromLittleEndian<quint64>(text.data() + at);
        const std::uint64_t marks =
            mark_below(bytes, '\r' + 1) | mark_below(bytes ^ static_cast<unsigned char>(wanted) * each_byte, 1);
        if (marks != 0) return at + std::countr_zero(marks) / 8;
    }
    while (at < text.size() && text[at] != wanted && static_cast<unsigned char>(text[at]) > '\r') ++at;
    return at;
}

}  // namespace

std::string read_text(const std::filesystem::path& path) { return InputFile(path).text(); }

bool read_number(std::string_view text, bool decimal_comma, double& value) {
    if (text.empty()) return false;
    // No number with an exponent has its thousands grouped.
    const bool may_be_plain =
        !decimal_comma || !text.contains('.') || text.find_first_of("eE") != std::string_view::npos;
    if (may_be_plain && read_plain(text, value)) return true;
    const std::optional<double> spelled = parse_spelled(text, decimal_comma);
    value = spelled.value_or(0);
    return spelled.has_value();
}

bool is_missing(std::string_view text) {
    constexpr std::size_t longest_word = 6;
    if (text.size() > longest_word) return false;
    const std::string word = lower_case(text);
    const std::initializer_list<std::string_view> words = {"",    "-",    "--",   "–",    "—",     "na",
                                                           "n/a", "#n/a", "null", "none", "masked"};
    return std::ranges::find(words, word) != words.end();
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space))) {
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    }
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::string comparable_name(std::string_view name) {
    if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; })) return std::string(name);
    return QString::fromStdString(with_plain_spaces(name)).normalized(QString::NormalizationForm_C).toStdString();
}

std::string with_plain_spaces(std::string_view text) {
    if (!text.contains(no_break_space)) return valid_utf8(text);
    return QString::fromUtf8(text.data(), text.size()).replace(QChar::Nbsp, u' ').toStdString();
}

DelimitedReader::DelimitedReader(std::string_view text, char delimiter, std::filesystem::path path,
                                 std::size_t first_line)
    : text_(text), delimiter_(delimiter), path_(std::move(path)), next_line_(first_line) {}

bool DelimitedReader::next() {
    while (at_ < text_.size()) {
        const std::size_t start = at_;
        line_ = next_line_;
        fields_.clear();
        unescaped_.clear();
        skip_blanks();
        const bool comment = !at_line_end() && text_[at_] == '#';
        if (!comment) split();
        while (!at_line_end()) ++at_;
        record_ = text_.substr(start, at_ - start);
        check_length(record_.size());
        end_line();
        // A lone pair of quotes is how CSV spells a row of one empty cell.
        if (comment || record_.starts_with("\"\"") || !std::ranges::all_of(fields_, &std::string_view::empty))
            return true;
    }
    return false;
}

void DelimitedReader::split() {
    while (true) {
        skip_blanks();
        if (delimiter_ == ' ' && (at_line_end() || (text_[at_] == '#' && !text_.substr(at_).starts_with("#N/A"))))
            return;
        const auto quoted = !at_line_end() && text_[at_] == '"' ? quoted_field() : std::nullopt;
        fields_.push_back(quoted ? *quoted : plain_field());
        if (fields_.size() > limits::columns) check_column_limit(path_, fields_.size(), {.line = line_});
        if (at_line_end()) return;
        if (delimiter_ != ' ') ++at_;
    }
}

inline std::string_view DelimitedReader::plain_field() {
    const char other = delimiter_ == ' ' ? '\t' : delimiter_;
    const std::size_t start = at_;
    for (;; ++at_) {
        at_ = find_byte_or_control(text_, at_, delimiter_);
        if (at_line_end() || text_[at_] == delimiter_ || text_[at_] == other) break;
    }
    const std::string_view field(text_.data() + start, at_ - start);
    const auto is_plain = [](unsigned char c) { return c > ' ' && c < 0x80; };
    return !field.empty() && is_plain(field.front()) && is_plain(field.back()) ? field : trimmed(field);
}

/// Nothing, and no move, if the quote turns out to be part of plain text.
std::optional<std::string_view> DelimitedReader::quoted_field() {
    const std::size_t open = at_;
    const std::string_view reach = text_.substr(0, open + limits::line_bytes);
    std::size_t close = reach.find('"', open + 1);
    bool has_escapes = false;
    while (close != std::string_view::npos && text_.substr(close).starts_with("\"\"")) {
        has_escapes = true;
        close = reach.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        throw FormatError(FormatError::Kind::malformed, path_, Text::tr("A quotation mark is never closed."),
                          Text::tr("Close it or remove it."), {.line = line_});
    }
    at_ = close + 1;
    skip_blanks();
    const bool ends_field = at_line_end() || (delimiter_ == ' ' ? at_ > close + 1 : text_[at_] == delimiter_);
    if (!ends_field) {
        at_ = open;
        return {};
    }
    const std::string_view inside = text_.substr(open + 1, close - open - 1);
    next_line_ += std::ranges::count(inside, '\n');
    if (!has_escapes) return inside;

    std::vector<char>& plain = unescaped_.emplace_back();
    for (std::size_t k = 0; k < inside.size(); k += inside[k] == '"' ? 2 : 1) plain.push_back(inside[k]);
    return std::string_view(plain.data(), plain.size());
}

inline void DelimitedReader::skip_blanks() {
    while (at_ < text_.size() && (text_[at_] == ' ' || (text_[at_] == '\t' && delimiter_ != '\t'))) ++at_;
}

inline bool DelimitedReader::at_line_end() const {
    return at_ >= text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
}

void DelimitedReader::end_line() {
    at_ = std::min(text_.size(), at_ + (text_.substr(at_).starts_with("\r\n") ? 2 : 1));
    ++next_line_;
}

void DelimitedReader::check_length(std::size_t bytes) const {
    check_limit(path_, bytes, limits::line_bytes,
                QT_TRANSLATE_NOOP("Text", "The line is longer than the limit of %1 bytes."), {.line = line_});
}

}  // namespace verdet::formats
