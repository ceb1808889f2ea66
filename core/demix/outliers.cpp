#include "core/demix/outliers.h"

#include <numbers>

namespace verdet::demix {

double Outlier::flux_jy(double freq_hz) const {
    const double log_freq = std::log(freq_hz / 1e9) * std::numbers::log10e;
    double log_flux = 0;
    for (std::size_t power = spectrum.size(); power-- > 0;) log_flux = log_flux * log_freq + spectrum[power];
    return std::exp(log_flux * std::numbers::ln10);
}

// Spectra are those of Perley & Butler (2017). The shapes keep only each source's size and main parts.
const PerOutlier<Outlier>& outliers() {
    static const PerOutlier<Outlier> catalogue{{
        {"CasA", {350.850000, 58.815000}, {3.3584, -0.7518, -0.035, -0.071, 0}, 0, {{1, 210, 210, 0}}},
        {"CygA",
         {299.868152, 40.733916},
         {3.3498, -1.0022, -0.225, 0.023, 0.043},
         110,
         {{0.5, 35, 20, 45}, {0.5, 35, 20, -45}}},
        {"TauA", {83.633208, 22.014472}, {2.9516, -0.217, -0.047, -0.067, 0}, 135, {{1, 250, 170, 0}}},
        {"VirA", {187.705930, 12.391123}, {2.4466, -0.8116, -0.048, 0, 0}, 20, {{0.4, 50, 50, 0}, {0.6, 600, 400, 0}}},
        {"HerA",
         {252.783750, 4.992500},
         {1.8298, -1.0247, -0.0951, 0, 0},
         100,
         {{0.5, 60, 45, 55}, {0.5, 60, 45, -55}}},
    }};
    return catalogue;
}

std::vector<std::string_view> outlier_names(Subset subset) {
    std::vector<std::string_view> names;
    for (std::size_t k = 0; k < outlier_count; ++k)
        if (holds(subset, k)) names.push_back(outliers()[k].name);
    return names;
}

}  // namespace verdet::demix
