#include "core/formats/text/spectra_reader.h"

#include <algorithm>
#include <cmath>

#include "core/formats/spectra/channel_rows.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/dialect.h"
#include "core/formats/text/header.h"
#include "core/formats/text/layouts.h"
#include "core/formats/text/numbered_names.h"
#include "core/formats/text/table.h"

namespace verdet::formats {
namespace {

constexpr std::size_t preview_rows = 12;
constexpr std::size_t most_heading_lines = 200;

/// A column's cells, with each run of equal ones kept once: a long table repeats a source's name in all its rows.
class CellRuns {
public:
    void add(std::string_view cell) {
        if (runs_.empty() || cell != last_) {
            last_ = cell;
            runs_.push_back(with_plain_spaces(trimmed(cell)));
        }
        run_of_row_.push_back(static_cast<std::uint32_t>(runs_.size() - 1));
    }

    Column column(const std::string& name, bool is_text, bool decimal_comma) && {
        Table runs{runs_.size()};
        runs.columns.push_back(is_text ? text_column(name, std::move(runs_))
                                       : infer_column(name, std::move(runs_), decimal_comma));
        return select_rows(runs, std::move(run_of_row_)).columns.front();
    }

private:
    std::string last_;
    std::vector<std::string> runs_;
    std::vector<std::uint32_t> run_of_row_;
};

class TextSpectraReader {
public:
    explicit TextSpectraReader(Reading& reading)
        : reading_(reading),
          path_(reading.file->path()),
          text_(with_numbered_names_quoted(reading.file->text())),
          dialect_(detect_dialect(text_, path_)) {
        find_first_row();
        survey_rows();
    }

    SourcePtr read(const std::vector<Role>& roles) {
        header_ = find_header(preview_.heading, dialect_.delimiter, filled_);
        const bool by_position = roles.empty() && header_.state != Header::State::found;
        if (!roles.empty()) assign(roles);
        if (by_position) assume_rm_tools_layout();
        Table table = read_columns(by_position);
        add_header_facts(table, facts_);
        header_.headings.resize(table.columns.size());
        return spectra_from_channel_rows(table, header_.headings, reading_, roles.empty());
    }

private:
    /// Titles may hold a few numbers, and a flagged first row may hold few.
    bool is_first_row(const DelimitedReader& reader) const {
        std::size_t numbers = 0;
        std::size_t words = 0;
        for (std::string_view field : reader.fields()) {
            if (field.ends_with('%')) field.remove_suffix(1);
            if (parse_number(field, dialect_.decimal_comma)) {
                ++numbers;
            } else if (!is_missing(field)) {
                ++words;
            }
        }
        if (has_columns(reader, dialect_.columns)) return numbers >= 3 || (numbers > 0 && words == 0);
        return numbers >= 3 && words == 0;
    }

    void find_first_row() {
        DelimitedReader reader(text_, dialect_.delimiter, path_);
        std::vector<std::string_view> above;
        std::size_t first_words_line = 0;
        bool found = false;
        while (!found && reader.next()) {
            if (is_rule(reader.record())) continue;
            found = is_first_row(reader);
            if (found) break;
            above.push_back(reader.record());
            read_comment_fact(reader.record(), facts_.front().facts);
            if (reader.is_comment()) continue;
            if (first_words_line == 0) first_words_line = reader.line();
            unknown_header_.clear();
            if (std::ranges::count_if(reader.fields(), std::not_fn(is_missing)) >= 3 &&
                has_columns(reader, dialect_.columns))
                unknown_header_.assign(reader.fields().begin(), reader.fields().end());
        }
        if (!found) {
            throw FormatError(FormatError::Kind::malformed, path_, Text::tr("The file holds no rows of numbers."),
                              Text::tr("A spectrum has a line for each channel, with its frequency, Q and U."),
                              {.line = first_words_line});
        }
        if (dialect_.columns < 3) {
            throw FormatError(FormatError::Kind::not_spectra, path_, Text::tr("The file has fewer than three columns."),
                              Text::tr("A spectrum has a line for each channel, with its frequency, Q and U."),
                              {.line = reader.line()});
        }
        for (const std::string_view line : std::span(above).last(std::min(above.size(), most_heading_lines))) {
            preview_.heading.push_back(with_plain_spaces(line));
        }
        first_line_ = reader.line();
        rows_text_ = std::string_view(text_).substr(reader.record().data() - text_.data());
        // With a margin for shorter rows. Room that is not used is never touched.
        likely_rows_ = rows_text_.size() / reader.record().size() * 5 / 4;
    }

