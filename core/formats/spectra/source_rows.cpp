#include "core/formats/spectra/source_rows.h"

#include <erfa.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/formats/spectra/observation.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

/// Fewer rows than this say nothing about their order.
constexpr std::size_t telling_rows = 8;

/// More rows than this, one after another, are a band and no slip of the hand.
constexpr std::size_t longest_slip = 3;

struct FrequencyRange {
    double low, high;

    /// The bands of one spectrum may overlap at their edges.
    bool covers_much_of(const FrequencyRange& other) const {
        const double shared = std::min(high, other.high) - std::max(low, other.low);
        return shared > 0.5 * std::min(high - low, other.high - other.low);
    }
};

std::vector<double> sorted_copy(std::vector<double> values) {
    if (!std::ranges::is_sorted(values)) std::ranges::sort(values);
    return values;
}

std::size_t count_distinct(std::vector<double> values) {
    values = sorted_copy(std::move(values));
    return std::ranges::unique(values).begin() - values.begin();
}

/// Where each rising or falling run ends.
std::vector<std::size_t> ends_of_runs(std::span<const double> freq) {
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < freq.size();) {
        double direction = 0;
        for (++end; end < freq.size() && (freq[end] - freq[end - 1]) * direction >= 0; ++end) {
            if (direction == 0) direction = freq[end] - freq[end - 1];
        }
        // A falling spectrum may start at the frequency at which a rising one ended.
        if (end < freq.size() && freq[end - 1] == freq[end - 2]) --end;
        ends.push_back(end);
    }
    return ends;
}

/// The rows that are out of order and leave a hole between their neighbours, which no other row fills.
std::vector<std::size_t> mistyped(std::span<const double> freq, std::span<const double> sorted) {
    std::vector<std::size_t> strays;
    if (ends_of_runs(freq).size() > 1 + freq.size() / telling_rows) return strays;
    for (std::size_t k = 1; k + 1 < freq.size(); ++k) {
        for (std::size_t after = k + 1; after <= k + longest_slip && after + (k > 1 ? 0 : 1) < freq.size(); ++after) {
            const auto [low, high] = std::minmax(freq[k - 1], freq[after]);
            if (freq[k] >= low && freq[k] <= high) continue;
            const double step = k > 1 ? freq[k - 1] - freq[k - 2] : freq[after + 1] - freq[after];
            const double missing = (freq[after] - freq[k - 1]) / step - 1;
            const auto slipped = static_cast<double>(after - k);
            const bool leaves_hole = missing > slipped - 0.5 && missing < slipped + 2;
            if (!leaves_hole || *std::ranges::upper_bound(sorted, low) < high) continue;
            for (; k < after; ++k) strays.push_back(k);
            break;
        }
    }
    return strays;
}

/// A lone channel so far from the band that it would set the resolution for all the others.
std::vector<double> lone_ends(std::span<const double> sorted) {
    std::vector<double> strays;
    if (sorted.size() < 2 * telling_rows) return strays;
    const double second = sorted[1];
    const double last_but_one = sorted[sorted.size() - 2];
    const auto lambda2 = [](double freq) { return 1 / (freq * freq); };
    if (second > 1.5 * sorted.front() &&
        lambda2(sorted.front()) - lambda2(second) > 2 * (lambda2(second) - lambda2(last_but_one)) &&
        second - sorted.front() > 4 * (sorted[2] - second))
        strays.push_back(sorted.front());
    if (sorted.back() > 2.5 * last_but_one && last_but_one < 1.2 * sorted[sorted.size() - 3])
        strays.push_back(sorted.back());
    return strays;
}

}  // namespace

bool repeats_cell(const Column& column, std::size_t earlier, std::size_t row) {
    if (column.type != Column::Type::text) {
        const double number = column.number(row);
        return std::isnan(number) || number == column.number(earlier);
    }
    const std::string text = column.text(row);
    return text.empty() || text == column.text(earlier);
}

std::vector<RowGroup> group_rows(std::span<const Column> keys, const RowGroup& rows) {
    std::vector<RowGroup> groups;
    std::unordered_map<std::string, std::size_t> index;
    std::size_t current = 0;
    for (const std::uint32_t row : rows) {
        const auto repeats = [&](const Column& key) { return repeats_cell(key, groups[current].front(), row); };
        if (groups.empty() || !std::ranges::all_of(keys, repeats)) {
            std::string cells;
            for (const Column& key : keys) cells += cell_text(key, row) + '\n';
            current = index.try_emplace(std::move(cells), groups.size()).first->second;
            if (current == groups.size()) groups.emplace_back();
        }
        groups[current].push_back(row);
    }
    return groups;
}

