#include "core/formats/spectra/channel_rows.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/spectra/source_rows.h"
#include "core/formats/spectra/stokes_fluxes.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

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
        return std::ranges::all_of(group, [&](std::uint32_t row) { return repeats_cell(column, group.front(), row); });
    });
}

/// The midpoint and the length of the time in which each spectrum's channels were observed.
std::vector<Column> dates_spanned(const Column& date, const std::vector<RowGroup>& groups) {
    std::vector<double> middles;
    std::vector<double> lengths;
    for (const RowGroup& group : groups) {
        double first = undefined;
        double last = undefined;
        for (const RowGroup& same : group_rows({&date, 1}, group)) {
            const double mjd = parse_date_mjd(cell_text(date, same.front()));
            first = std::fmin(first, mjd);
            last = std::fmax(last, mjd);
        }
        middles.push_back((first + last) / 2);
        lengths.push_back(last - first);
    }
    if (std::isnan(middles.front())) return {};
    return {number_column("epoch", std::move(middles)), number_column("obs_interval", std::move(lengths))};
}

class ChannelRows {
public:
    ChannelRows(const Table& table, const std::vector<Heading>& headings, Reading& reading, bool roles_guessed)
        : table_(table),
          headings_(headings),
          reading_(reading),
          roles_guessed_(roles_guessed),
          factors_(flux_factors(headings)),
          all_rows_(table.rows),
          others_{table.rows} {
        std::iota(all_rows_.begin(), all_rows_.end(), 0);
        freq_hz_ = values(Role::freq, all_rows_);
        const SpectralAxis axis = reading.spectral_axis(headings[*find_role(headings, Role::freq)], freq_hz_);
        freq_hz_ = axis.to_hz(std::move(freq_hz_));
        if (const auto width = find_role(headings, Role::width))
            factors_[*width] = axis.width_factor(headings[*width].unit);
        if (const auto leakage = find_role(headings, Role::leakage))
            factors_[*leakage] = is_per_cent(headings[*leakage].unit) ? 0.01 : 1;

        for (std::size_t k = 0; k < headings.size(); ++k) {
            const Role role = headings[k].role;
            Column column = table.columns[k];
            if (role < Role::name || (role == Role::skip && column.name.empty())) continue;
            if (role != Role::skip && parse_heading(column.name).role != role) column.name = role_word(role);
            if (role != Role::skip && column.unit.empty()) column.unit = headings[k].unit;
            if (role == Role::name) {
                names_ = std::move(column);
            } else {
                others_.columns.push_back(std::move(column));
            }
        }
    }

    SourcePtr read() {
        const std::vector<RowGroup> named = named_groups();
        SpectrumSplitter splitter(others_, freq_hz_, reading_);
        for (const RowGroup& group : named) splitter.split(group, groups_);
        std::vector<Spectrum> spectra(groups_.size());
        std::ranges::transform(groups_, spectra.begin(), std::bind_front(&ChannelRows::spectrum, this));
        make_stokes_fluxes(spectra, headings_, reading_);
        const Table table = labels(spectra);
        reading_.is_in_memory = true;
        return std::make_shared<HeldSpectra>(table, stem_of(reading_.file->path()), std::move(spectra));
    }

private:
    std::vector<RowGroup> named_groups() {
        if (!names_) return {all_rows_};
        std::vector<RowGroup> groups = group_rows({&*names_, 1}, all_rows_);
        const auto is_one_channel = [&](const RowGroup& group) {
            return std::ranges::all_of(
                group, [&](std::uint32_t row) { return row == group[0] || freq_hz_[row] == freq_hz_[group[0]]; });
        };
        if (roles_guessed_ && groups.size() > 1 && std::ranges::all_of(groups, is_one_channel)) {
            unused_ += excerpt(names_->name);
            names_.reset();
            return {all_rows_};
        }
        if (std::erase_if(groups, [&](const RowGroup& group) { return is_sum_row(*names_, group); }) > 0)
            reading_.notes.push_back(Text::tr("Rows of totals or averages were left out."));
        return groups;
    }

