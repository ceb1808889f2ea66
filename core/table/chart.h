#pragma once

#include <optional>

#include "core/table/filter.h"

namespace verdet {

struct Interval {
    double low = 0;
    double high = 1;
};

struct ChartAxis {
    std::string column;
    bool logarithmic = false;
    bool longitude = false;  ///< In degrees. A field across 0 is kept in one piece, with negative values.
    bool operator==(const ChartAxis&) const = default;
};

/// A scatter plot or, without a y column, a histogram.
struct ChartSpec {
    ChartAxis x, y;
    std::string group_column;  ///< A text column whose words sort the sources into groups.
    std::vector<std::string> group_words;

    bool histogram() const { return y.column.empty(); }
};

/// The positions of every source on a chart.
struct Chart {
    static constexpr std::size_t bins = 40;
    static constexpr std::size_t most_error_bars = 500;

    ChartSpec spec;
    std::vector<float> x, y;  ///< By source, and NaN for one that cannot be drawn. A histogram has no y.
    /// From the columns named as the axes with _err. Empty without one, or with more than most_error_bars on view.
    std::vector<float> x_error, y_error;
    Interval x_range, y_range;  ///< Of the sources on view or, with none, of all.
    bool wrapped = false;       ///< Whether longitudes over 180 were made negative.

    /// The drawn sources on view with each of the words, then with any other word, then those that are not on view.
    std::vector<std::vector<std::uint32_t>> groups;
    std::span<const std::uint32_t> off_view() const { return groups.back(); }
    std::size_t undrawn = 0;  ///< Sources on view without a position.

    /// The bins are even on the axis, and span x_range.
    double bin_edge(std::size_t edge) const;
    std::optional<std::size_t> bin_of(double value) const;
    std::vector<double> bin_counts(std::span<const std::uint32_t> sources) const;

    /// The filter that keeps the sources in a box, with no more digits than a pointer can mean.
    QString region_filter(Interval along_x, Interval along_y) const;
};

Chart make_chart(const ChartSpec& spec, const Table& table, std::span<const std::uint32_t> on_view,
                 const Control& control = {});

}  // namespace verdet
