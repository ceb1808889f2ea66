#pragma once

#include <vector>

#include "core/demix/beam.h"
#include "core/demix/visibilities.h"

namespace verdet::demix {

/// Three solution intervals make the 30 s of an observation.
inline constexpr std::size_t intervals_per_subband = 3;

/// The parts of a simulation that an observer cannot know beforehand.
struct Conditions {
    double lowest_snr = 1;  ///< The norm of the sky's signal over that of the noise, in each subband.
    double highest_snr = 10;
    double gain_amplitude_error = 0.2;  ///< For each station and direction.
    double gain_phase_error_rad = 0.5;
    ElementFaults faults;
    int unmodelled_sources = 30;        ///< Faint ones, of which calibration knows nothing.
    Subset shining = subset_count - 1;  ///< The outliers in the data. Calibration has models of all that are up.
};

struct Simulation {
    std::vector<Interval> intervals;  ///< Subband by subband.
    double noise_power = 0;           ///< Summed over all visibilities, in Jy².
};

/// A random epoch, a target anywhere above 3 degrees, and three subbands spread over the array's band.
Observation random_observation(const Array& array, Random& random);

/// The visibilities of a random target field and of the outliers, with gain errors and noise. An outlier that
/// is the target is part of its field.
Simulation simulate(const Observation& observation, const Array& array, const Conditions& conditions, Random& random);

}  // namespace verdet::demix
