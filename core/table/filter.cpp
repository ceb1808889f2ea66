#include "core/table/filter.h"

#include <muParser.h>

#include <cmath>
#include <numeric>

#include "core/common/constants.h"
#include "core/common/parallel.h"
#include "core/table/filter_program.h"
#include "core/table/sky_distance.h"

namespace verdet {
namespace {

template <typename Comparison>
double compare_defined(double left, double right) {
    return std::isunordered(left, right) ? undefined : static_cast<double>(Comparison{}(left, right));
}

bool holds(double value) { return value != 0 && !std::isnan(value); }

double both_hold(double left, double right) {
    if (left == 0 || right == 0) return 0;
    return std::isunordered(left, right) ? undefined : 1;
}

double either_holds(double left, double right) {
    if (holds(left) || holds(right)) return 1;
    return std::isunordered(left, right) ? undefined : 0;
}

double does_not_hold(double value) { return std::isnan(value) ? value : static_cast<double>(value == 0); }

/// A parser keeps its stack inside itself, so each thread needs its own.
class RowEvaluator {
public:
    explicit RowEvaluator(const FilterProgram& program) : program_(program), values_(program.variables.size()) {
        parser_.DefineOprt("#==", compare_defined<std::equal_to<>>, mu::prCMP);
        parser_.DefineOprt("#!=", compare_defined<std::not_equal_to<>>, mu::prCMP);
        parser_.DefineOprt("#<", compare_defined<std::less<>>, mu::prCMP);
        parser_.DefineOprt("#<=", compare_defined<std::less_equal<>>, mu::prCMP);
        parser_.DefineOprt("#>", compare_defined<std::greater<>>, mu::prCMP);
        parser_.DefineOprt("#>=", compare_defined<std::greater_equal<>>, mu::prCMP);
        parser_.DefineOprt("#&&", both_hold, mu::prLAND);
        parser_.DefineOprt("#||", either_holds, mu::prLOR);
        parser_.DefineInfixOprt("!", does_not_hold, mu::prLAND + 1);
        parser_.DefineFun("defined", +[](double value) { return std::isnan(value) ? 0.0 : 1.0; });
        parser_.DefineFun("min", +[](double a, double b) { return std::isunordered(a, b) ? a + b : std::min(a, b); });
        parser_.DefineFun("max", +[](double a, double b) { return std::isunordered(a, b) ? a + b : std::max(a, b); });
        parser_.DefineFun("sky_distance", sky_distance_deg);
        // The optimiser reorders arithmetic, and folds 0 * x as if x were always defined.
        parser_.EnableOptimizer(false);
        for (std::size_t index = 0; index < values_.size(); ++index) {
            parser_.DefineVar('v' + std::to_string(index), &values_[index]);
        }
        parser_.SetExpr(program.expression);
        parser_.Eval();  // Parses.
    }

    bool keeps(std::size_t row) {
        for (std::size_t index = 0; index < values_.size(); ++index) values_[index] = program_.variables[index](row);
        return holds(parser_.Eval());
    }

private:
    const FilterProgram& program_;
    std::vector<double> values_;
    mu::Parser parser_;
};

FilterError explained(const mu::ParserError& error, const FilterProgram& program) {
    const bool arguments = error.GetCode() == mu::ecTOO_FEW_PARAMS || error.GetCode() == mu::ecTOO_MANY_PARAMS;
    auto origin = std::prev(program.origins.upper_bound(std::max(error.GetPos(), 0)));
    while (arguments && origin != program.origins.begin() &&
           origin->second.value.toLower().toStdString() != error.GetToken()) {
        --origin;
    }
    const FilterToken& token = origin->second;
    QString message = QCoreApplication::translate("Filter", "%1 is not expected here.");
    if (arguments) {
        message = QCoreApplication::translate("Filter", "%1 takes another number of values.");
    } else if (error.GetCode() == mu::ecUNEXPECTED_EOF) {
        message = QCoreApplication::translate("Filter", "A value is missing after %1.");
    }
    return {message.arg(token.value), token.position, token.length};
}

}  // namespace

Filter::Filter(const QString& text, const Table& table, const Vocabulary& vocabulary) : rows_(table.rows) {
    if (text.size() > max_filter_length) {
        throw FilterError(
            QCoreApplication::translate("Filter", "A filter may have at most %1 characters.").arg(max_filter_length),
            max_filter_length, text.size() - max_filter_length);
    }
    program_ = std::make_shared<const FilterProgram>(rewrite_filter(text, table, vocabulary));
    if (program_->expression.empty()) return;
    try {
        const RowEvaluator trial(*program_);
    } catch (const mu::ParserError& error) {
        throw explained(error, *program_);
    }
}

std::vector<std::uint32_t> Filter::rows(const Control& control) const {
    std::vector<std::uint8_t> kept(rows_, 1);
    if (!program_->expression.empty()) {
        parallel_blocks(rows_, 65536, [&](std::size_t first, std::size_t last) {
            control.check();
            RowEvaluator evaluator(*program_);
            for (std::size_t row = first; row < last; ++row) kept[row] = evaluator.keeps(row) ? 1 : 0;
        });
    }
    std::vector<std::uint32_t> rows;
    for (std::size_t row = 0; row < rows_; ++row) {
        if (kept[row] != 0) rows.push_back(static_cast<std::uint32_t>(row));
    }
    return rows;
}

const std::vector<std::string>& Filter::columns() const { return program_->columns; }

}  // namespace verdet
