#include "app/python/held_spectra.h"

#include "app/cli/command.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/spectra/stokes_fluxes.h"
#include "core/formats/table_tools.h"

namespace verdet::python {
namespace {

Table labels_of(HeldSpectra& held) {
    Table labels{held.rows};
    if (!held.name.empty()) labels.columns.push_back(formats::text_column("name", std::move(held.name)));
    if (!held.ra_deg.empty()) labels.columns.push_back(formats::number_column("ra_deg", std::move(held.ra_deg)));
    if (!held.dec_deg.empty()) labels.columns.push_back(formats::number_column("dec_deg", std::move(held.dec_deg)));
    if (!held.leakage.empty()) labels.columns.push_back(formats::number_column("leakage", held.leakage));
    return labels;
}

class HeldSource final : public formats::LabelledSource {
public:
    explicit HeldSource(HeldSpectra held)
        : LabelledSource(labels_of(held), "source"),
          sorted_(formats::sort_band(held.freq_hz, held.channel_width_hz)),
          leakage_(std::move(held.leakage)) {
        if (sorted_.order.empty())
            throw cli::UsageError(
                Text::tr("freq_hz holds no frequency from 1 MHz to 3 THz. Give the frequencies in Hz."));
        if (sorted_.order.size() > max_channels)
            throw cli::UsageError(Text::tr("A spectrum may have at most %1 channels.").arg(max_channels));
        for (const formats::FluxArray& array : formats::flux_arrays()) {
            const auto found = held.fluxes.find(std::string(formats::role_word(array.role)));
            if (found == held.fluxes.end()) continue;
            fluxes_.push_back({array, found->second});
            headings_.push_back({array.role, found->second.unit});
        }
        const std::vector<double> factors = formats::flux_factors(headings_);
        for (std::size_t k = 0; k < fluxes_.size(); ++k) fluxes_[k].factor = factors[k];
    }

    const std::vector<formats::Heading>& headings() const { return headings_; }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        const std::size_t channels = sorted_.order.size();
        const auto converted = std::ranges::count_if(fluxes_, [this](const Flux& flux) { return !is_ready(flux); });
        const std::shared_ptr<float[]> storage = std::make_unique_for_overwrite<float[]>(converted * count * channels);
        float* next = storage.get();
        std::vector<Spectrum> spectra = labelled(first, count);
        // With a count of owners for each batch, threads do not fight over one.
        const BandPtr band(std::make_shared<BandPtr>(sorted_.band), sorted_.band.get());
        for (std::size_t k = 0; k < count; ++k) {
            spectra[k].band = band;
            spectra[k].storage = storage;
            if (!leakage_.empty()) spectra[k].leakage = static_cast<float>(leakage_[first + k]);
            for (const Flux& flux : fluxes_) {
                const char* row = flux.view.first + static_cast<std::ptrdiff_t>(first + k) * flux.view.row_stride_bytes;
                if (is_ready(flux)) {
                    spectra[k].*flux.array.view = {reinterpret_cast<const float*>(row), channels};
                } else {
                    flux.view.doubles ? convert<double>(flux, row, next) : convert<float>(flux, row, next);
                    spectra[k].*flux.array.view = {std::exchange(next, next + channels), channels};
                }
            }
        }
        return spectra;
    }

private:
    struct Flux {
        formats::FluxArray array;
        FluxView view;
        double factor = 1;
    };

    bool is_ready(const Flux& flux) const {
        return sorted_.is_as_given && !flux.view.doubles && flux.view.channel_stride_bytes == sizeof(float) &&
               flux.factor == 1;
    }

    /// It rounds before it scales, as the readers of files do.
    template <class Stored>
    void convert(const Flux& flux, const char* row, float* out) const {
        for (const std::ptrdiff_t channel : sorted_.order) {
            const Stored value = *reinterpret_cast<const Stored*>(row + channel * flux.view.channel_stride_bytes);
            *out++ = static_cast<float>(static_cast<float>(value) * flux.factor);
        }
    }

    formats::SortedBand sorted_;
    std::vector<double> leakage_;
    std::vector<Flux> fluxes_;
    std::vector<formats::Heading> headings_;
};

}  // namespace

formats::Survey survey_of(HeldSpectra spectra, std::vector<std::string>& notes) {
    const auto held = std::make_shared<const HeldSource>(std::move(spectra));
    formats::Reading reading;
    formats::Survey survey(formats::with_stokes_fluxes(held, held->headings(), reading));
    for (const QString& note : reading.notes) notes.push_back(note.toStdString());
    return survey;
}

}  // namespace verdet::python