    /// Calls visit(reader) for each row, until it returns false, and remark(reader) for the lines between them.
    template <class Visit, class Remark = std::identity>
    void each_row(const Visit& visit, const Remark& remark = {}) const {
        for (DelimitedReader reader(rows_text_, dialect_.delimiter, path_, first_line_); reader.next();) {
            // Joined files repeat their header.
            if (reader.is_comment() || is_rule(reader.record()) ||
                std::ranges::count(preview_.heading, reader.record()) > 0) {
                static_cast<void>(remark(reader));
                continue;
            }
            check_columns(reader, dialect_.columns, path_);
            if (!visit(reader)) return;
        }
    }

    /// Fills the preview, and finds the empty columns that margins and trailing delimiters make.
    void survey_rows() {
        filled_.assign(dialect_.columns, false);
        each_row([&](const DelimitedReader& reader) {
            const auto fields = std::span(reader.fields()).first(dialect_.columns);
            for (std::size_t k = 0; k < fields.size(); ++k) filled_[k] = filled_[k] || !fields[k].empty();
            if (preview_.rows.size() == preview_rows) return std::ranges::count(filled_, false) > 0;
            auto& row = preview_.rows.emplace_back();
            for (const std::string_view field : fields) row.push_back(valid_utf8(field));
            return true;
        });
    }

    std::size_t filled_count() const { return std::ranges::count(filled_, true); }

    /// The first rows of the filled columns.
    NumberColumns sampled_numbers() const {
        constexpr std::size_t most_rows = 4096;
        NumberColumns columns(filled_count());
        each_row([&](const DelimitedReader& reader) {
            for (std::size_t k = 0, next = 0; k < dialect_.columns; ++k) {
                if (filled_[k])
                    columns[next++].push_back(
                        parse_number(reader.fields()[k], dialect_.decimal_comma).value_or(undefined));
            }
            return !columns.empty() && columns.front().size() < most_rows;
        });
        return columns;
    }

    [[noreturn]] void fail_ambiguous(const QString& cause) const {
        QString remedy = Text::tr("Name the columns in a header line, or list them in order with --columns.");
        // Numbers cannot overrule a header.
        const bool is_named = header_.state == Header::State::unusable || !unknown_header_.empty();
        if (const auto layout = is_named ? std::nullopt : evident_layout(sampled_numbers()))
            remedy +=
                u' ' +
                Text::tr("The numbers behave like --columns %1.").arg(QString::fromStdString(format_roles(*layout)));
        throw FormatError(FormatError::Kind::ambiguous_columns, path_, cause, remedy, {.line = first_line_}, preview_);
    }

    /// The roles are the user's. Units still come from the header, if there is one.
    void assign(const std::vector<Role>& roles) {
        const bool for_all = roles.size() == dialect_.columns;
        if (!for_all && roles.size() != filled_count()) {
            fail_ambiguous(
                Text::tr("The file has %1 columns, but %2 were named.").arg(filled_count()).arg(roles.size()));
        }
        if (header_.state == Header::State::absent || header_.names.size() != dialect_.columns) header_ = {};
        header_.names.resize(dialect_.columns);
        header_.headings.resize(dialect_.columns);
        for (std::size_t k = 0, next = 0; k < dialect_.columns; ++k) {
            Heading& heading = header_.headings[k];
            heading.role = for_all || filled_[k] ? roles[next++] : Role::skip;
            if (heading.share_by_name == Share::small_letter) heading.share_by_name = Share::none;
        }
    }

    void assume_rm_tools_layout() {
        using enum Role;
        const bool is_unusable = header_.state == Header::State::unusable;
        const std::vector<Heading> headings = is_unusable ? header_.headings : parse_headings(unknown_header_);
        const auto has = [&](Role role) { return std::ranges::count(headings, role, &Heading::role) > 0; };
        if (is_unusable && header_.names.size() != dialect_.columns) {
            fail_ambiguous(Text::tr("The header names %1 columns, but the rows have %2.")
                               .arg(header_.names.size())
                               .arg(filled_count()));
        }
        if (!find_role(headings, freq) && !has(q) && (has(name) || has(ra))) {
            throw FormatError(FormatError::Kind::not_spectra, path_,
                              Text::tr("This table of sources has no frequency column."),
                              Text::tr("If it does hold spectra, list its columns with --columns."));
        }
        if (is_unusable || !unknown_header_.empty()) {
            fail_ambiguous(Text::tr("The header does not name frequency, Q and U once each."));
        }
        if (filled_count() == 5) return assign({freq, q, u, dq, du});
        if (filled_count() == 7) return assign({freq, i, q, u, di, dq, du});
        fail_ambiguous(
            Text::tr("The file has %1 unnamed columns, which could be in more than one order.").arg(filled_count()));
    }

