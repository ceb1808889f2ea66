#include "app/python/table_arrays.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <cmath>

#include "core/common/parallel.h"

namespace verdet::python {
namespace {

template <class T>
void fill_numbers(Array& array, Array::Type type, std::span<const double> values) {
    array.type = type;
    array.allocate();
    std::ranges::transform(values, array.row<T>(0).data(), [](double value) { return static_cast<T>(value); });
}

Array array_of(const Column& column, std::span<const std::uint32_t> rows) {
    Array array{column.name, column.unit, column.description, Array::Type::text, rows.size()};
    if (column.type == Column::Type::text) {
        array.allocate();
        std::ranges::transform(rows, array.texts.begin(), std::cref(column.text));
        pack_texts(array);
        return array;
    }
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), std::cref(column.number));
    if (column.type == Column::Type::real32) {
        fill_numbers<float>(array, Array::Type::real32, values);
    } else if (column.type == Column::Type::integer &&
               std::ranges::all_of(values, [](double value) { return std::abs(value) < 0x1p63; })) {
        fill_numbers<std::int64_t>(array, Array::Type::int64, values);
    } else {
        fill_numbers<double>(array, Array::Type::real64, values);
    }
    return array;
}

}  // namespace

std::vector<Array> arrays_of(const Table& table, std::span<const std::uint32_t> rows, const Control& control) {
    std::vector<Array> arrays(table.columns.size());
    parallel_blocks(arrays.size(), 1, [&](std::size_t k, std::size_t) {
        control.check();
        arrays[k] = array_of(table.columns[k], rows);
    });
    return arrays;
}

void pack_texts(Array& array) {
    const std::vector<std::string> texts = std::exchange(array.texts, {});
    // No text has more code points than bytes.
    std::size_t width = 1;
    for (const std::string& text : texts) width = std::max(width, text.size());
    Array packed{.type = Array::Type::real32, .rows = array.rows, .columns = width};
    packed.allocate();
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const std::span<char32_t> cell = packed.row<char32_t>(row);
        const bool ascii = std::ranges::all_of(texts[row], [](unsigned char byte) { return byte < 0x80; });
        const auto end = ascii ? std::ranges::copy(texts[row], cell.begin()).out
                               : std::ranges::copy(QString::fromStdString(texts[row]).toUcs4(), cell.begin()).out;
        std::fill(end, cell.end(), 0);
    }
    array.columns = width;
    array.numbers = packed.numbers;
}

}  // namespace verdet::python
