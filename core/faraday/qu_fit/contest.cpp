#include "core/faraday/qu_fit/contest.h"

#include <algorithm>
#include <utility>

#include "core/faraday/qu_fit/scan.h"

namespace verdet::faraday::qu {

Contest::Contest(const Samples& samples, const Space& space, double margin, const Control& control)
    : samples_(samples), space_(space), margin_(margin), control_(control), solver_(samples, space) {}

bool Contest::at_noise_level() const { return best().chi2 < samples_.values() + 2 * std::sqrt(2 * samples_.values()); }

void Contest::enter(Screens start) {
    using enum QuQuantity;
    for (std::size_t k = 0; k < start.size(); ++k) {
        QuScreen& screen = start[k] = recast(start[k], components()[k]);
        const double centre = screen.centre_rad_m2();
        for (const QuQuantity quantity : {thickness, internal, width, external}) {
            const double least = (quantity == thickness ? 0.5 : 0.15) * samples_.fading_rad_m2;
            if (components()[k].has(quantity) && std::abs(screen.get(quantity)) < least) screen.set(quantity, least);
        }
        screen.depth_rad_m2 = centre - screen.thickness_rad_m2 / 2;
    }
    enter_exactly(std::move(start));
}

void Contest::enter_exactly(Screens start) {
    control_.check();
    for (std::size_t k = 0; k < start.size(); ++k) start[k] = recast(start[k], components()[k]);
    Solution reached = solver_.descend(solver_.place(start), start.size() > 2 ? 12 : 7, 0.3);
    if (modes_.empty() || reached.cost < best().cost + 4 * std::max(best().cost - samples_.values(), 0.0) + margin_) {
        keep(solver_.descend(reached, 30, 0.05));
    }
}

/// RM-Tools allows no negative thickness. With internal dispersion it is a different spectrum, that of a reversed
/// field, which is accepted at 3σ. A prior whose range includes negative values needs no such proof.
double Contest::rank(const Solution& solution) const {
    double rank = solution.cost;
    for (std::size_t k = 0; k < solution.screens.size(); ++k) {
        if (solution.screens[k].thickness_rad_m2 < 0 && std::isinf(space_.range_of(k, QuQuantity::thickness).span()))
            rank += 9;
    }
    return rank;
}

void Contest::keep(Solution solution) {
    space_.sort(solution.screens);
    const auto alike = [&](const QuScreen& a, const QuScreen& b) {
        return std::abs(a.centre_rad_m2() - b.centre_rad_m2()) < 0.1 * samples_.resolution_rad_m2 &&
               std::abs(a.thickness_rad_m2 - b.thickness_rad_m2) + 3 * std::abs(a.width_rad_m2 - b.width_rad_m2) +
                       3 * std::abs(a.external_sigma_rad_m2 - b.external_sigma_rad_m2) <
                   samples_.fading_rad_m2;
    };
    const auto same = std::ranges::find_if(
        modes_, [&](const Solution& mode) { return std::ranges::equal(mode.screens, solution.screens, alike); });
    if (same != modes_.end() && rank(*same) <= rank(solution)) return;
    if (same != modes_.end()) modes_.erase(same);
    const auto place = std::ranges::find_if(modes_, [&](const Solution& mode) { return rank(mode) > rank(solution); });
    modes_.insert(place, std::move(solution));
}

std::vector<Solution> Contest::finish(std::size_t count) {
    std::vector<Solution> found = std::exchange(modes_, {});
    found.resize(std::min(found.size(), 2 * count));
    for (const Solution& mode : found) {
        control_.check();
        // Holding the amplitudes down can cost a minimum its lead, so the next ones get their turn.
        const bool may_lead = modes_.empty() || rank(mode) < rank(best()) + 1;
        if (may_lead || modes_.size() < count)
            keep(solver_.restrain(may_lead ? solver_.descend(mode, 150, 1e-3) : mode));
    }
    modes_.resize(std::min(modes_.size(), count));
    return std::move(modes_);
}

}  // namespace verdet::faraday::qu
