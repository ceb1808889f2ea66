#pragma once

#include "core/faraday/kernels/channel_kernels.h"
#include "core/faraday/measurement.h"

namespace verdet::faraday {

/// RM-Tools' σ_add of `count` residuals: the median and the one-sigma percentiles of its posterior. The prior diverges
/// at zero, so a small value depends on the grid, which is therefore exactly RM-Tools'.
SigmaAdd sigma_add(const ResidualRange& residuals, std::size_t count);

ResidualRange pooled(const ResidualRange& a, const ResidualRange& b);

}  // namespace verdet::faraday
