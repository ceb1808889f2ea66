#include "core/models/simulate.h"

#include <QtGlobal>

#include <algorithm>

#include "core/common/parallel.h"
#include "core/common/version.h"
#include "core/formats/hdf5/spectra_writer.h"
#include "core/formats/table_tools.h"
#include "core/models/recipe.h"
#include "core/table/kinds.h"

namespace verdet {

void TruthColumns::add(const faraday::Truth& truth) {
    const auto brightest = std::ranges::max_element(truth.screens, {}, &faraday::Screen::amplitude);
    is_complex_.push_back(truth.is_complex ? 1 : 0);
    screens_.push_back(static_cast<double>(truth.screens.size()));
    depth_rad_m2_.push_back(truth.screens.empty() ? undefined
                                                  : brightest->depth_rad_m2 + brightest->thickness_rad_m2 / 2);
    snr_.push_back(truth.snr);
    kinds_.emplace_back(name_of(truth.kind));
}

Table TruthColumns::table() && {
    Table table{is_complex_.size()};
    const auto add_column = [&](const char* name, std::vector<double>& values, Column::Type type, const char* unit,
                                const char* description) {
        Column& column = table.columns.emplace_back(formats::number_column(name, std::move(values), type));
        column.unit = unit;
        column.description = description;
    };
    using Type = Column::Type;
    add_column("is_complex", is_complex_, Type::integer, "",
               QT_TRANSLATE_NOOP("Text", "1 if the simulated source is complex, else 0."));
    add_column("true_screens", screens_, Type::integer, "",
               QT_TRANSLATE_NOOP("Text", "The number of simulated screens."));
    add_column("true_rm", depth_rad_m2_, Type::real32, "rad.m-2",
               QT_TRANSLATE_NOOP("Text", "The depth of the brightest simulated screen."));
    add_column("true_snr", snr_, Type::real32, "",
               QT_TRANSLATE_NOOP("Text", "The total polarised signal to noise that was simulated."));
    table.columns.emplace_back(formats::text_column("true_kind", std::move(kinds_))).description = QT_TRANSLATE_NOOP(
        "Text",
        "The kind that was simulated. For a thin source, the plainest of the telescope's errors, if any shows.");
    return table;
}

std::vector<Spectrum> simulate_spectra(const faraday::Simulation& simulation, std::size_t first, std::size_t count,
                                       TruthColumns& truths, const Control& control) {
    std::vector<faraday::Simulated> drawn(count);
    parallel_blocks(count, 16, [&](std::size_t begin, std::size_t end) {
        control.check();
        for (std::size_t k = begin; k < end; ++k) drawn[k] = faraday::simulate(simulation, first + k);
    });
    std::vector<Spectrum> spectra;
    spectra.reserve(count);
    for (faraday::Simulated& source : drawn) {
        truths.add(source.truth);
        spectra.push_back(std::move(source.spectrum));
    }
    return spectra;
}

formats::Survey demo_survey() {
    TruthColumns truths;
    const faraday::Simulation simulation{faraday::Population::demo, faraday::band_of(faraday::Preset::demo)};
    std::vector<Spectrum> spectra = simulate_spectra(simulation, 0, demo_sources, truths);
    return formats::Survey(std::move(spectra), true, std::move(truths).table());
}

void write_simulation(const std::filesystem::path& path, const faraday::Simulation& simulation, std::size_t count,
                      const Control& control) {
    const formats::Provenance provenance{{"verdet_version", version()},
                                         {"population", std::string(name_of(simulation.population))},
                                         {"telescope_levels", std::string(name_of(simulation.telescope))},
                                         {"seed", std::to_string(simulation.seed)}};
    formats::Hdf5SpectraWriter writer(path, *simulation.band, count, provenance);
    TruthColumns truths;
    const std::size_t batch = std::max<std::size_t>(32, 500'000 / simulation.band->size());
    for (std::size_t first = 0; first < count; first += batch) {
        control.report(static_cast<double>(first) / static_cast<double>(count));
        writer.append(simulate_spectra(simulation, first, std::min(batch, count - first), truths, control));
    }
    writer.commit(std::move(truths).table());
}

}  // namespace verdet
