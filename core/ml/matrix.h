#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace verdet::ml {

/// Floats in row-major order: one example a row.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns, float fill = 0)
        : rows_(rows), columns_(columns), values_(rows * columns, fill) {}

    static Matrix of_row(std::span<const float> row);
    static Matrix of_column(std::span<const float> column);

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    bool empty() const { return rows_ == 0; }

    float& operator()(std::size_t row, std::size_t column) { return values_[row * columns_ + column]; }
    float operator()(std::size_t row, std::size_t column) const { return values_[row * columns_ + column]; }
    std::span<float> row(std::size_t index) { return values().subspan(index * columns_, columns_); }
    std::span<const float> row(std::size_t index) const { return values().subspan(index * columns_, columns_); }
    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }

    std::vector<float> column(std::size_t index) const;
    Matrix slice(std::size_t first_row, std::size_t last_row) const;
    Matrix pick(std::span<const std::size_t> rows) const;
    /// At most `count` rows, evenly spaced.
    Matrix thinned(std::size_t count) const;

    /// The first row sets the number of columns.
    void append(std::span<const float> row);

    bool operator==(const Matrix&) const = default;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<float> values_;
};

/// One a row: 1 for the positive class, else 0.
using Labels = std::span<const std::uint8_t>;

/// Any model: rows of inputs to rows of log-odds, one column an output.
using Predict = std::function<Matrix(const Matrix& rows)>;

bool all_finite(std::span<const float> values);

}  // namespace verdet::ml
