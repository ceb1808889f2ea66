#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace verdet {

/// A column that reads its cells from wherever they live, so the window, the filters and the writers share one
/// description and copy no data. Accessors own what they read and are safe to call from several threads.
struct Column {
    enum class Type { real32, real64, integer, text };

    std::string name;
    std::string unit;         ///< As the IVOA writes it: "rad.m-2", "deg", "Jy".
    std::string description;  ///< One sentence.
    Type type = Type::real64;
    std::function<double(std::size_t row)> number;     ///< For all but text. NaN is an undefined cell.
    std::function<std::string(std::size_t row)> text;  ///< For text, in UTF-8.
    bool opinion = false;                              ///< Says whether a source is complex, so blind mode hides it.
};

struct Table {
    std::size_t rows = 0;
    std::vector<Column> columns;

    const Column* find(std::string_view name) const {
        for (const Column& column : columns) {
            if (column.name == name) return &column;
        }
        return nullptr;
    }
};

}  // namespace verdet
