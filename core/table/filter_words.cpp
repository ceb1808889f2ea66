#include <QRegularExpression>

#include <algorithm>
#include <array>

#include "core/table/filter_program.h"

#include "core/table/text.h"

namespace verdet {
namespace {

using TokenKind = FilterToken::Kind;

constexpr std::array<FilterFunction, 12> known_functions{{
    {"abs", QT_TRANSLATE_NOOP("Filter", "abs(x): the size of x, without its sign.")},
    {"contains", QT_TRANSLATE_NOOP("Filter", "contains(name, \"J17\"): the text occurs, in any letter case."), true},
    {"defined", QT_TRANSLATE_NOOP("Filter", "defined(x): x has a value.")},
    {"exp", QT_TRANSLATE_NOOP("Filter", "exp(x): e to the power x.")},
    {"has", QT_TRANSLATE_NOOP("Filter", "has(flags, \"leakage\"): the word is one of the list."), true},
    {"ln", QT_TRANSLATE_NOOP("Filter", "ln(x): the natural logarithm.")},
    {"log10", QT_TRANSLATE_NOOP("Filter", "log10(x): the logarithm to base 10.")},
    {"matches", QT_TRANSLATE_NOOP("Filter", "matches(name, \"J17*\"): the text fits a pattern with * and ?."), true},
    {"max", QT_TRANSLATE_NOOP("Filter", "max(x, y): the larger value.")},
    {"min", QT_TRANSLATE_NOOP("Filter", "min(x, y): the smaller value.")},
    {"sky_distance",
     QT_TRANSLATE_NOOP("Filter", "sky_distance(ra, dec, 266.4, -29): the angle between two positions, in degrees.")},
    {"sqrt", QT_TRANSLATE_NOOP("Filter", "sqrt(x): the square root.")},
}};

QString symbol_spelled(const QString& word) {
    static const std::map<QString, QString> spellings{{"and", "&&"}, {"&", "&&"}, {"or", "||"}, {"|", "||"},
                                                      {"not", "!"},  {"=", "=="}, {"<>", "!="}, {"**", "^"},
                                                      {"≤", "<="},   {"≥", ">="}, {"≠", "!="},  {"−", "-"}};
    const auto found = spellings.find(word.toLower());
    return found == spellings.end() ? QString() : found->second;
}

/// A doubled quote stands for one.
QString in_quotes(std::string_view text, QChar quote) {
    return quote + QString::fromUtf8(text).replace(quote, QString(2, quote)) + quote;
}

/// The words of the column that the tokens before a text compare it with.
const std::vector<std::string>* expected_words(std::span<const FilterToken> before, const Vocabulary& vocabulary) {
    if (before.size() < 2) return nullptr;
    const FilterToken& link = before.back();
    if (!link.is("==") && !link.is("!=") && !link.is(",")) return nullptr;
    const auto found = vocabulary.find(before[before.size() - 2].value.toStdString());
    return found == vocabulary.end() ? nullptr : &found->second;
}

}  // namespace

std::span<const FilterFunction> filter_functions() { return known_functions; }

std::vector<FilterToken> tokens_of(const QString& filter) {
    static const QRegularExpression pattern(
        R"((?<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)|(?<name>[\p{L}_]\w*))"
        R"(|(?<quoted>"(?:[^"]|"")*+"|'(?:[^']|'')*+'|`(?:[^`]|``)*+`)|(?<open>["'`].*))"
        R"(|&&|\|\||[<>=!]=|<>|\*\*|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<FilterToken> tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter)) {
        FilterToken token{TokenKind::symbol, match.captured(), match.capturedStart(), match.capturedLength()};
        if (const QString symbol = symbol_spelled(token.value); !symbol.isEmpty()) {
            token.value = symbol;
        } else if (match.hasCaptured(u"number")) {
            token.kind = TokenKind::number;
        } else if (match.hasCaptured(u"name")) {
            token.kind = TokenKind::name;
        } else if (match.hasCaptured(u"quoted")) {
            const QChar quote = token.value.front();
            token.kind = quote == '`' ? TokenKind::name : TokenKind::text;
            token.value = token.value.sliced(1).chopped(1).replace(QString(2, quote), quote);
        } else if (match.hasCaptured(u"open")) {
            token.kind = TokenKind::open_text;
            token.value.remove(0, 1);
        }
        tokens.push_back(std::move(token));
    }
    return tokens;
}

QString filter_name(std::string_view column) {
    QString name = QString::fromUtf8(column);
    const std::vector<FilterToken> tokens = tokens_of(name);
    if (tokens.size() == 1 && tokens[0].kind == TokenKind::name && tokens[0].value == name) return name;
    return in_quotes(column, '`');
}

QString filter_text(std::string_view text) { return in_quotes(text, '"'); }

QString all_of(const QStringList& filters) {
    QStringList parts;
    for (const QString& filter : filters) {
        if (!filter.trimmed().isEmpty()) parts.append(filter.trimmed());
    }
    if (parts.size() == 1) return parts.front();
    for (QString& part : parts) {
        const auto binds_loosely = [](const FilterToken& token) { return token.is("||"); };
        if (std::ranges::any_of(tokens_of(part), binds_loosely)) part = '(' + part + ')';
    }
    return parts.join(" && ");
}

Completions complete_filter(const QString& before_cursor, const Table& table, const Vocabulary& vocabulary) {
    std::vector<FilterToken> tokens = tokens_of(before_cursor);
    Completions completions{before_cursor.size(), {}};
    QString typed;
    bool in_text = false;
    if (!tokens.empty() && tokens.back().position + tokens.back().length == before_cursor.size() &&
        (tokens.back().kind == TokenKind::name || tokens.back().kind == TokenKind::open_text)) {
        typed = tokens.back().value;
        completions.start = tokens.back().position;
        in_text = tokens.back().kind == TokenKind::open_text && before_cursor[completions.start] != '`';
        tokens.pop_back();
    }

    std::vector<Completion> holding;  // These follow the ones that start with what was typed.
    const auto offer = [&](std::string_view word, Completion choice) {
        const qsizetype at = QString::fromUtf8(word).indexOf(typed, 0, Qt::CaseInsensitive);
        if (at >= 0) (at == 0 ? completions.choices : holding).push_back(std::move(choice));
    };
    const bool expects_value = tokens.empty() || (tokens.back().kind == TokenKind::symbol && !tokens.back().is(")"));
    if (const auto* words = expected_words(tokens, vocabulary)) {
        for (const std::string& word : *words) offer(word, {filter_text(word), {}});
    } else if (expects_value && !in_text) {
        for (const Column& column : table.columns) {
            offer(column.name, {filter_name(column.name), shown_description(column.description)});
        }
        for (const FilterFunction& function : known_functions) {
            offer(function.name, {QString::fromUtf8(function.name) + '(',
                                  QCoreApplication::translate("Filter", function.description)});
        }
    }
    completions.choices.insert(completions.choices.end(), holding.begin(), holding.end());
    return completions;
}

}  // namespace verdet
