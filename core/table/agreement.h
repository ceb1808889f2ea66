#pragma once

#include "core/table/filter.h"

namespace verdet {

/// How often each label meets each word of another column: the model's verdict, or a colleague's label.
struct Agreement {
    std::string other;                ///< The other column.
    std::vector<std::string> labels;  ///< Both start with simple and complex.
    std::vector<std::string> words;
    std::vector<std::vector<std::uint32_t>> cells;  ///< The sources, for each label and then each word.

    const std::vector<std::uint32_t>& rows(std::size_t label, std::size_t word) const {
        return cells[label * words.size() + word];
    }

    /// These count the sources that both sides call simple or complex. The last two are NaN when undefined.
    std::size_t decided() const;
    double share() const;
    double kappa() const;  ///< Cohen's: 0 for the agreement that chance gives, and 1 for full agreement.
};

/// Over `labelled`, the rows that may have a label. The vocabulary must have `label` and `other`.
Agreement agreement_with(const std::string& other, const Table& table, std::span<const std::uint32_t> labelled,
                         const Vocabulary& vocabulary);

}  // namespace verdet
