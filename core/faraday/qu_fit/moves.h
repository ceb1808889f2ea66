#pragma once

#include "core/common/random.h"
#include "core/faraday/qu_fit/contest.h"
#include "core/faraday/qu_fit/scan.h"

namespace verdet::faraday::qu {

bool has_edges(const QuComponent& component);
/// With its edges at the depths `a` and `b`, in either order.
QuScreen stretched(QuScreen screen, double a, double b);
Screens with(Screens screens, std::size_t slot, QuScreen added);

template <typename Value>
std::vector<Value> without(std::vector<Value> values, std::size_t slot) {
    values.erase(values.begin() + static_cast<std::ptrdiff_t>(slot));
    return values;
}

/// The ways of making new starts for a contest, from the data and from the fits that lead it.
class Moves {
public:
    Moves(const Samples& samples, const Bounds& bounds);

    /// The FDF's peak, and the `count` best screens of a scan.
    void enter_one_screen(Contest& contest, std::size_t count) const;
    /// A fit of the `rest`, with each of the `count` best screens in its residual put at `slot`.
    void enter_additions(const Components& rest, const Solution& base, std::size_t slot, Contest& contest,
                         std::size_t count) const;
    void enter_dispersed_slabs(Contest& contest) const;
    /// Takes each screen of the best fit out in turn and scans for a better one, then lets pairs trade places or edges.
    void enter_replacements(Contest& contest) const;
    /// Seeded jumps from the best fit, for when none of the reasoned starts explains the data.
    void enter_guesses(Contest& contest, Random& random) const;
    void enter_rebuilds(Contest& contest, Random& random, std::size_t count) const;
    /// Takes `count` components out at random, and scans for them anew one by one, not always taking the best.
    Screens rebuilt(Components components, Screens screens, std::size_t count, Random& random) const;

private:
    /// A slab's edges beat against each other. Moving one by a whole fringe at mid-band fits almost as well, so χ² has
    /// a row of minima, which is followed here for as long as it falls.
    void enter_fringe_hops(Contest& contest) const;

    const Samples& samples_;
    Bounds bounds_;
    Scan scan_;
};

}  // namespace verdet::faraday::qu
