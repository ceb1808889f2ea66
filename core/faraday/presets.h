#pragma once

#include <array>
#include <string_view>

#include "core/faraday/settings.h"
#include "core/faraday/simulator.h"

namespace verdet::faraday {

enum class Preset { askap, atca, possum, lotss, demo };
inline constexpr std::array all_presets{Preset::askap, Preset::atca, Preset::possum, Preset::lotss, Preset::demo};

std::string_view name_of(Preset preset);

BandPtr band_of(Preset preset);
Population population_of(Preset preset);

/// The paper's fixed window for its two sets; one that follows the peak for the others.
PaperWindow paper_window_of(Preset preset);

}  // namespace verdet::faraday
