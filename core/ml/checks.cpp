#include "core/ml/checks.h"

#include "core/ml/errors.h"

#include <algorithm>

namespace verdet::ml {

void check_examples(const Matrix& rows, std::size_t least) {
    if (rows.rows() < least || rows.columns() == 0) throw BadExamples(BadExamples::Cause::too_few);
    if (!all_finite(rows.values())) throw BadExamples(BadExamples::Cause::not_finite);
}

void check_examples(const Matrix& rows, Labels labels, std::size_t least) {
    if (labels.size() != rows.rows()) throw std::invalid_argument("not one label a row");
    check_examples(rows, least);
    const std::size_t negatives = std::ranges::count(labels, 0);
    if (negatives == 0 || negatives == labels.size()) throw BadExamples(BadExamples::Cause::one_class);
}

void check_inputs(const Matrix& rows, std::size_t inputs) {
    if (!rows.empty() && rows.columns() != inputs) throw std::invalid_argument("not one column an input");
}

}  // namespace verdet::ml
