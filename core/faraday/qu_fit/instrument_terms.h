#pragma once

#include "core/faraday/qu_fit/samples.h"

namespace verdet::faraday::qu {

/// What the telescope may have added to the data: columns whose factors have standard normal priors. They are the
/// inspection's nuisances and, unless `as_given`, the errors of angle, cross-hand phase and spectral index.
std::vector<VectorXd> instrument_terms(const Inspection& inspection, const Samples& samples, bool as_given);

}  // namespace verdet::faraday::qu
