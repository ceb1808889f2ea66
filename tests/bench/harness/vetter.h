#pragma once

#include "core/table/result.h"

namespace verdet::bench {

/// The label of a simulated vetter who ignores weak structure, so that the model has something to learn.
inline bool is_strongly_complex(const Result& result) {
    return result.log_odds > 0 && result.measurement.departure > 0.3;
}

}  // namespace verdet::bench
