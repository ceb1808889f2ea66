#pragma once

#include <erfa.h>

#include "core/common/constants.h"

namespace verdet {

/// NaN where either position is undefined.
inline double sky_distance_deg(double ra1_deg, double dec1_deg, double ra2_deg, double dec2_deg) {
    return eraSeps(ra1_deg * rad_per_deg, dec1_deg * rad_per_deg, ra2_deg * rad_per_deg, dec2_deg * rad_per_deg) /
           rad_per_deg;
}

}  // namespace verdet
