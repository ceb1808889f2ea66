#include "core/demix/policy.h"

namespace verdet::demix {

Subset fixed_choice(Policy policy, const Geometry& geometry) {
    Subset choice = 0;
    for (std::size_t k = 0; k < outlier_count; ++k) {
        const bool chosen =
            policy == Policy::all_up || (policy == Policy::casa_cyga && outliers()[k].never_sets()) ||
            (policy == Policy::separation_rule && geometry.bearings[k].separation_deg < linc_separation_deg);
        if (chosen) choice |= only(k);
    }
    return choice & geometry.candidates();
}

}  // namespace verdet::demix
