#pragma once

#include "core/faraday/steps/band_plan.h"
#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/thin_screen.h"

namespace verdet::faraday {

/// The noise's variance over the square of the error bars.
struct NoiseCheck {
    double likeliest = 1;    ///< Weighs the data's scatter against the chance that the error bars are right.
    bool disagrees = false;  ///< The error bars are clearly wrong.
};

/// Compares the error bars with the scatter that is left when everything smooth, and any distant screen, is removed.
NoiseCheck check_noise(const ThinScreen& screen, std::size_t channel_count, BandPlan& plan);

/// Sets the error bars from that scatter, following it along the band where there are channels enough.
void estimate_errors(const ThinScreen& screen, BandPlan& plan, Channels& channels);

/// Offsets from a screen over the band's whole range, at 2.5 samples for each resolution element.
Transform& wide_scan(BandPlan& plan);

}  // namespace verdet::faraday
