#include "core/faraday/presets.h"

namespace verdet::faraday {
namespace {

/// 1 MHz channels over 700-1300 and 1500-1800 MHz.
BandPtr askap_early_science_band() {
    Band band = *even_band(700e6, 1300e6, 600);
    const BandPtr upper = even_band(1500e6, 1800e6, 300);
    band.freq_hz.insert(band.freq_hz.end(), upper->freq_hz.begin(), upper->freq_hz.end());
    return std::make_shared<const Band>(std::move(band));
}

}  // namespace

std::string_view name_of(Preset preset) {
    constexpr std::array<std::string_view, all_presets.size()> names{"askap", "atca", "possum", "lotss", "demo"};
    return names[static_cast<std::size_t>(preset)];
}

BandPtr band_of(Preset preset) {
    static const std::array<BandPtr, all_presets.size()> bands{
        askap_early_science_band(), even_band(1.29e9, 3.02e9, 394), even_band(800e6, 1087e6, 288),
        even_band(120e6, 168e6, 480), even_band(900e6, 1670e6, 240)};
    return bands[static_cast<std::size_t>(preset)];
}

Population population_of(Preset preset) {
    constexpr std::array<Population, all_presets.size()> populations{
        Population::paper_askap, Population::paper_atca, Population::survey, Population::survey, Population::demo};
    return populations[static_cast<std::size_t>(preset)];
}

PaperWindow paper_window_of(Preset preset) {
    if (preset == Preset::askap) return {100, 201};
    if (preset == Preset::atca) return {500, 301};
    return {};
}

}  // namespace verdet::faraday
