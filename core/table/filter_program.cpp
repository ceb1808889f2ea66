#include "core/table/filter_program.h"

#include <fmt/format.h>

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace verdet {
namespace {

qsizetype edit_distance(const QString& from, const QString& to) {
    std::vector<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype at = 1; at <= to.size(); ++at) {
            const qsizetype replaced = diagonal + (letter.toLower() == to[at - 1].toLower() ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

/// The candidate that `word` is most likely a slip for, or nothing.
QString nearest_word(const QString& word, const QStringList& candidates) {
    QString nearest;
    qsizetype least = std::max<qsizetype>(2, word.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        const bool started = word.size() > 2 && candidate.startsWith(word, Qt::CaseInsensitive);
        const qsizetype distance = std::min(edit_distance(word, candidate), started ? 2 : least);
        if (distance < least && distance < word.size()) std::tie(least, nearest) = std::tie(distance, candidate);
    }
    return nearest;
}

bool list_has(std::string_view list, std::string_view word) {
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(';', start), list.size());
        if (list.substr(start, end - start) == word) return true;
        start = end + 1;
    }
    return false;
}

class FilterRewriter {
    Q_DECLARE_TR_FUNCTIONS(Filter)
    using Kind = FilterToken::Kind;

public:
    FilterRewriter(const QString& filter, const Table& table, const Vocabulary& vocabulary)
        : tokens_(tokens_of(filter)),
          end_{Kind::symbol, {}, filter.size(), 0},
          table_(table),
          vocabulary_(vocabulary) {}

    FilterProgram rewrite() {
        if (!tokens_.empty() && tokens_.back().kind == Kind::open_text) {
            fail(tokens_.back(), tr("This quotation mark is never closed."));
        }
        while (next_ < tokens_.size()) {
            const FilterToken& token = tokens_[next_];
            program_.origins[program_.expression.size()] = token;
            switch (token.kind) {
            case Kind::number: number(); break;
            case Kind::name: name(); break;
            case Kind::symbol: symbol(); break;
            default: text_comparison(); break;
            }
        }
        if (brackets_.size() > 1) fail(*brackets_.back().opening, tr("This bracket is never closed."));
        return std::move(program_);
    }

private:
    struct Bracket {
        const FilterToken* opening = nullptr;
        bool call = false;
        bool compared = false;  ///< Since the last &&, || or comma.
    };

    [[noreturn]] static void fail(const FilterToken& token, const QString& message) {
        throw FilterError(message, token.position, token.length);
    }

    const FilterToken& peek(std::ptrdiff_t ahead) const {
        const std::size_t at = next_ + ahead;  // Wraps round before the start.
        return at < tokens_.size() ? tokens_[at] : end_;
    }

    void put(const std::string& piece, std::size_t tokens) {
        program_.expression += piece + ' ';
        next_ += tokens;
    }

    void put_variable(std::function<double(std::size_t)> value, std::size_t tokens) {
        put(fmt::format("v{}", program_.variables.size()), tokens);
        program_.variables.push_back(std::move(value));
    }

    const Column* find_column(const FilterToken& token) const {
        if (token.kind != Kind::name) return nullptr;
        if (const Column* exact = table_.find(token.value.toStdString())) return exact;
        const auto found = std::ranges::find_if(table_.columns, [&](const Column& column) {
            return token.value.compare(QString::fromStdString(column.name), Qt::CaseInsensitive) == 0;
        });
        return found == table_.columns.end() ? nullptr : &*found;
    }

    const Column& use_column(const FilterToken& token) {
        if (const Column* column = find_column(token)) {
            program_.columns.push_back(column->name);
            return *column;
        }
        for (const auto& [column, words] : vocabulary_) {
            const std::string word = token.value.toStdString();
            if (!table_.find(column) || std::ranges::find(words, word) == words.end()) continue;
            fail(token, tr("%1 is not a column. Did you mean %2?")
                            .arg(token.value, QString("has(%1, %2)").arg(filter_name(column), filter_text(word))));
        }
        QStringList names;
        for (const Column& column : table_.columns) names.append(filter_name(column.name));
        const QString nearest = nearest_word(token.value, names);
        fail(token, nearest.isEmpty() ? tr("There is no column %1.").arg(token.value)
                                      : tr("There is no column %1. Did you mean %2?").arg(token.value, nearest));
    }

    const Column& use_text_column(const FilterToken& token) {
        const Column& column = use_column(token);
        if (column.type != Column::Type::text) {
            fail(token, tr("%1 holds numbers, so it cannot be compared with text.").arg(token.value));
        }
        return column;
    }

    /// The text that a token asks of a column. The words of a vocabulary need no quotes, and take any letter case.
    std::string sought_text(const Column& column, const FilterToken& token) const {
        const auto words = vocabulary_.find(column.name);
        const bool quoted = token.kind == Kind::text;
        if (words == vocabulary_.end() || (quoted && token.value.isEmpty())) {
            if (quoted) return token.value.toStdString();
            fail(token, QCoreApplication::translate(
                            "Filter", "%1 holds text, so what it is compared with goes in quotation marks.")
                            .arg(QString::fromStdString(column.name)));
        }
        if (std::ranges::count(words->second, token.value.toStdString()) > 0) return token.value.toStdString();
        QStringList known;
        for (const std::string& word : words->second) {
            known.append(QString::fromStdString(word));
            if (token.value.compare(known.back(), Qt::CaseInsensitive) == 0) return word;
        }
        fail(token, QCoreApplication::translate("Filter", "%1 can hold only these words: %2.")
                        .arg(QString::fromStdString(column.name), known.join(", ")));
    }

    /// `column == "text"`, either way round, or two text columns.
    void text_comparison() {
        const bool reversed = peek(0).kind == Kind::text;
        const FilterToken& other = peek(reversed ? 0 : 2);
        const bool equal = peek(1).is("==");
        if (!equal && !peek(1).is("!=")) {
            fail(peek(0), tr("Text can be tested only with ==, !=, has(), contains() or matches()."));
        }
        note_comparison(peek(1));
        const Column& column = use_text_column(peek(reversed ? 2 : 0));
        if (const Column* second = find_column(other); second && second->type == Column::Type::text) {
            put_variable([left = column.text, right = use_column(other).text,
                          equal](std::size_t row) { return (left(row) == right(row)) == equal; },
                         3);
            return;
        }
        put_variable([text = column.text, sought = sought_text(column, other),
                      equal](std::size_t row) { return (text(row) == sought) == equal; },
                     3);
    }

    void text_function(const QString& function) {
        const FilterToken& argument = peek(4);
        if (peek(2).kind != Kind::name || !peek(3).is(",") || !peek(5).is(")") ||
            (argument.kind != Kind::text && function != "has")) {
            fail(peek(0), tr("%1 takes a column and a text in quotation marks.").arg(function));
        }
        const Column& column = use_text_column(peek(2));
        if (function == "has") {
            put_variable([text = column.text,
                          word = sought_text(column, argument)](std::size_t row) { return list_has(text(row), word); },
                         6);
        } else if (function == "contains") {
            put_variable([text = column.text, matcher = QStringMatcher(argument.value, Qt::CaseInsensitive)](
                             std::size_t row) { return matcher.indexIn(QString::fromStdString(text(row))) >= 0; },
                         6);
        } else {
            // Qt's own wildcards stop at a slash, as for paths.
            const QString wild = QRegularExpression::escape(argument.value).replace("\\*", ".*").replace("\\?", ".");
            const QRegularExpression pattern(
                QRegularExpression::anchoredPattern(wild),
                QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
            put_variable([text = column.text, pattern](
                             std::size_t row) { return pattern.match(QString::fromStdString(text(row))).hasMatch(); },
                         6);
        }
    }

    void call() {
        const QString function = peek(0).value.toLower();
        QStringList names;
        for (const FilterFunction& known : filter_functions()) {
            names.append(known.name);
            if (function != names.back()) continue;
            const Column* column = find_column(peek(2));
            if (known.takes_text) {
                text_function(function);
            } else if (function == "defined" && column && column->type == Column::Type::text && peek(3).is(")")) {
                put_variable([text = use_column(peek(2)).text](std::size_t row) { return !text(row).empty(); }, 4);
            } else {
                brackets_.push_back({&peek(1), true});
                put(function.toStdString() + '(', 2);
            }
            return;
        }
        fail(peek(0), tr("There is no function %1. The functions are: %2.").arg(peek(0).value, names.join(", ")));
    }

    void name() {
        if (peek(1).is("(")) return call();
        const Column& column = use_column(peek(0));
        if (column.type == Column::Type::text || (peek(1).compares() && peek(2).kind == Kind::text)) {
            text_comparison();
        } else {
            put_variable(column.number, 1);
        }
    }

    void number() {
        bool fits = false;
        double value = peek(0).value.toDouble(&fits);
        if (!fits) fail(peek(0), tr("This number is too large or too small."));
        // A single-precision 0.95 is less than the number 0.95, yet `p_complex >= 0.95` should keep it.
        const std::ptrdiff_t link = peek(-1).is("-") ? -2 : -1;
        const Column* compared = peek(link).compares() ? find_column(peek(link - 1))
                                 : peek(1).compares()  ? find_column(peek(2))
                                                       : nullptr;
        if (compared && compared->type == Column::Type::real32 && value < std::numeric_limits<float>::max()) {
            value = static_cast<float>(value);
        }
        put(fmt::format("{}", value), 1);
    }

    void note_comparison(const FilterToken& token) {
        if (&token == &peek(0) && peek(-1).compares()) fail(token, tr("%1 is not expected here.").arg(token.value));
        if (std::exchange(brackets_.back().compared, true)) {
            fail(token, tr("Join two comparisons with && or ||, as in 8 < snr && snr < 20."));
        }
    }

    void symbol() {
        const FilterToken& token = peek(0);
        std::string piece = token.value.toStdString();
        if (token.compares() || token.is("&&") || token.is("||")) {
            piece = fmt::format("#{}", piece);
            if (token.compares()) note_comparison(token);
            brackets_.back().compared = token.compares();
        } else if (token.is("(")) {
            brackets_.push_back({&token});
        } else if (token.is(")")) {
            if (brackets_.size() == 1) fail(token, tr("This bracket was never opened."));
            brackets_.pop_back();
        } else if (token.is(",")) {
            if (!brackets_.back().call) fail(token, tr("Write decimals with a point, and join conditions with &&."));
            brackets_.back().compared = false;
        } else if (piece.size() != 1 || !QString("+-*/^!").contains(token.value)) {
            fail(token, tr("%1 has no meaning in a filter.").arg(token.value));
        }
        put(piece, 1);
    }

    const std::vector<FilterToken> tokens_;
    const FilterToken end_;
    const Table& table_;
    const Vocabulary& vocabulary_;
    std::size_t next_ = 0;
    std::vector<Bracket> brackets_{1};
    FilterProgram program_;
};

}  // namespace

FilterProgram rewrite_filter(const QString& filter, const Table& table, const Vocabulary& vocabulary) {
    return FilterRewriter(filter, table, vocabulary).rewrite();
}

}  // namespace verdet