    Spectrum spectrum(const RowGroup& rows) const {
        reading_.control.check();
        check_channel_limit(reading_.file->path(), rows.size());
        std::vector<double> freq_hz(rows.size());
        std::ranges::transform(rows, freq_hz.begin(), [&](std::uint32_t row) { return freq_hz_[row]; });
        const SortedBand sorted = sort_band(freq_hz, values(Role::width, rows));
        SpectrumColumns columns;
        for (const FluxArray& array : flux_arrays()) {
            const std::vector<double> given = values(array.role, rows);
            // A column that was left blank is no different from one that was left out.
            const bool is_optional = array.role != Role::q && array.role != Role::u;
            if (is_optional && std::ranges::all_of(given, [](double value) { return std::isnan(value); })) continue;
            std::vector<float>& channels = columns.*array.owned;
            channels.resize(sorted.order.size());
            std::ranges::transform(sorted.order, channels.begin(),
                                   [&](std::uint32_t k) { return static_cast<float>(given[k]); });
            reading_.held_bytes += channels.size() * sizeof(float);
        }
        const bool is_new_band = sorted.band.use_count() == 1;
        reading_.held_bytes +=
            sizeof(Spectrum) + sizeof(SpectrumColumns) +
            (is_new_band ? (sorted.band->size() + sorted.band->width_hz.size()) * sizeof(double) : 0);
        Spectrum spectrum{.band = sorted.band, .leakage = mean_of_finite(values(Role::leakage, rows))};
        set_fluxes(spectrum, std::move(columns));
        return spectrum;
    }

    /// A row for each spectrum.
    Table labels(std::span<const Spectrum> spectra) {
        const std::vector<std::size_t> sky = SkyColumns(others_, headings_of(others_)).columns;
        const bool is_long = names_ || groups_.size() > 1;
        Table carried{table_.rows};
        std::vector<Column> derived;
        if (names_) carried.columns.push_back(*names_);
        for (std::size_t k = 0; k < others_.columns.size(); ++k) {
            const Column& column = others_.columns[k];
            const bool is_wanted = is_long || !sky.empty() || describes_observation(column.name);
            if (std::ranges::count(sky, k) > 0 || (is_wanted && is_constant_within(column, groups_))) {
                carried.columns.push_back(column);
                continue;
            }
            if (&column == date_column(others_) && !groups_.empty()) {
                derived = dates_spanned(column, groups_);
                if (!derived.empty()) continue;
            }
            unused_ += excerpt(column.name);
        }
        if (roles_guessed_ && !unused_.isEmpty())
            reading_.notes.push_back(Text::tr("These columns are not used: %1.").arg(unused_.mid(0, 12).join(u", ")));

        RowGroup first_rows(groups_.size());
        std::ranges::transform(groups_, first_rows.begin(), [](const RowGroup& group) { return group.front(); });
        Table table = copy_cells(select_rows(carried, std::move(first_rows)));
        if (find_role(headings_, Role::leakage)) {
            std::vector<double> levels(spectra.size());
            std::ranges::transform(spectra, levels.begin(), &Spectrum::leakage);
            derived.push_back(number_column("leakage", std::move(levels), Column::Type::real32));
        }
        for (Column& column : derived) {
            if (table.find(column.name) == nullptr) table.columns.push_back(std::move(column));
        }
        return table;
    }

    std::vector<double> values(Role role, const RowGroup& rows) const {
        const auto k = find_role(headings_, role);
        if (!k) return {};
        std::vector<double> found(rows.size());
        const Column& column = table_.columns[*k];
        std::ranges::transform(rows, found.begin(), [&, factor = factors_[*k]](std::uint32_t row) {
            return (column.number ? column.number(row) : cell_number(column, row)) * factor;
        });
        return found;
    }

    const Table& table_;
    const std::vector<Heading>& headings_;
    Reading& reading_;
    bool roles_guessed_;
    std::vector<double> factors_, freq_hz_;
    RowGroup all_rows_;
    std::optional<Column> names_;
    Table others_;  ///< The columns that are neither a channel's numbers nor the names.
    std::vector<RowGroup> groups_;
    QStringList unused_;
};

}  // namespace

SourcePtr spectra_from_channel_rows(const Table& table, const std::vector<Heading>& headings, Reading& reading,
                                    bool roles_guessed) {
    if (table.rows == 0) {
        throw FormatError(FormatError::Kind::malformed, reading.file->path(), Text::tr("The table has no rows."));
    }
    return ChannelRows(table, headings, reading, roles_guessed).read();
}

}  // namespace verdet::formats
