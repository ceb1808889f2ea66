#pragma once

#include "core/faraday/steps/band_plan.h"
#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/thin_screen.h"

namespace verdet::faraday {

/// The noise's variance over the square of the error bars.
struct NoiseCheck {
    double likeliest = 1;    ///< Weighs the data's scatter against the chance that the error bars are right.
    bool disagrees = false;  ///< The error bars are clearly wrong.
    double doubt = 0;        ///< One over the degrees of freedom with which the noise is known.
};

/// Compares the error bars with the scatter that is left when everything smooth, and any distant screen, is removed.
NoiseCheck check_noise(const ThinScreen& screen, std::size_t channel_count, BandPlan& plan);

/// Sets the error bars from that scatter, following it along the band where there are channels enough.
NoiseCheck estimate_errors(const ThinScreen& screen, BandPlan& plan, Channels& channels);

/// Removes all that is within about five resolution elements of zero depth, and returns the χ² of the rest.
double remove_smooth(const BandPlan& plan, std::size_t channel_count, Weighted& residual);

/// Offsets from a screen over the band's whole range, at 2.5 samples for each resolution element.
Transform& wide_scan(BandPlan& plan);

}  // namespace verdet::faraday
