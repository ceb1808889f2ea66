#pragma once

#include "core/common/control.h"
#include "core/faraday/qu_fit/mixture.h"

namespace verdet::faraday::qu {

struct Sampled {
    std::vector<Draw> draws;  ///< Of equal weight, in no order. Empty if the prior leaves no room for the data.
    double log_evidence = undefined, log_evidence_error = undefined;
    bool converged = false;
};

/// Draws from a posterior and integrates it, given a blob for each place where it may be high.
///
/// A population of Markov chains takes turns with a mixture: the chains move by proposals from the mixture, which is
/// then fitted to where they have been. Independent proposals carry chains between modes in the right proportions, and
/// with the chains they give the evidence, by bridge sampling (Meng & Wong 1996). The run ends when nearly every chain
/// has made such a jump within a round, and two rounds agree. It gives up rather than pass `most_evaluations`.
Sampled sample(Marginal& posterior, std::vector<Blob> modes, std::size_t most_evaluations, Random& random,
               const Control& control);

}  // namespace verdet::faraday::qu
