#pragma once

#include "core/models/train.h"

// How a classifier's answers depend on what the simulated sources really are.
namespace verdet {

/// Sources of like S/N, called complex at p > 0.5.
struct SnrBin {
    double snr = 0;  ///< The geometric mean.
    ml::Confusion confusion;
};

/// Even steps in the logarithm of the peak S/N. Bins with under 30 sources are left out.
std::vector<SnrBin> accuracy_by_snr(const Examples& examples, std::span<const float> log_odds);

/// The two-screen sources of a simulation, binned by their separation and the weaker screen's relative amplitude.
class PairGrid {
public:
    static constexpr int columns = 12;  ///< Of separation, from 0 to max_separation().
    static constexpr int rows = 10;     ///< Of the amplitude ratio, from 0 to 1.

    PairGrid(const Recipe& recipe, const Examples& examples, const Control& control = {});

    /// Whether separations are in units of each source's resolution, because bands vary. Otherwise they are in rad m⁻².
    bool in_resolutions() const { return in_resolutions_; }
    double max_separation() const { return max_separation_; }

    /// The mean probability in each cell, row by row from the weakest. NaN where a cell is empty. A source that was not
    /// detected counts as 0.
    std::vector<double> mean_probabilities(std::span<const float> log_odds) const;

private:
    bool in_resolutions_;
    double max_separation_ = 1;
    std::vector<std::vector<std::size_t>> cells_;  ///< Rows of the examples.
};

}  // namespace verdet
