#include "core/formats/spectra/channel_rows.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

using RowGroup = std::vector<std::uint32_t>;

class HeldSpectra final : public LabelledSource {
public:
    HeldSpectra(const Table& labels, std::string stem, std::vector<Spectrum> spectra)
        : LabelledSource(labels, std::move(stem)), spectra_(labelled(0, spectra.size())) {
        for (std::size_t k = 0; k < spectra.size(); ++k) {
            spectra[k].name = std::move(spectra_[k].name);
            spectra[k].ra_deg = spectra_[k].ra_deg;
            spectra[k].dec_deg = spectra_[k].dec_deg;
        }
        spectra_ = std::move(spectra);
    }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        const auto chosen = std::span(spectra_).subspan(first, count);
        return {chosen.begin(), chosen.end()};
    }

private:
    std::vector<Spectrum> spectra_;
};

/// In order of first appearance. A row without a name belongs to the source above it, as under a merged cell.
std::vector<RowGroup> group_by_name(const Column& names, std::size_t rows) {
    std::vector<RowGroup> groups;
    std::unordered_map<std::string, std::size_t> index;
    std::size_t current = 0;
    for (std::uint32_t row = 0; row < rows; ++row) {
        std::string name = cell_text(names, row);
        if (!name.empty() || groups.empty()) current = index.try_emplace(std::move(name), groups.size()).first->second;
        if (current == groups.size()) groups.emplace_back();
        groups[current].push_back(row);
    }
    return groups;
}

/// What a spreadsheet adds under a table, or under each of its groups.
bool is_sum_row(const Column& names, const RowGroup& group) {
    static const QRegularExpression word(
        QStringLiteral(
            R"((^|\s)((sub)?totals?|sum|mean|average|median|summe|gesamt|(gesamt)?ergebnis|suma|promedio):?$)"),
        QRegularExpression::CaseInsensitiveOption);
    return group.size() == 1 && word.match(QString::fromStdString(cell_text(names, group.front()))).hasMatch();
}

bool is_constant_within(const Column& column, const std::vector<RowGroup>& groups) {
    return std::ranges::all_of(groups, [&](const RowGroup& group) {
        if (column.type == Column::Type::text) {
            const std::string first = column.text(group.front());
            return std::ranges::all_of(
                group, [&](std::uint32_t row) { return column.text(row) == first || column.text(row).empty(); });
        }
        const double first = column.number(group.front());
        return std::ranges::all_of(
            group, [&](std::uint32_t row) { return column.number(row) == first || std::isnan(column.number(row)); });
    });
}

class ChannelRows {
public:
    ChannelRows(const Table& table, const std::vector<Heading>& headings, Reading& reading)
        : table_(table), headings_(headings), reading_(reading), factors_(flux_factors(headings)) {
        const std::size_t freq = *find_role(headings, Role::freq);
        RowGroup sample(std::min<std::size_t>(table.rows, max_channels));
        std::iota(sample.begin(), sample.end(), 0);
        factors_[freq] = reading.frequency_factor(headings[freq].unit, values(Role::freq, sample));
        if (const auto width = find_role(headings, Role::width)) {
            factors_[*width] = unit_factor(Role::width, headings[*width].unit).value_or(factors_[freq]);
        }
    }

    Spectrum spectrum(const RowGroup& rows) const {
        check_channel_limit(reading_.file->path(), rows.size());
        const SortedBand sorted = sort_band(values(Role::freq, rows), values(Role::width, rows));
        const auto storage = std::make_shared<SpectrumColumns>();
        Spectrum spectrum{.band = sorted.band, .storage = storage};
        for (const FluxArray& array : flux_arrays()) {
            const std::vector<double> given = values(array.role, rows);
            // A column that was left blank is no different from one that was left out.
            const bool is_optional = array.role != Role::q && array.role != Role::u;
            if (is_optional && std::ranges::all_of(given, [](double value) { return std::isnan(value); })) continue;
            std::vector<float>& channels = (*storage).*array.owned;
            channels.resize(sorted.order.size());
            std::ranges::transform(sorted.order, channels.begin(),
                                   [&](std::uint32_t k) { return static_cast<float>(given[k]); });
            spectrum.*array.view = channels;
            reading_.held_bytes += channels.size() * sizeof(float);
        }
        spectrum.leakage = mean_of_finite(values(Role::leakage, rows));
        return spectrum;
    }

private:
    std::vector<double> values(Role role, const RowGroup& rows) const {
        const auto k = find_role(headings_, role);
        if (!k) return {};
        std::vector<double> found(rows.size());
        std::ranges::transform(rows, found.begin(),
                               [&](std::uint32_t row) { return cell_number(table_.columns[*k], row) * factors_[*k]; });
        return found;
    }

    const Table& table_;
    const std::vector<Heading>& headings_;
    Reading& reading_;
    std::vector<double> factors_;
};

}  // namespace

SourcePtr spectra_from_channel_rows(const Table& table, const std::vector<Heading>& headings, Reading& reading,
                                    bool roles_guessed) {
    if (table.rows == 0) {
        throw FormatError(FormatError::Kind::malformed, reading.file->path(), Text::tr("The table has no rows."));
    }
    const auto name = find_role(headings, Role::name);
    std::vector<RowGroup> groups;
    if (name) groups = group_by_name(table.columns[*name], table.rows);
    const bool numbers_channels = roles_guessed && table.rows > 1 && groups.size() == table.rows;
    const bool is_long = name && !numbers_channels;
    std::size_t sum_rows = 0;
    if (is_long) {
        sum_rows =
            std::erase_if(groups, [&](const RowGroup& group) { return is_sum_row(table.columns[*name], group); });
        if (sum_rows > 0) reading.notes.push_back(Text::tr("Rows of totals or averages were left out."));
    } else {
        groups.assign(1, RowGroup(table.rows));
        std::iota(groups[0].begin(), groups[0].end(), 0);
    }

    const ChannelRows rows(table, headings, reading);
    std::vector<Spectrum> spectra;
    RowGroup first_rows;
    for (const RowGroup& group : groups) {
        reading.control.check();
        spectra.push_back(rows.spectrum(group));
        first_rows.push_back(group.front());
    }

    std::size_t channels = 0;
    for (const Spectrum& spectrum : spectra) channels += spectrum.size();
    if (channels + sum_rows < table.rows)
        reading.notes.push_back(Text::tr("Rows without a frequency from 1 MHz to 3 THz were left out."));

    Table labels{table.rows};
    QStringList unused;
    for (std::size_t k = 0; k < headings.size(); ++k) {
        const Role role = headings[k].role;
        Column column = table.columns[k];
        if (role < Role::name || (role == Role::skip && column.name.empty())) continue;
        if (role != Role::skip && !roles_guessed) column.name = role_word(role);
        if (role != Role::skip && column.unit.empty()) column.unit = headings[k].unit;
        const bool is_label = role == Role::ra || role == Role::dec || (role == Role::name && is_long);
        if (is_label || (is_long && is_constant_within(column, groups))) {
            labels.columns.push_back(std::move(column));
        } else if (roles_guessed) {
            unused += excerpt(column.name);
        }
    }
    if (!unused.isEmpty())
        reading.notes.push_back(Text::tr("These columns are not used: %1.").arg(unused.mid(0, 12).join(u", ")));
    return std::make_shared<HeldSpectra>(copy_cells(select_rows(labels, first_rows)), stem_of(reading.file->path()),
                                         std::move(spectra));
}

}  // namespace verdet::formats
