#pragma once

#include "core/common/constants.h"

namespace verdet {

struct Galactic {
    double l_deg = undefined;
    double b_deg = undefined;
};

/// From ICRS. Undefined when either coordinate is.
Galactic galactic(double ra_deg, double dec_deg);

}  // namespace verdet
