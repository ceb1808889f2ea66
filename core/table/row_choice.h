#pragma once

#include <QStringList>

#include "core/table/filter.h"

namespace verdet {

using Sources = std::vector<std::uint32_t>;  ///< Rows of a survey.

struct Order {
    /// `p_complex` ranks by log-odds, then `undetected`, then `bad_data`. With no column, the survey's order stays.
    std::string column = "p_complex";
    bool descending = true;

    /// From the probability nearest to a half.
    static Order least_certain() { return {";least_certain", false}; }
    bool operator==(const Order&) const = default;
};

/// Which rows of a table to show or write, and in what order.
struct RowChoice {
    QStringList filters;                   ///< A row must pass them all.
    std::shared_ptr<const Sources> among;  ///< Ascending; null for every row.
    Order order;
    bool blind = false;  ///< Shuffles the rows, and ignores an order that is an opinion.

    /// Ties keep the survey's order. Throws FilterError.
    Sources rows(const Table& table, const Vocabulary& vocabulary = {}, const Control& control = {}) const;
};

/// Every row, the most complex first.
inline Sources ranked(const Table& table) { return RowChoice().rows(table); }

}  // namespace verdet