SpectrumSplitter::SpectrumSplitter(const Table& others, std::span<const double> freq_hz, Reading& reading)
    : others_(others),
      freq_hz_(freq_hz),
      reading_(reading),
      sky_(others, headings_of(others)),
      date_(date_column(others)) {}

void SpectrumSplitter::split(RowGroup rows, std::vector<RowGroup>& spectra) {
    reading_.control.check();
    const auto is_channel = [&](std::uint32_t row) { return is_radio(freq_hz_[row]); };
    if (const auto channels = std::ranges::count_if(rows, is_channel); channels < std::ssize(rows)) {
        note(Text::tr("Rows without a frequency from 1 MHz to 3 THz were left out."));
        if (channels == 0) return spectra.push_back(std::move(rows));
        std::erase_if(rows, std::not_fn(is_channel));
    }
    using Way = std::pair<std::vector<RowGroup> (SpectrumSplitter::*)(const RowGroup&) const, const char*>;
    static constexpr std::array<Way, 4> ways = {
        {{&SpectrumSplitter::by_position,
          QT_TRANSLATE_NOOP("Text", "Rows at different positions were read as separate spectra.")},
         {&SpectrumSplitter::by_date,
          QT_TRANSLATE_NOOP("Text", "Rows of different dates were read as separate spectra.")},
         {&SpectrumSplitter::by_restart,
          QT_TRANSLATE_NOOP("Text", "A new spectrum was begun wherever the frequencies start again.")},
         {&SpectrumSplitter::by_any_column,
          QT_TRANSLATE_NOOP(
              "Text", "Rows that share frequencies and differ in another column were read as separate spectra.")}}};

    // Each way splits only what the one before it left together.
    std::vector<RowGroup> parts;
    parts.push_back(std::move(rows));
    for (const auto& [way, text] : ways) {
        std::vector<RowGroup> finer;
        for (RowGroup& part : parts) {
            std::vector<RowGroup> pieces = (this->*way)(part);
            if (pieces.size() < 2) {
                finer.push_back(std::move(part));
                continue;
            }
            note(Text::tr(text));
            std::ranges::move(pieces, std::back_inserter(finer));
        }
        parts = std::move(finer);
    }
    for (RowGroup& part : parts) {
        drop_strays(part);
        spectra.push_back(std::move(part));
    }
}

std::vector<RowGroup> SpectrumSplitter::by_position(const RowGroup& rows) const {
    // A position that was fitted in each channel wanders by less than this.
    constexpr double wander_deg = 30.0 / 3600;
    if (sky_.columns.empty()) return {};
    std::vector<Column> keys(sky_.columns.size());
    std::ranges::transform(sky_.columns, keys.begin(), [&](std::size_t k) { return others_.columns[k]; });
    std::vector<RowGroup> parts = group_rows(keys, rows);
    if (3 * parts.size() > rows.size()) return {};
    std::size_t apart = 0;
    for (std::size_t k = 1; k < parts.size(); ++k) {
        const SkyPosition a = sky_.icrs(parts[k - 1].front());
        const SkyPosition b = sky_.icrs(parts[k].front());
        apart += eraSeps(a.ra_deg * rad_per_deg, a.dec_deg * rad_per_deg, b.ra_deg * rad_per_deg,
                         b.dec_deg * rad_per_deg) > wander_deg * rad_per_deg;
    }
    return 2 * apart >= parts.size() ? parts : std::vector<RowGroup>();
}

/// Bands that were observed in turn are still one spectrum, so the dates must share frequencies.
std::vector<RowGroup> SpectrumSplitter::by_date(const RowGroup& rows) const {
    if (date_ == nullptr) return {};
    std::vector<RowGroup> parts = group_rows({date_, 1}, rows);
    if (parts.size() < 2 || 3 * parts.size() > rows.size()) return {};
    std::vector<FrequencyRange> ranges;
    for (const RowGroup& part : parts) {
        const auto [low, high] = std::ranges::minmax(frequencies(part));
        ranges.push_back({low, high});
    }
    std::ranges::sort(ranges, {}, &FrequencyRange::low);
    const bool overlap = std::ranges::adjacent_find(ranges, &FrequencyRange::covers_much_of) != ranges.end();
    return overlap ? parts : std::vector<RowGroup>();
}