    /// Five or seven columns in another order would otherwise be misread in silence.
    void check_assumed_layout(const NumberColumns& numbers) const {
        NumberColumns used;
        std::vector<Role> roles;
        for (std::size_t k = 0; k < numbers.size(); ++k) {
            if (!filled_[k]) continue;
            used.push_back(numbers[k]);
            roles.push_back(header_.headings[k].role);
        }
        if (const auto k = misfit_column(used, roles)) {
            fail_ambiguous(Text::tr("The columns are unnamed, and column %1 does not look like %2, as RM-Tools' "
                                    "order would have it.")
                               .arg(*k + 1)
                               .arg(excerpt(role_word(roles[*k]))));
        }
    }

    /// Joined files each bring their own date. A row that starts with a name may have been meant as one.
    void read_remark(std::string_view line, std::size_t next_row) {
        Provenance facts;
        read_comment_fact(line, facts);
        if (!facts.empty() && facts_.back().first_row != next_row) facts_.push_back({next_row});
        std::ranges::move(facts, std::back_inserter(facts_.back().facts));

        if (has_hidden_rows_ || header_.headings.front().role != Role::name || !line.starts_with('#')) return;
        if (line.contains('"')) return;
        DelimitedReader hidden(line.substr(1), dialect_.delimiter, path_);
        has_hidden_rows_ = hidden.next() && has_columns(hidden, dialect_.columns) && is_first_row(hidden);
        if (has_hidden_rows_)
            reading_.notes.push_back(
                Text::tr("Rows that start with # were left out. Put such a name in quotes to keep it."));
    }

    Table read_columns(bool by_position) {
        std::vector<Heading>& headings = header_.headings;
        const bool is_long =
            std::ranges::any_of(header_.names, [&](const std::string& name) { return describes_observation(name); }) ||
            find_role(headings, Role::name) || find_role(headings, Role::ra);
        std::vector<std::vector<double>> numbers(headings.size());
        std::vector<CellRuns> texts(headings.size());
        for (std::size_t k = 0; k < headings.size(); ++k) {
            if (headings[k].role < Role::name) numbers[k].reserve(likely_rows_);
        }
        Table table;
        each_row(
            [&](const DelimitedReader& reader) {
                for (std::size_t k = 0; k < headings.size(); ++k) {
                    const std::string_view cell = reader.fields()[k];
                    if (headings[k].role >= Role::name) {
                        texts[k].add(cell);
                        continue;
                    }
                    auto value = parse_number(cell, dialect_.decimal_comma);
                    if (!value) value = parse_number(trimmed(cell), dialect_.decimal_comma);
                    if (!value && cell.ends_with('%') && is_flux(headings[k].role)) {
                        value = parse_number(trimmed(cell.substr(0, cell.size() - 1)), dialect_.decimal_comma);
                        headings[k].unit = "%";
                    }
                    if (!value && !is_missing(trimmed(cell)))
                        fail_not_a_number(path_, cell, std::to_string(k + 1), {.line = reader.line()});
                    numbers[k].push_back(value.value_or(undefined));
                }
                ++table.rows;
                if (!is_long) check_channel_limit(path_, table.rows, {.line = reader.line()});
                if (table.rows % 65536 == 0) reading_.control.check();
                return true;
            },
            [&](const DelimitedReader& reader) { read_remark(reader.record(), table.rows); });
        if (by_position) check_assumed_layout(numbers);
        for (std::size_t k = 0; k < headings.size(); ++k) {
            const std::string& name = header_.names[k];
            if (headings[k].role < Role::name) {
                table.columns.push_back(number_column(name, std::move(numbers[k])));
            } else {
                table.columns.push_back(
                    std::move(texts[k]).column(name, headings[k].role == Role::name, dialect_.decimal_comma));
            }
        }
        return table;
    }

    Reading& reading_;
    const std::filesystem::path& path_;
    std::string text_;
    Dialect dialect_;
    Preview preview_;
    std::vector<std::string> unknown_header_;  ///< The last line of words above the rows, if it has one a column.
    std::string_view rows_text_;
    std::size_t first_line_ = 0;
    std::size_t likely_rows_ = 0;
    std::vector<bool> filled_;
    Header header_;
    std::vector<HeaderFacts> facts_ = {HeaderFacts()};
    bool has_hidden_rows_ = false;
};

}  // namespace

SourcePtr read_text_spectra(Reading& reading, const std::vector<Role>& roles) {
    return TextSpectraReader(reading).read(roles);
}

}  // namespace verdet::formats
