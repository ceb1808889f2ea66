#pragma once

#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/stokes_i.h"

namespace verdet::faraday {

/// Makes Stokes I's own channels the model's shape, where no smooth curve fits them and Q and U follow them, as in a
/// burst or a scintillating source. Channels in which there is then no source are dropped.
void follow_structure(const Spectrum& spectrum, BandPlan& plan, Channels& channels, StokesIModel& model);

}  // namespace verdet::faraday