std::vector<RowGroup> SpectrumSplitter::by_restart(const RowGroup& rows) const {
    constexpr std::size_t remembered_runs = 64;
    const std::vector<double> freq = frequencies(rows);
    const std::vector<std::size_t> ends = ends_of_runs(freq);
    // Shuffled rows have runs of two or three.
    if (ends.size() < 2 || 4 * ends.size() > rows.size()) return {};
    std::vector<RowGroup> parts(1);
    std::vector<FrequencyRange> covered;
    for (std::size_t begin = 0; const std::size_t end : ends) {
        const std::size_t length = end - begin;
        const bool is_copy = length == parts.back().size() && freq[begin] == freq_hz_[parts.back().front()];
        // The ends of a run may be strays.
        const std::size_t trim = std::min(longest_slip, length / 4);
        const auto [low, high] = std::minmax(freq[begin + trim], freq[end - 1 - trim]);
        const FrequencyRange range{low, high};
        const auto is_covered = [&](const FrequencyRange& earlier) { return earlier.covers_much_of(range); };
        const auto recent = std::span(covered).last(std::min(covered.size(), remembered_runs));
        if (is_copy || (length >= telling_rows && std::ranges::any_of(recent, is_covered))) {
            parts.emplace_back();
            covered.clear();
        }
        if (length >= telling_rows) covered.push_back(range);
        std::ranges::copy(std::span(rows).subspan(begin, length), std::back_inserter(parts.back()));
        begin = end;
    }
    return parts;
}

std::vector<RowGroup> SpectrumSplitter::by_any_column(const RowGroup& rows) const {
    if (rows.size() < telling_rows) return {};
    const std::size_t channels = count_distinct(frequencies(rows));
    // Rounding alone makes some frequencies equal.
    if (5 * channels > 3 * rows.size()) return {};

    std::vector<Column> keys;
    std::vector<RowGroup> parts{rows};
    for (const Column& column : others_.columns) {
        keys.push_back(column);
        std::vector<RowGroup> finer = group_rows(keys, rows);
        std::size_t distinct = 0;
        for (const RowGroup& part : finer) distinct += count_distinct(frequencies(part));
        // Each spectrum has most of the channels.
        if (finer.size() == parts.size() || 5 * distinct < 4 * channels * finer.size() || channels < 3) {
            keys.pop_back();
        } else if (10 * distinct >= 9 * rows.size()) {
            return finer;
        } else {
            parts = std::move(finer);
        }
    }
    throw FormatError(FormatError::Kind::malformed, reading_.file->path(),
                      Text::tr("%1 rows have only %2 different frequencies, and no column tells them apart.")
                          .arg(rows.size())
                          .arg(channels),
                      Text::tr("If they are several sources or epochs, add a column of names or dates. If the "
                               "frequencies are rounded, give more digits."));
}

std::vector<double> SpectrumSplitter::frequencies(const RowGroup& rows) const {
    std::vector<double> freq(rows.size());
    std::ranges::transform(rows, freq.begin(), [&](std::uint32_t row) { return freq_hz_[row]; });
    return freq;
}

void SpectrumSplitter::drop_strays(RowGroup& rows) {
    if (rows.size() < telling_rows) return;
    const std::vector<double> freq = frequencies(rows);
    const std::vector<double> sorted = sorted_copy(freq);
    RowGroup strays;
    if (freq != sorted) {
        for (const std::size_t k : mistyped(freq, sorted)) strays.push_back(rows[k]);
    }
    const std::vector<double> lone = lone_ends(sorted);
    std::erase_if(rows, [&](std::uint32_t row) {
        if (!std::ranges::binary_search(strays, row) && std::ranges::count(lone, freq_hz_[row]) == 0) return false;
        note(Text::tr("Row %1 was left out: its frequency, %2 MHz, is far from those of its neighbours.")
                 .arg(row + 1)
                 .arg(freq_hz_[row] / 1e6, 0, 'g', 8));
        return true;
    });
}

void SpectrumSplitter::note(const QString& text) {
    constexpr std::size_t most_notes = 20;
    if (reading_.notes.size() < most_notes && std::ranges::count(reading_.notes, text) == 0)
        reading_.notes.push_back(text);
}

}  // namespace verdet::formats
