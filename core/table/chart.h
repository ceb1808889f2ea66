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
    /// Sorts the sources into groups: a text column by its words, and any other into Chart::shades even steps.
    std::string group_column;
    std::vector<std::string> group_words;  ///< When empty, make_chart() chooses the commonest.

    bool histogram() const { return y.column.empty(); }
};

/// The positions of every source on a chart.
struct Chart {
    static constexpr std::size_t bins = 40, shades = 31, most_words = 6;
    static constexpr std::size_t most_error_bars = 500;

    ChartSpec spec;
    std::vector<float> x, y;  ///< By source, and NaN for one that cannot be drawn. A histogram has no y.
    /// From the columns named as the axes with _err. Empty without one, or with more than most_error_bars on view.
    std::vector<float> x_error, y_error;
    Interval x_range, y_range;  ///< Of the sources on view or, with none, of all.
    bool wrapped = false;       ///< Whether longitudes over 180 were made negative.

    /// What the shades span, when the groups are by number. It leaves out the most extreme values, and is even
    /// about zero if it holds both signs.
    std::optional<Interval> shade_range;
    /// The drawn sources on view with each of the words or shades, then with any other cell, then those that are not on
    /// view.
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
