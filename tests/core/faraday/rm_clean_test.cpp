#include "core/faraday/steps/rm_clean.h"

#include <gtest/gtest.h>

#include "core/faraday/presets.h"
#include "core/faraday/steps/analyser.h"

namespace verdet::faraday {
namespace {

/// Högbom's algorithm, over the whole grid at every step. Returns the number of steps.
int clean_plainly(std::vector<std::complex<float>>& residual, const Complexes& rmsf, float cutoff) {
    for (int step = 0;; ++step) {
        const auto top =
            std::ranges::max_element(residual, {}, [](std::complex<float> value) { return std::norm(value); });
        if (step == 1000 || std::abs(*top) < cutoff) return step;
        const std::complex<float> amplitude = 0.1F * *top;
        const auto first = static_cast<std::size_t>(residual.end() - top) - 1;
        for (std::size_t k = 0; k < residual.size(); ++k) residual[k] -= amplitude * rmsf[first + k];
    }
}

TEST(RmClean, AWindowGivesTheStepsOfThePlainAlgorithm) {
    Analyser analyser;
    for (std::size_t source = 0; source < 40; ++source) {
        analyser.run(simulate({Population::realistic, band_of(Preset::demo), 9}, source).spectrum, {}, {});
        const Dispersion& dirty = analyser.dirty();
        std::vector<std::complex<float>> residual(dirty.grid.size);
        for (std::size_t k = 0; k < residual.size(); ++k) residual[k] = dirty.values[k];
        // Far deeper than this, or within the noise, rounding alone changes the path.
        const float top = std::abs(std::ranges::max(residual, {}, [](auto value) { return std::norm(value); }));
        const auto cutoff =
            std::max(top / 40, static_cast<float>(4 * analyser.context.noise / analyser.context.flux_scale));
        Cleaned cleaned;
        rm_clean(dirty.values, dirty.grid, analyser.rmsf, cutoff, cleaned);
        EXPECT_EQ(cleaned.iterations, clean_plainly(residual, analyser.rmsf, cutoff)) << source;
        float worst = 0;
        for (std::size_t k = 0; k < residual.size(); ++k)
            worst = std::max(worst, std::abs(cleaned.residual[k] - residual[k]));
        EXPECT_LT(worst, 1e-3 * cutoff) << source;
    }
}

}  // namespace
}  // namespace verdet::faraday
