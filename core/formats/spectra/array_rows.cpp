#include "core/formats/spectra/array_rows.h"

#include <algorithm>

#include "core/formats/pages.h"
#include "core/formats/spectra/channel_rows.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/spectra/stokes_fluxes.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

std::vector<Heading> array_headings(const StoredTable& table) {
    Table named;
    for (const ArrayColumn& array : table.arrays) named.columns.push_back({array.name, array.unit});
    return headings_of(named);
}

std::vector<double> decode_cell(std::string_view cell, const Encoding& encoding, double factor = 1) {
    const std::size_t width = encoding.width();
    std::vector<double> values(cell.size() / width);
    for (std::size_t k = 0; k < values.size(); ++k) values[k] = encoding.decode(&cell[k * width]) * factor;
    return values;
}

/// The scalar columns, with the arrays that stand for one number: those of length one, the beam and the leakage.
Table scalars_of(const StoredTable& table, const std::vector<Heading>& headings) {
    Table scalars = table.scalars;
    for (std::size_t k = 0; k < table.arrays.size(); ++k) {
        const ArrayColumn& array = table.arrays[k];
        const bool is_label = headings[k].role >= Role::name && (array.single || array.name.starts_with("beam_"));
        if (!is_label && headings[k].role != Role::leakage) continue;
        const auto load = [read = table.read_arrays, encoding = array.encoding, k](std::size_t first,
                                                                                   std::size_t count) {
            ArrayCells out;
            read(std::array{k}, first, count, out);
            std::vector<double> middles;
            for (const std::string_view cell : out.cells) {
                const std::size_t width = encoding.width();
                middles.push_back(cell.empty() ? undefined : encoding.decode(&cell[cell.size() / width / 2 * width]));
            }
            return middles;
        };
        scalars.columns.push_back(
            {array.name, array.unit, array.description, Column::Type::real64,
             paged_cells<double>(std::make_shared<Pages<std::vector<double>>>(scalars.rows, load))});
    }
    return scalars;
}

/// Hands out floats from blocks that are sized for the rest of a batch.
class FloatArena {
public:
    float* take(std::size_t count, std::size_t rows_left) {
        constexpr std::size_t largest_block = 16 << 20;
        if (count > left_) {
            left_ = std::max(count, std::min(count * rows_left, largest_block));
            block_ = std::make_unique_for_overwrite<float[]>(left_);
            next_ = block_.get();
        }
        left_ -= count;
        return std::exchange(next_, next_ + count);
    }
    std::shared_ptr<const void> block() const { return block_; }

private:
    std::shared_ptr<float[]> block_;
    float* next_ = nullptr;
    std::size_t left_ = 0;
};

class ArrayRows final : public LabelledSource {
public:
    ArrayRows(StoredTable table, const std::vector<Heading>& headings, Reading& reading)
        : LabelledSource(scalars_of(table, headings), stem_of(reading.file->path())),
          path_(reading.file->path()),
          table_(std::move(table)) {
        const std::vector<Heading> scalar_headings = headings_of(table_.scalars);
        const std::vector<double> factors = flux_factors(headings);
        const auto input_for = [&](Role role) {
            Input input;
            if (const auto k = find_role(headings, role)) {
                input = {.slot = columns_.size(), .factor = factors[*k], .unit = headings[*k].unit};
                columns_.push_back(*k);
            } else if (const auto scalar = find_role(scalar_headings, role);
                       scalar && role >= Role::di && table_.scalars.columns[*scalar].number) {
                input = {.scalar = table_.scalars.columns[*scalar].number, .unit = scalar_headings[*scalar].unit};
                if (role < Role::width)
                    input.factor = unit_factor(role, input.unit).value_or(factors[*find_role(headings, Role::q)]);
            }
            return input;
        };
        freq_ = input_for(Role::freq);
        width_ = input_for(Role::width);
        leakage_ = input_for(Role::leakage);
        for (const FluxArray& array : flux_arrays()) {
            if (Input input = input_for(array.role); input.slot || input.scalar)
                fluxes_.emplace_back(array, std::move(input));
        }
        const std::vector<double> first_channels = first_frequencies();
        axis_ = reading.spectral_axis(headings[columns_.front()], first_channels);
        width_.factor = axis_.width_factor(width_.unit);
        // Small enough that the undecoded bytes stay in the processor's cache.
        rows_a_step_ = std::clamp<std::size_t>(8192 / (first_channels.size() + 1), 1, 64);
    }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        thread_local ArrayCells out;
        std::vector<Spectrum> spectra = labelled(first, count);
        Batch batch;
        for (std::size_t done = 0; done < count; done += rows_a_step_) {
            const std::size_t step = std::min(rows_a_step_, count - done);
            table_.read_arrays(columns_, first + done, step, out);
            for (std::size_t k = 0; k < step; ++k) {
                fill({out.cells, k, step, first + done + k}, count - done - k, batch, spectra[done + k]);
            }
        }
        return spectra;
    }

