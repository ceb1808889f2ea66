#include "core/table/chart.h"

#include <QStringList>
#include <algorithm>
#include <cmath>

#include <map>
#include "core/common/constants.h"
#include "core/common/parallel.h"

namespace verdet {
namespace {

std::vector<float> axis_values(const ChartAxis& axis, const Table& table, const Control& control) {
    std::vector<float> values(table.rows, undefined);
    const Column* column = table.find(axis.column);
    if (!column || column->type == Column::Type::text) return values;
    parallel_blocks(values.size(), 65536, [&](std::size_t first, std::size_t last) {
        control.check();
        for (std::size_t row = first; row < last; ++row) {
            const double value = column->number(row);
            if (std::abs(value) < 1e37 && (!axis.logarithmic || value > 1e-37)) values[row] = static_cast<float>(value);
        }
    });
    return values;
}

/// Wraps where that makes the field much narrower.
bool wrap_longitudes(std::vector<float>& degrees) {
    const auto any_within = [&](float low, float high) {
        return std::ranges::any_of(degrees, [=](float value) { return value >= low && value <= high; });
    };
    if (!any_within(0, 90) || !any_within(270, 360) || any_within(135, 225)) return false;
    for (float& value : degrees) value -= value > 180 ? 360 : 0;
    return true;
}

std::vector<float> axis_errors(const ChartAxis& axis, const Table& table, std::span<const std::uint32_t> on_view) {
    const Column* column = table.find(axis.column + "_err");
    if (!column || !column->number || on_view.size() > Chart::most_error_bars) return {};
    std::vector<float> errors(table.rows, undefined);
    for (const std::uint32_t row : on_view) errors[row] = static_cast<float>(column->number(row));
    return errors;
}

/// Error bars get room too, though one that is huge may not shrink all the rest.
Interval extent_of(const std::vector<float>& values, const std::vector<float>& errors,
                   std::span<const std::uint32_t> on_view, bool logarithmic) {
    Interval extent{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](double value) { extent = {std::min(extent.low, value), std::max(extent.high, value)}; };
    if (values.empty()) return {};
    for (const std::uint32_t row : on_view) include(values[row]);
    if (extent.low > extent.high) std::ranges::for_each(values, include);

    std::vector<float> bars;
    std::ranges::copy_if(errors, std::back_inserter(bars),
                         [](float error) { return error > 0 && std::isfinite(error); });
    if (!bars.empty()) {
        std::ranges::sort(bars);
        const double longest = std::max(3.0 * bars[(bars.size() - 1) / 2], (extent.high - extent.low) / 10);
        for (const std::uint32_t row : on_view) {
            const double reach = std::min<double>(errors[row], longest);
            include(values[row] + reach);
            include(logarithmic ? std::max(values[row] - reach, values[row] / 3.0) : values[row] - reach);
        }
    }
    if (extent.low < extent.high) return extent;
    const double centre = extent.low == extent.high ? extent.low : 1;
    const double reach = logarithmic ? centre / 2 : std::max(0.5, std::abs(centre) * 1e-3);
    return {centre - reach, centre + reach};
}

Interval shade_range_of(const std::vector<float>& values, std::span<const std::uint32_t> rows) {
    std::vector<float> finite;
    for (const std::uint32_t row : rows) {
        if (!std::isnan(values[row])) finite.push_back(values[row]);
    }
    if (finite.empty()) return {};
    const auto quantile = [&](double share) {
        const auto at = finite.begin() + std::lround(share * static_cast<double>(finite.size() - 1));
        std::ranges::nth_element(finite, at);
        return *at;
    };
    const Interval range{quantile(0.02), quantile(0.98)};
    if (range.low == range.high) return {range.low - 0.5, range.high + 0.5};
    const double reach = std::max(-range.low, range.high);
    return range.low < 0 && range.high > 0 ? Interval{-reach, reach} : range;
}

std::vector<std::string> commonest_words(const Column& column, std::span<const std::uint32_t> rows) {
    constexpr std::size_t most_counted = 20'000;
    std::map<std::string, std::size_t> counts;
    for (std::size_t k = 0; k < rows.size(); k += rows.size() / most_counted + 1) ++counts[column.text(rows[k])];
    counts.erase("");
    std::vector<std::string> words;
    words.reserve(counts.size());
    for (const auto& [word, count] : counts) words.push_back(word);
    std::ranges::stable_sort(words, std::greater(), [&](const std::string& word) { return counts[word]; });
    words.resize(std::min(words.size(), Chart::most_words));
    return words;
}

/// Rounded to a hundredth of `scale`, or less.
QString rounded_bound(double value, double scale) {
    const double step = std::pow(10, std::floor(std::log10(scale)) - 2);
    return QString::number(step > 0 ? std::round(value / step) * step + 0.0 : value, 'g', 12);
}

QString axis_filter(const ChartAxis& axis, Interval range, bool wrapped) {
    const auto bound = [&](double value) {
        const double width = range.high - range.low;
        return rounded_bound(value, axis.logarithmic ? std::min(value, width) : width);
    };
    if (wrapped) range = {std::max(range.low, -180.0), std::min(range.high, 180.0)};
    const double low_turn = wrapped && range.low < 0 ? 360 : 0;
    const double high_turn = wrapped && range.high < 0 ? 360 : 0;
    return QString("%1 >= %2 %3 %1 <= %4")
        .arg(filter_name(axis.column), bound(range.low + low_turn), low_turn == high_turn ? "&&" : "||",
             bound(range.high + high_turn));
}

}  // namespace

double Chart::bin_edge(std::size_t edge) const {
    const double part = static_cast<double>(edge) / bins;
    return spec.x.logarithmic ? x_range.low * std::pow(x_range.high / x_range.low, part)
                              : std::lerp(x_range.low, x_range.high, part);
}

std::optional<std::size_t> Chart::bin_of(double value) const {
    if (std::isnan(value) || value < x_range.low || value > x_range.high) return std::nullopt;
    const double part = spec.x.logarithmic ? std::log(value / x_range.low) / std::log(x_range.high / x_range.low)
                                           : (value - x_range.low) / (x_range.high - x_range.low);
    return std::min(static_cast<std::size_t>(part * bins), bins - 1);
}

std::vector<double> Chart::bin_counts(std::span<const std::uint32_t> sources) const {
    std::vector<double> counts(bins);
    for (const std::uint32_t source : sources) {
        if (const auto bin = bin_of(x[source])) ++counts[*bin];
    }
    return counts;
}

QString Chart::region_filter(Interval along_x, Interval along_y) const {
    return all_of(
        {axis_filter(spec.x, along_x, wrapped), spec.histogram() ? QString() : axis_filter(spec.y, along_y, false)});
}

Chart make_chart(const ChartSpec& spec, const Table& table, std::span<const std::uint32_t> on_view,
                 const Control& control) {
    Chart chart{.spec = spec, .x = axis_values(spec.x, table, control)};
    if (!spec.histogram()) chart.y = axis_values(spec.y, table, control);
    for (std::size_t row = 0; row < chart.y.size(); ++row) {
        if (std::isunordered(chart.x[row], chart.y[row])) chart.x[row] = chart.y[row] = undefined;
    }
    chart.wrapped = spec.x.longitude && wrap_longitudes(chart.x);
    if (!spec.histogram()) {
        chart.x_error = axis_errors(spec.x, table, on_view);
        chart.y_error = axis_errors(spec.y, table, on_view);
    }
    chart.x_range = extent_of(chart.x, chart.x_error, on_view, spec.x.logarithmic);
    chart.y_range = extent_of(chart.y, chart.y_error, on_view, spec.y.logarithmic);

    std::vector<bool> shown(table.rows);
    for (const std::uint32_t row : on_view) shown[row] = true;
    const Column* grouping = table.find(spec.group_column);
    auto& words = chart.spec.group_words;
    if (grouping && grouping->text && words.empty()) words = commonest_words(*grouping, on_view);
    std::vector<float> numbers;
    if (grouping && !grouping->text && !spec.histogram()) {
        numbers = axis_values({spec.group_column}, table, control);
        chart.shade_range = shade_range_of(numbers, on_view);
    }
    chart.groups.resize((chart.shade_range ? Chart::shades : words.size()) + 2);
    for (std::uint32_t row = 0; row < table.rows; ++row) {
        if (row % 65536 == 0) control.check();
        if (std::isnan(chart.x[row])) {
            chart.undrawn += shown[row] ? 1 : 0;
        } else if (!shown[row]) {
            chart.groups.back().push_back(row);
        } else if (const auto& range = chart.shade_range) {
            const double shade = std::clamp(Chart::shades * (numbers[row] - range->low) / (range->high - range->low),
                                            0.0, Chart::shades - 1.0);
            chart.groups[std::isnan(shade) ? Chart::shades : static_cast<std::size_t>(shade)].push_back(row);
        } else {
            const auto word = grouping && grouping->text ? std::ranges::find(words, grouping->text(row)) : words.end();
            chart.groups[word - words.begin()].push_back(row);
        }
    }
    return chart;
}

}  // namespace verdet
