#include <Eigen/Core>

#include "core/common/parallel.h"
#include "core/faraday/analysis.h"
#include "core/faraday/presets.h"
#include "core/faraday/synthesis.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

std::vector<Spectrum> survey_spectra(const BandPtr& band, std::size_t count) {
    std::vector<Spectrum> spectra(count);
    parallel_blocks(count, 256, [&](std::size_t first, std::size_t last) {
        for (std::size_t k = first; k < last; ++k)
            spectra[k] = faraday::simulate({faraday::Population::survey, band, 31}, k).spectrum;
    });
    return spectra;
}

/// The other way to a batch of FDFs, one blocked product with a table of phases, for as many depths.
void synthesise_by_product(std::size_t sources, Eigen::Index channels, Eigen::Index depths) {
    const Eigen::MatrixXcf phases = Eigen::MatrixXcf::Constant(depths, channels, {0.6F, 0.8F});
    parallel_blocks(sources, 128, [&](std::size_t first, std::size_t last) {
        const Eigen::MatrixXcf spectra = Eigen::MatrixXcf::Ones(channels, static_cast<Eigen::Index>(last - first));
        const Eigen::MatrixXcf fdfs = phases * spectra;
        if (!std::isfinite(fdfs(0, 0).real())) throw std::runtime_error("the product overflowed");
    });
}

const Case synthesis("synthesis/alone", [](const Run& run) {
    for (const BandPtr& band : {even_band(880e6, 1650e6, 15), faraday::band_of(faraday::Preset::possum),
                                faraday::band_of(faraday::Preset::askap), even_band(120e6, 168e6, 5000)}) {
        const std::vector<Spectrum> spectra =
            survey_spectra(band, run.scaled(12'000'000 / std::max<std::size_t>(band->size(), 100)));
        const std::size_t depths = faraday::inspect(spectra.front()).dirty.grid.size;
        const std::string shape = std::to_string(band->size()) + " channels, " + std::to_string(depths) + " depths";
        const auto count = static_cast<double>(spectra.size());
        run.time({"synthesis, " + shape, count}, [&] {
            parallel_blocks(spectra.size(), 128, [&](std::size_t first, std::size_t last) {
                std::vector<std::complex<float>> fdf(depths);
                for (std::size_t k = first; k < last; ++k) faraday::synthesise(spectra[k], {}, fdf);
            });
        });
        if (band->size() > 300) continue;

        const std::size_t few = spectra.size() / 20 + 1;
        run.time({"the same as a matrix product", static_cast<double>(few)}, [&] {
            synthesise_by_product(few, static_cast<Eigen::Index>(band->size()), static_cast<Eigen::Index>(depths));
        });
    }
});

}  // namespace
}  // namespace verdet::bench
