#pragma once

#include <map>

#include "core/common/random.h"
#include "core/faraday/qu_fit/contest.h"
#include "core/faraday/qu_fit/scan.h"

namespace verdet::faraday::qu {

/// Looks for a model's minima by descending from a bounded number of starts: the FDF's peaks, the optima of the simpler
/// models that it contains, and the screens that a scan finds in their residuals.
class Search {
public:
    /// A `thorough` search also keeps the lesser minima, which a posterior needs.
    Search(const Samples& samples, const Bounds& bounds, bool thorough, const Control& control);

    /// Distinct minima, best first.
    const std::vector<Solution>& modes(const Components& components);
    /// Those, and the best fits that do without one component, with that one put anywhere.
    std::vector<Screens> starts_for_sampling(const Components& components);

private:
    const Screens& optimum(const Components& components) { return modes(components).front().screens; }

    std::vector<Solution> find_modes(const Components& components);
    void enter_plainer(const Components& plainer, Contest& contest);
    void enter_one_screen(Contest& contest) const;
    void enter_growths(Contest& contest);
    void enter_additions(const Components& rest, const Solution& base, std::size_t slot, Contest& contest,
                         std::size_t count) const;
    void enter_edges(Contest& contest);
    void enter_dispersed_slabs(Contest& contest) const;
    void enter_replacements(Contest& contest) const;
    void enter_fringe_hops(Contest& contest) const;
    void enter_guesses(Contest& contest, Random& random) const;
    void enter_rebuilds(Contest& contest, Random& random) const;

    const Samples& samples_;
    Bounds bounds_;
    bool thorough_;
    const Control& control_;
    Scan scan_;
    std::map<std::string, std::vector<Solution>> modes_;
};

/// A column that follows the data but not their noise: the sum of as many thin screens as stand out.
VectorXd smoothed_data(const Samples& samples);

}  // namespace verdet::faraday::qu
