#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace verdet {

/// Values with a row for each source, laid out as NumPy and HDF5 hold them. Copies share the numbers.
struct Array {
    enum class Type { uint8, int64, real32, real64, complex64, text };

    std::string name;
    std::string unit;  ///< As the IVOA writes it.
    std::string description;
    Type type = Type::real32;
    std::size_t rows = 0;
    std::optional<std::size_t> columns;  ///< Absent when a row is one value, as text always is.
    std::shared_ptr<void> numbers;
    std::vector<std::string> texts;

    /// Makes room for the rows. Numbers are not set.
    void allocate();
    std::size_t row_bytes() const;

    template <class T>
    std::span<T> row(std::size_t index) const {
        return {static_cast<T*>(numbers.get()) + index * columns.value_or(1), columns.value_or(1)};
    }
};

}  // namespace verdet
