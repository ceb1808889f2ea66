#pragma once

#include "core/faraday/instrument_learning.h"
#include "widgets/plot/plot.h"

// The evidence for a learnt instrument.
namespace verdet::widgets {

/// The leakage that each source would need to be thin, against how polarised it is.
void show_leakage_evidence(Plot& plot, const faraday::LearntInstrument& learnt);
/// The residual power of all the sources, against the period of a standing wave.
void show_ripple_evidence(Plot& plot, const faraday::LearntInstrument& learnt);

}  // namespace verdet::widgets
