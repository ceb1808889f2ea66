#include "core/faraday/instrument.h"

#include <algorithm>
#include <cmath>

namespace verdet::faraday {

std::string_view name_of(Telescope telescope) {
    constexpr std::array<std::string_view, all_telescopes.size()> names{"ideal", "good", "typical", "poor"};
    return names[static_cast<std::size_t>(telescope)];
}

Instrument instrument_of(Telescope telescope) {
    constexpr std::array<Instrument, all_telescopes.size()> instruments{{
        {},
        {.leakage = 0.001, .ripple = 0.0005, .angle_deg = 0.2, .cross_hand_deg = 3, .index_scatter = 0.2},
        {.leakage = 0.003, .ripple = 0.001, .angle_deg = 0.5, .cross_hand_deg = 7, .index_scatter = 0.2},
        {.leakage = 0.008, .ripple = 0.002, .angle_deg = 1, .cross_hand_deg = 10, .index_scatter = 0.2},
    }};
    return instruments[static_cast<std::size_t>(telescope)];
}

bool BandInstrument::covers(double from_hz, double to_hz) const {
    const double slack_hz = 0.2 * (high_hz - low_hz);
    return high_hz == any_hz || (std::abs(from_hz - low_hz) <= slack_hz && std::abs(to_hz - high_hz) <= slack_hz);
}

std::size_t instrument_in(const Instruments& instruments, const Band& band) {
    const auto found = std::ranges::find_if(instruments, [&](const auto& each) {
        return band.size() > 0 && each.covers(band.freq_hz.front(), band.freq_hz.back());
    });
    return found == instruments.end() ? 0 : static_cast<std::size_t>(found - instruments.begin());
}

}  // namespace verdet::faraday
