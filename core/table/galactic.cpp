#include "core/table/galactic.h"

#include <erfa.h>

#include <cmath>

namespace verdet {

Galactic galactic(double ra_deg, double dec_deg) {
    if (!std::isfinite(ra_deg) || !std::isfinite(dec_deg)) return {};
    double l_rad = 0;
    double b_rad = 0;
    eraIcrs2g(ra_deg * rad_per_deg, dec_deg * rad_per_deg, &l_rad, &b_rad);
    return {l_rad / rad_per_deg, b_rad / rad_per_deg};
}

}  // namespace verdet
