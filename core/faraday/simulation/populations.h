#pragma once

#include "core/faraday/simulator.h"

namespace verdet::faraday {

/// One or two thin screens, as in the paper.
Simulated draw_paper_source(Population population, const BandPtr& band, Random& random);
Simulated draw_survey_source(const BandPtr& band, const Instrument& instrument, Random& random);
Simulated draw_published_source(const BandPtr& band, const Instrument& instrument, Random& random);
Simulated draw_realistic_source(const BandPtr& band, Random& random);
Simulated draw_observed_source(const BandPtr& band, Random& random);
Simulated draw_demo_source(const BandPtr& band, Random& random);

/// A telescope's levels, with a ripple of 5 to 20 periods across the band.
Instrument draw_instrument(Telescope telescope, const Band& band, Random& random);

/// A band such as telescopes have, between LOFAR's and 8 GHz, sometimes with a gap.
BandPtr draw_band(Random& random);

}  // namespace verdet::faraday