private:
    /// Where one quantity comes from: an array among those that are read, a scalar column, or nowhere.
    struct Input {
        std::optional<std::size_t> slot;
        std::function<double(std::size_t)> scalar;
        double factor = 1;
        std::string unit;
    };

    struct Row {
        const std::vector<std::string_view>& cells;
        std::size_t index, stride, number;
        std::string_view cell(const Input& input) const {
            return input.slot ? cells[*input.slot * stride + index] : std::string_view();
        }
    };

    struct Batch {
        FloatArena arena;
        SortedBand sorted;
        std::string freq_bytes, width_bytes;
        double scalar_width = undefined;
        std::vector<float> unsorted;
    };

    const ArrayColumn& column(const Input& input) const { return table_.arrays[columns_[*input.slot]]; }

    std::vector<double> first_frequencies() const {
        constexpr std::size_t most_rows_tried = 100;
        ArrayCells out;
        for (std::size_t row = 0; row < std::min(size(), most_rows_tried); ++row) {
            table_.read_arrays(std::span(columns_).first(1), row, 1, out);
            std::vector<double> values = decode_cell(out.cells[0], column(freq_).encoding);
            if (!ascending_order(values).empty()) return values;
        }
        return {};
    }

    std::vector<double> values(const Row& row, const Input& input) const {
        if (input.scalar) return {input.scalar(row.number) * input.factor};
        return input.slot ? decode_cell(row.cell(input), column(input).encoding, input.factor) : std::vector<double>();
    }

    [[noreturn]] void fail_length(const Row& row, const Input& input, std::size_t length, std::size_t channels) const {
        throw FormatError(FormatError::Kind::malformed, path_,
                          Text::tr("The array %1 has %2 values, but there are %3 frequencies.")
                              .arg(excerpt(column(input).name), QString::number(length), QString::number(channels)),
                          Text::tr("Give each array a value for each channel."), {.row = row.number + 1});
    }

    /// Most rows repeat the channels of the row before, which their bytes show at once.
    void update_band(const Row& row, std::size_t channels, Batch& batch) const {
        const double scalar_width = width_.scalar ? width_.scalar(row.number) : 0;
        if (row.cell(freq_) == batch.freq_bytes && row.cell(width_) == batch.width_bytes &&
            scalar_width == batch.scalar_width)
            return;
        check_channel_limit(path_, channels, {.row = row.number + 1});
        const std::vector<double> width_hz = values(row, width_);
        if (width_hz.size() > 1 && width_hz.size() != channels) fail_length(row, width_, width_hz.size(), channels);
        batch.sorted = sort_band(axis_.to_hz(values(row, freq_)), width_hz);
        batch.freq_bytes = row.cell(freq_);
        batch.width_bytes = row.cell(width_);
        batch.scalar_width = scalar_width;
    }

    void fill(const Row& row, std::size_t rows_left, Batch& batch, Spectrum& spectrum) const {
        const std::size_t channels = row.cell(freq_).size() / column(freq_).encoding.width();
        update_band(row, channels, batch);
        const SortedBand& sorted = batch.sorted;
        const std::size_t kept = sorted.order.size();
        float* next = batch.arena.take(kept * fluxes_.size(), rows_left);
        spectrum.band = sorted.band;
        spectrum.storage = batch.arena.block();
        spectrum.leakage = mean_of_finite(values(row, leakage_));
        for (const auto& [array, input] : fluxes_) {
            const std::size_t length = input.slot ? row.cell(input).size() / column(input).encoding.width() : 1;
            if (length == 0 && array.role != Role::q && array.role != Role::u) continue;
            if (length == 1 && array.role >= Role::di) {
                std::fill_n(next, kept, static_cast<float>(values(row, input).front()));
            } else if (length != channels) {
                fail_length(row, input, length, channels);
            } else if (sorted.is_as_given) {
                column(input).encoding.decode(row.cell(input), input.factor, next);
            } else {
                batch.unsorted.resize(channels);
                column(input).encoding.decode(row.cell(input), input.factor, batch.unsorted.data());
                std::ranges::transform(sorted.order, next, [&](std::uint32_t k) { return batch.unsorted[k]; });
            }
            spectrum.*array.view = {next, kept};
            next += kept;
        }
    }

    std::filesystem::path path_;
    StoredTable table_;
    std::vector<std::size_t> columns_;  ///< The arrays that are read; frequency comes first.
    Input freq_, width_, leakage_;
    SpectralAxis axis_;
    std::vector<std::pair<FluxArray, Input>> fluxes_;
    std::size_t rows_a_step_ = 1;
};

}  // namespace

bool holds_spectra(const StoredTable& table) {
    return describes_spectra(array_headings(table)) || describes_spectra(headings_of(table.scalars));
}

SourcePtr spectra_from_table(StoredTable table, Reading& reading) {
    add_header_facts(table.scalars, std::array{HeaderFacts{0, table.header}});
    if (const auto headings = array_headings(table); describes_spectra(headings)) {
        return with_stokes_fluxes(std::make_shared<ArrayRows>(std::move(table), headings, reading), headings, reading);
    }
    const auto headings = headings_of(table.scalars);
    if (!describes_spectra(headings)) {
        throw FormatError(
            FormatError::Kind::not_spectra, reading.file->path(),
            Text::tr("The file has no table with one column each for frequency, Q and U."),
            Text::tr("Name them freq, stokesQ and stokesU. A catalogue holds no spectra, but can be joined to them."));
    }
    if (table.load_scalars) table.load_scalars();
    return spectra_from_channel_rows(table.scalars, headings, reading);
}

}  // namespace verdet::formats
