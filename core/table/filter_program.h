#pragma once

#include <QCoreApplication>

#include "core/table/filter.h"

namespace verdet {

struct FilterToken {
    enum class Kind { number, name, text, symbol, open_text };

    Kind kind = Kind::symbol;
    QString value;  ///< Without quotes. Symbols have one spelling: `and` is `&&`, `=` is `==`.
    qsizetype position = 0, length = 0;

    bool is(const char* symbol) const { return kind == Kind::symbol && value == QLatin1StringView(symbol); }
    bool compares() const { return is("==") || is("!=") || is("<") || is("<=") || is(">") || is(">="); }
};

std::vector<FilterToken> tokens_of(const QString& filter);

struct FilterFunction {
    const char* name;
    const char* description;  ///< To be translated in the context "Filter".
    bool takes_text = false;
};

std::span<const FilterFunction> filter_functions();

/// muparser knows only numbers, so a filter is rewritten for it: each column, and each test on text, becomes a
/// variable `v0`, `v1`, ..., and comparisons become operators that pass undefined values on.
struct FilterProgram {
    std::string expression;
    std::vector<std::function<double(std::size_t row)>> variables;
    std::vector<std::string> columns;
    std::map<std::size_t, FilterToken> origins;  ///< By offset in the expression.
};

FilterProgram rewrite_filter(const QString& filter, const Table& table, const Vocabulary& vocabulary);

}  // namespace verdet
