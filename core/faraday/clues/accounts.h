#pragma once

#include "core/faraday/analysis.h"
#include "core/faraday/clues/clue_finder.h"

// The curves behind a ClueFinder's last run. `unit` is the screen's amplitude, in the unit that they should have.
namespace verdet::faraday {

Accounts accounts_of(const Whitened& source, const Instrument& instrument, const ClueFinder& finder, float unit);
/// Leakage, its ripple, the surroundings, and the gains and angles of joined bands.
std::vector<Nuisance> nuisances_of(const Whitened& source, const ClueFinder& finder, float unit);

}  // namespace verdet::faraday
