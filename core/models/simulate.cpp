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
    std::vector<faraday::Screen> by_strength = truth.screens;
    std::ranges::stable_sort(by_strength, std::greater(), &faraday::Screen::amplitude);
    by_strength.resize(2, {.amplitude = undefined, .depth_rad_m2 = undefined});
    const auto centre_rad_m2 = [](const faraday::Screen& screen) {
        return screen.depth_rad_m2 + screen.thickness_rad_m2 / 2;
    };
    double thickness_rad_m2 = 0, sigma_rad_m2 = 0;
    for (const faraday::Screen& screen : truth.screens) {
        thickness_rad_m2 = std::max(thickness_rad_m2, std::abs(screen.thickness_rad_m2));
        sigma_rad_m2 = std::max({sigma_rad_m2, screen.external_sigma_rad_m2, screen.internal_sigma_rad_m2});
    }
    is_complex_.push_back(truth.is_complex ? 1 : 0);
    screens_.push_back(static_cast<double>(truth.screens.size()));
    depth_rad_m2_.push_back(centre_rad_m2(by_strength[0]));
    second_depth_rad_m2_.push_back(centre_rad_m2(by_strength[1]));
    second_strength_.push_back(by_strength[1].amplitude / by_strength[0].amplitude);
    thickness_rad_m2_.push_back(thickness_rad_m2);
    sigma_rad_m2_.push_back(sigma_rad_m2);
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
    add_column("true_second_rm", second_depth_rad_m2_, Type::real32, "rad.m-2",
               QT_TRANSLATE_NOOP("Text", "The depth of the second brightest simulated screen."));
    add_column("true_second_strength", second_strength_, Type::real32, "",
               QT_TRANSLATE_NOOP("Text", "Its amplitude over the brightest one's."));
    add_column("true_thickness", thickness_rad_m2_, Type::real32, "rad.m-2",
               QT_TRANSLATE_NOOP("Text", "The range of depths in the thickest simulated screen."));
    add_column("true_turbulence", sigma_rad_m2_, Type::real32, "rad.m-2",
               QT_TRANSLATE_NOOP("Text", "The largest scatter in depth within a simulated screen."));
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
