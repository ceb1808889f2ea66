#include "core/formats/hdf5/spectra_reader.h"

#include <QStringList>
#include <algorithm>

#include "core/formats/hdf5/table.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/spectra/stokes_fluxes.h"

namespace verdet::formats {
namespace {

/// A dataset of fluxes, which may have one row for all sources or one value for all channels.
struct FluxDataset {
    FluxArray array;
    Hdf5Dataset dataset;
    bool per_source = true;
    bool per_channel = true;
    double factor = 1;
    std::optional<std::uint64_t> offset;
    std::vector<float> common;  ///< The one row, ready for use.
};

class Hdf5Spectra final : public LabelledSource {
public:
    Hdf5Spectra(const Table& labels, InputPtr file, SortedBand sorted, std::size_t channels,
                std::vector<FluxDataset> fluxes, std::optional<Column> leakage)
        : LabelledSource(labels, stem_of(file->path())),
          file_(std::move(file)),
          sorted_(std::move(sorted)),
          channels_(channels),
          fluxes_(std::move(fluxes)),
          leakage_(std::move(leakage)) {
        for (FluxDataset& flux : fluxes_) {
            if (flux.per_source) continue;
            flux.common.resize(sorted_.order.size());
            load(flux, 0, 1, flux.common.data());
        }
    }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        const std::size_t kept = sorted_.order.size();
        std::size_t rows = 0;
        for (const FluxDataset& flux : fluxes_) rows += flux.per_source ? count : 1;
        const std::shared_ptr<float[]> storage = std::make_unique_for_overwrite<float[]>(rows * kept);
        std::vector<Spectrum> spectra = labelled(first, count);
        float* next = storage.get();
        for (const FluxDataset& flux : fluxes_) {
            if (flux.per_source) {
                load(flux, first, count, next);
            } else {
                std::ranges::copy(flux.common, next);
            }
            for (std::size_t k = 0; k < count; ++k)
                spectra[k].*flux.array.view = {next + (flux.per_source ? k * kept : 0), kept};
            next += (flux.per_source ? count : 1) * kept;
        }
        for (std::size_t k = 0; k < count; ++k) {
            spectra[k].band = sorted_.band;
            spectra[k].storage = storage;
            if (leakage_) spectra[k].leakage = static_cast<float>(leakage_->number(first + k));
        }
        return spectra;
    }

private:
    /// The library lets one thread in at a time, so values that lie in one piece are read past it.
    void read_as_stored(const FluxDataset& flux, std::size_t first, std::span<float> values) const {
        const std::size_t start = first * (flux.per_channel ? channels_ : 1);
        if (!flux.offset) return flux.dataset.read_rows(start / flux.dataset.row_size(), values);
        if (flux.dataset.type() == Hdf5Dataset::Type::real32) {
            return file_->read(*flux.offset + start * sizeof(float), values.size_bytes(), values.data());
        }
        thread_local std::vector<double> wide(16384);
        for (std::size_t done = 0; done < values.size(); done += wide.size()) {
            const std::size_t count = std::min(wide.size(), values.size() - done);
            file_->read(*flux.offset + (start + done) * sizeof(double), count * sizeof(double), wide.data());
            std::copy_n(wide.data(), count, &values[done]);
        }
    }

    void load(const FluxDataset& flux, std::size_t first, std::size_t count, float* values) const {
        const std::size_t kept = sorted_.order.size();
        if (flux.per_channel && sorted_.is_as_given) {
            read_as_stored(flux, first, {values, count * kept});
        } else {
            std::vector<float> stored(count * (flux.per_channel ? channels_ : 1));
            read_as_stored(flux, first, stored);
            for (std::size_t row = 0; row < count; ++row) {
                float* out = values + row * kept;
                if (!flux.per_channel) std::fill_n(out, kept, stored[row]);
                if (flux.per_channel)
                    std::ranges::transform(sorted_.order, out,
                                           [&](std::uint32_t k) { return stored[row * channels_ + k]; });
            }
        }
        if (flux.factor == 1) return;
        for (float& value : std::span(values, count * kept)) value = static_cast<float>(value * flux.factor);
    }

    InputPtr file_;
    SortedBand sorted_;
    std::size_t channels_;
    std::vector<FluxDataset> fluxes_;
    std::optional<Column> leakage_;
};

/// Checks the datasets against the layout.
class Hdf5Layout {
public:
    explicit Hdf5Layout(Reading& reading)
        : reading_(reading), path_(reading.file->path()), file_(Hdf5File::open(*reading.file)) {
        file_.check_format_version(format_version);
        for (const char* needed : {"freq_hz", "q", "u"}) {
            if (file_.has(needed)) continue;
            throw FormatError(
                file_.has("q") || file_.has("freq_hz") ? FormatError::Kind::malformed : FormatError::Kind::not_spectra,
                path_, Text::tr("The dataset %1 is missing.").arg(QLatin1String(needed)),
                Text::tr("Spectra in HDF5 need freq_hz, q and u at the root."));
        }
    }

