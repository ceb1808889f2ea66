#include "core/table/row_choice.h"

#include <cmath>
#include <numeric>

#include "core/formats/table_tools.h"
#include "core/table/row_order.h"
#include "core/table/verdict.h"

namespace verdet {
namespace {

void keep_among(Sources& rows, const Sources& kept) {
    Sources both;
    std::ranges::set_intersection(rows, kept, std::back_inserter(both));
    rows = std::move(both);
}

/// An order that owes nothing to the verdicts or to the files, and stays the same as sources come and go.
void shuffle_rows(Sources& rows) {
    std::vector<std::uint64_t> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [](std::uint32_t row) { return qHash(row + 1, 0) << 32 | row; });
    std::ranges::sort(keys);
    std::ranges::transform(keys, rows.begin(), [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
}

/// Keys are rounded as files store them, so that merged parts sort as a single run does.
std::optional<Column> sort_key(const Table& table, const Order& order) {
    const bool by_certainty = order == Order::least_certain();
    const Column* column = table.find(by_certainty ? "p_complex" : order.column);
    if (!column) return std::nullopt;
    Column key = *column;
    const Column* log_odds = table.find("log_odds");
    const Column* verdicts = table.find("verdict");
    if (by_certainty) {
        key.number = [column](std::size_t row) { return static_cast<float>(std::abs(column->number(row) - 0.5)); };
    } else if (order.column == "p_complex" && log_odds && verdicts) {
        // Probabilities round to 1 long before log-odds tie.
        key.number = [=, last = order.descending ? -1e300 : 1e300](std::size_t row) -> double {
            if (const double value = log_odds->number(row); !std::isnan(value)) return static_cast<float>(value);
            const std::string verdict = formats::cell_text(*verdicts, row);
            return verdict.empty() ? undefined : verdict == name_of(Verdict::undetected) ? last : 2 * last;
        };
    }
    return key;
}

}  // namespace

Sources RowChoice::rows(const Table& table, const Vocabulary& vocabulary, const Control& control) const {
    Sources rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    if (among) keep_among(rows, *among);
    for (const QString& filter : filters) {
        if (!filter.isEmpty()) keep_among(rows, Filter(filter, table, vocabulary).rows(control));
    }
    if (blind) shuffle_rows(rows);
    const std::optional<Column> key = sort_key(table, order);
    return key && !(blind && key->opinion) ? sorted_rows(*key, rows, order.descending, control) : rows;
}

}  // namespace verdet
