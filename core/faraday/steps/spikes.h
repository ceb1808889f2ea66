#pragma once

#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/thin_screen.h"

namespace verdet::faraday {

/// Rejects channels whose residual from the thin screen jumps away from a running median, alone or in a short run.
/// Returns whether it rejected any.
bool reject_spikes(const ThinScreen& screen, const Axes& axes, Channels& channels);

/// Rejects channels with error bars so far below the rest that one of them would outweigh the band.
void reject_overweight(Channels& channels);

}  // namespace verdet::faraday
