#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "core/faraday/qu_fit/moves.h"

namespace verdet::faraday::qu {

struct Minima {
    std::vector<Solution> modes;  ///< Distinct, and best first.
    /// The cost that the second best of several independent searches reached. Absent where one search is enough.
    std::optional<double> seconded_cost;
    std::size_t evaluations = 0;  ///< What those searches took, in evaluations of the model.

    /// Whether two searches came close to the best minimum known. If not, a further one might find a better still.
    bool vouch_for(const Solution& optimum) const;
};

/// Looks for a model's minima by descending from a bounded number of starts: the FDF's peaks, the optima of the simpler
/// models that it contains, and the screens that a scan finds in their residuals.
class Search {
public:
    /// A `thorough` search also keeps the lesser minima, which a posterior needs.
    Search(const Samples& samples, const Bounds& bounds, bool thorough, const Control& control);

    /// Distinct minima, best first. With three or four components, some of them thick, they are only starts for the
    /// next two calls.
    const std::vector<Solution>& modes(const Components& components);
    /// The best minimum of one search, which is good enough to choose between models.
    Solution likely_optimum(const Components& components);
    /// Where a model has too many minima for one search to be trusted, searches from the `known` modes and then from
    /// random starts, at least twice in all. It ends when the searches agree, or at about `most_evaluations`. Several
    /// threads may call it at once.
    Minima confirm(const Components& components, const std::vector<Solution>& known,
                   std::size_t most_evaluations) const;
    /// The best fits that do without one component, with that one put anywhere. If the data do not need a component,
    /// most of its posterior lies far from any minimum.
    std::vector<Screens> starts_with_a_spare(const Components& components);

private:
    const Screens& optimum(const Components& components) { return modes(components).front().screens; }

    std::vector<Solution> find_modes(const Components& components);
    void improve(Contest& contest, Random& random, bool insists, std::size_t most_evaluations = SIZE_MAX) const;
    void enter_plainer(const Components& plainer, Contest& contest);
    void enter_growths(Contest& contest);
    void enter_edges(Contest& contest);

    const Samples& samples_;
    Bounds bounds_;
    bool thorough_;
    const Control& control_;
    Moves moves_;
    std::map<std::string, std::vector<Solution>> modes_;
};

}  // namespace verdet::faraday::qu
