#pragma once

#include "core/common/control.h"
#include "core/faraday/qu_fit/solver.h"

namespace verdet::faraday::qu {

/// Gives each start of one model a few steps, lets only those that come near the lead run on, and keeps the best few.
class Contest {
public:
    /// `margin` is how far above the lead, in χ², a minimum still matters.
    Contest(const Samples& samples, const Space& space, double margin, const Control& control);

    const Space& space() const { return space_; }
    const Components& components() const { return space_.components(); }
    const std::vector<Solution>& modes() const { return modes_; }
    const Solution& best() const { return modes_.front(); }
    std::size_t evaluations() const { return solver_.evaluations(); }
    /// Whether χ² is within two standard deviations of what noise alone leaves.
    bool at_noise_level() const;

    /// Enters a start with its zero widths opened a little, so that they can grow.
    void enter(Screens start);
    /// The optimum of a contained model goes in unchanged, so that the richer model never fits worse.
    void enter_exactly(Screens start);
    /// Takes a minimum as it is, unless a like one is lower.
    void keep(Solution solution);
    /// Up to `count` distinct minima, best first.
    std::vector<Solution> finish(std::size_t count);

private:
    double rank(const Solution& solution) const;

    const Samples& samples_;
    const Space& space_;
    double margin_;
    const Control& control_;
    Solver solver_;
    std::vector<Solution> modes_;
};

}  // namespace verdet::faraday::qu
