#include "core/ml/matrix.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace verdet::ml {

Matrix Matrix::of_row(std::span<const float> row) {
    Matrix matrix;
    matrix.append(row);
    return matrix;
}

Matrix Matrix::of_column(std::span<const float> column) {
    Matrix matrix(column.size(), 1);
    std::ranges::copy(column, matrix.values_.begin());
    return matrix;
}

std::vector<float> Matrix::column(std::size_t index) const {
    std::vector<float> result(rows_);
    for (std::size_t r = 0; r < rows_; ++r) result[r] = (*this)(r, index);
    return result;
}

Matrix Matrix::slice(std::size_t first_row, std::size_t last_row) const {
    Matrix result(last_row - first_row, columns_);
    std::ranges::copy(values().subspan(first_row * columns_, result.values_.size()), result.values_.begin());
    return result;
}

Matrix Matrix::pick(std::span<const std::size_t> rows) const {
    Matrix result(rows.size(), columns_);
    for (std::size_t r = 0; r < rows.size(); ++r) std::ranges::copy(row(rows[r]), result.row(r).begin());
    return result;
}

Matrix Matrix::thinned(std::size_t count) const {
    if (rows_ <= count) return *this;
    std::vector<std::size_t> rows(count);
    for (std::size_t r = 0; r < count; ++r) rows[r] = r * rows_ / count;
    return pick(rows);
}

void Matrix::append(std::span<const float> row) {
    if (rows_ == 0) columns_ = row.size();
    if (row.size() != columns_) throw std::invalid_argument("a row of the wrong length");
    values_.insert(values_.end(), row.begin(), row.end());
    ++rows_;
}

bool all_finite(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

}  // namespace verdet::ml
