#pragma once

#include <string>

#include "core/faraday/analysis.h"

namespace verdet::faraday {

/// The log evidence of m1, m2 or m11 under RM-Tools' priors, summed over a grid. It is finest near `depths_rad_m2`.
/// The error bars must all be equal.
double brute_force_log_evidence(const Inspection& seen, const std::string& model,
                                const std::vector<double>& depths_rad_m2);

}  // namespace verdet::faraday