    SourcePtr open() {
        const SortedBand sorted = read_band();
        const Hdf5Dataset q = file_.dataset("q");
        if (q.shape().empty() || q.shape().back() != channels_) fail_shape(q, QStringLiteral("N, %1").arg(channels_));
        sources_ = q.shape().size() == 2 ? q.rows() : 1;
        check_row_limit(path_, sources_);
        std::vector<Heading> headings;
        std::vector<FluxDataset> fluxes = open_fluxes(headings);

        Table labels{sources_};
        std::optional<Column> leakage;
        QStringList unused;
        for (const std::string& name : file_.dataset_names()) {
            const Role role = parse_heading(name).role;
            if (name == "freq_hz" || name == width_name || (role <= Role::dv && name == role_word(role))) continue;
            const Hdf5Dataset dataset = file_.dataset(name);
            const bool is_label = name == "name" || name == "ra_deg" || name == "dec_deg";
            const auto column = dataset.rows() == sources_ ? lazy_column(dataset) : std::nullopt;
            if (is_label && !column && !dataset.shape().empty()) fail_shape(dataset, QString::number(sources_));
            // Such as dQ or stokesI, whose absence would change the result.
            if (role <= Role::dqu) unused += excerpt(name);
            if (!column) continue;
            // A label that cannot be read is found now, not taken for an empty one later.
            if (name == "name" && column->text && dataset.type() == Hdf5Dataset::Type::text)
                dataset.read_strings(0, std::min<std::size_t>(sources_, 1));
            if (name == "leakage" && column->number) leakage = column;
            labels.columns.push_back(*column);
        }
        if (!unused.isEmpty()) {
            reading_.notes.push_back(
                Text::tr("These datasets are not read as spectra, whose names are i, q, u, v, di, dq, du and dv: %1.")
                    .arg(unused.join(u", ")));
        }
        add_header_facts(labels, std::array{HeaderFacts{0, file_.attributes()}});
        return with_stokes_fluxes(std::make_shared<Hdf5Spectra>(labels, reading_.file, sorted, channels_,
                                                                std::move(fluxes), std::move(leakage)),
                                  headings, reading_);
    }

private:
    static constexpr const char* width_name = "channel_width_hz";

    [[noreturn]] void fail_shape(const Hdf5Dataset& dataset, const QString& expected) const {
        QStringList extents;
        for (const std::size_t extent : dataset.shape()) extents += QString::number(extent);
        throw FormatError(FormatError::Kind::malformed, path_,
                          Text::tr("The dataset %1 has the shape (%2), where (%3) is expected.")
                              .arg(excerpt(dataset.name()), extents.join(u", "), expected),
                          Text::tr("Give each source a row, and each frequency in freq_hz a column."));
    }

    SortedBand read_band() {
        const Hdf5Dataset freq = file_.dataset("freq_hz");
        channels_ = freq.rows() * freq.row_size();
        if (channels_ == 0 || (channels_ != freq.rows() && freq.rows() != 1)) fail_shape(freq, QStringLiteral("C"));
        check_channel_limit(path_, channels_);
        std::vector<double> freq_hz = freq.read<double>();
        const std::string unit = unit_of(freq);
        const double factor = reading_.frequency_factor(unit.empty() ? "Hz" : unit, freq_hz);
        for (double& value : freq_hz) value *= factor;
        if (!file_.has(width_name)) return sort_band(freq_hz, {});
        const Hdf5Dataset width = file_.dataset(width_name);
        const std::size_t widths = width.rows() * width.row_size();
        if (widths != 1 && widths != channels_) fail_shape(width, QString::number(channels_));
        return sort_band(freq_hz, width.read<double>());
    }

    FluxDataset open_flux(const FluxArray& array) const {
        FluxDataset flux{array, file_.dataset(std::string(role_word(array.role)))};
        Shape shape = flux.dataset.shape();
        // One dimension is clear unless there are as many sources as channels.
        if (shape.empty()) shape = {1, 1};
        if (shape.size() == 1 && (sources_ != channels_ || shape[0] == 1))
            shape = shape[0] == channels_ ? Shape{1, channels_} : Shape{shape[0], 1};
        const bool may_repeat = array.role != Role::q && array.role != Role::u;
        const auto fits = [&](std::size_t extent, std::size_t wanted) {
            return extent == wanted || (may_repeat && extent == 1);
        };
        if (shape.size() != 2 || !fits(shape[0], sources_) || !fits(shape[1], channels_)) {
            fail_shape(flux.dataset, QStringLiteral("%1, %2").arg(sources_).arg(channels_));
        }
        flux.dataset.read_rows<float>(0, {});  // Refuses anything but numbers.
        flux.per_source = shape[0] == sources_;
        flux.per_channel = shape[1] == channels_;
        flux.offset = flux.dataset.plain_offset();
        const std::uint64_t bytes = shape[0] * shape[1] * (flux.dataset.type() == Hdf5Dataset::Type::real32 ? 4 : 8);
        const std::uint64_t file_bytes = reading_.file->size();
        if (flux.offset && (*flux.offset > file_bytes || bytes > file_bytes - *flux.offset))
            reading_.file->fail_truncated();
        if (!flux.offset) reading_.held_bytes += std::min<std::uint64_t>(bytes, hdf5_chunk_cache_bytes);
        return flux;
    }

    std::vector<FluxDataset> open_fluxes(std::vector<Heading>& headings) const {
        std::vector<FluxDataset> fluxes;
        for (const FluxArray& array : flux_arrays()) {
            if (!file_.has(std::string(role_word(array.role)))) continue;
            fluxes.push_back(open_flux(array));
            headings.push_back({array.role, unit_of(fluxes.back().dataset)});
        }
        const std::vector<double> factors = flux_factors(headings);
        for (std::size_t k = 0; k < fluxes.size(); ++k) fluxes[k].factor = factors[k];
        return fluxes;
    }

    Reading& reading_;
    const std::filesystem::path& path_;
    Hdf5File file_;
    std::size_t sources_ = 0;
    std::size_t channels_ = 0;
};

}  // namespace

SourcePtr open_hdf5_spectra(Reading& reading) { return Hdf5Layout(reading).open(); }

}  // namespace verdet::formats
