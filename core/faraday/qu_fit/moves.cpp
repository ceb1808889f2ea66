#include "core/faraday/qu_fit/moves.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace verdet::faraday::qu {
namespace {

std::pair<double, double> edges_of(const QuScreen& screen) {
    return {screen.depth_rad_m2 - screen.width_rad_m2,
            screen.depth_rad_m2 + screen.thickness_rad_m2 + screen.width_rad_m2};
}

}  // namespace

bool has_edges(const QuComponent& component) {
    return component.has(QuQuantity::thickness) || component.has(QuQuantity::width);
}

QuScreen stretched(QuScreen screen, double a, double b) {
    const bool super_gaussian = screen.width_rad_m2 > 0;
    screen.depth_rad_m2 = super_gaussian ? (a + b) / 2 : std::min(a, b);
    screen.width_rad_m2 = super_gaussian ? std::abs(b - a) / 2 : 0;
    screen.thickness_rad_m2 = super_gaussian ? 0 : std::abs(b - a);
    return screen;
}

Screens with(Screens screens, std::size_t slot, QuScreen added) {
    if (!screens.empty()) added.index = screens.front().index;
    screens.insert(screens.begin() + static_cast<std::ptrdiff_t>(slot), added);
    return screens;
}

Moves::Moves(const Samples& samples, const Bounds& bounds) : samples_(samples), bounds_(bounds), scan_(samples) {}

void Moves::enter_one_screen(Contest& contest, std::size_t count) const {
    const QuComponent& component = contest.components()[0];
    QuScreen at_peak;
    at_peak.depth_rad_m2 = samples_.peak_rad_m2;
    contest.enter({at_peak});
    // The peak respects the depths that the user has excluded.
    if (component == QuComponent{} && std::isinf(contest.space().range_of(0, QuQuantity::depth).span())) return;
    for (const QuScreen& screen : scan_.best_screens(samples_.data, contest.space(), 0, count)) {
        contest.enter({screen});
    }
}

void Moves::enter_additions(const Components& rest, const Solution& base, std::size_t slot, Contest& contest,
                            std::size_t count) const {
    const Space space(rest, samples_, bounds_);
    const VectorXd residual = Solver(samples_, space).residual(base);
    for (const QuScreen& screen : scan_.best_screens(residual, contest.space(), slot, count)) {
        contest.enter(with(base.screens, slot, screen));
    }
}

void Moves::enter_dispersed_slabs(Contest& contest) const {
    const double fading = samples_.fading_rad_m2;
    for (std::size_t k = 0; k < contest.components().size(); ++k) {
        if (!contest.components()[k].has(QuQuantity::internal)) continue;
        const Screens best = contest.best().screens;
        Screens start = best;
        start[k].depth_rad_m2 += best[k].thickness_rad_m2;
        start[k].thickness_rad_m2 *= -1;
        contest.enter(start);
        // Dispersion hides the far edge, so that the FDF peaks near the other.
        const double peak = best.size() == 1 ? samples_.peak_rad_m2 : best[k].centre_rad_m2();
        for (const double sign : {1.0, -1.0}) {
            for (const auto& [turn, spread] : {std::pair{1.0, 0.7}, {2.5, 0.4}, {3.0, 1.5}, {6.0, 0.7}, {8.0, 3.0}}) {
                start[k].thickness_rad_m2 = sign * turn * fading;
                start[k].depth_rad_m2 = peak - (turn < 3 ? start[k].thickness_rad_m2 / 2 : 0);
                start[k].external_sigma_rad_m2 = 0.4 * fading;
                start[k].internal_sigma_rad_m2 = spread * fading;
                contest.enter(start);
            }
        }
    }
}

void Moves::enter_replacements(Contest& contest) const {
    const Components& components = contest.components();
    const Screens best = contest.best().screens;
    for (std::size_t k = 0; k < best.size() && best.size() > 1; ++k) {
        const Components rest = without(components, k);
        const Space space(rest, samples_, bounds_);
        Solver solver(samples_, space);
        enter_additions(rest, solver.descend(solver.place(without(best, k)), 2, 1), k, contest, 2);
        for (std::size_t j = 0; j < k; ++j) {
            Screens start = best;
            std::swap(start[j], start[k]);
            if (components[j] != components[k]) contest.enter(start);
            if (!has_edges(components[j]) || !has_edges(components[k])) continue;
            const auto [near_j, far_j] = edges_of(best[j]);
            const auto [near_k, far_k] = edges_of(best[k]);
            for (const auto& [first, second] : {std::pair{near_k, far_k}, {far_k, near_k}}) {
                start[j] = stretched(best[j], near_j, first);
                start[k] = stretched(best[k], far_j, second);
                contest.enter(start);
            }
        }
    }
    enter_fringe_hops(contest);
}

void Moves::enter_fringe_hops(Contest& contest) const {
    const auto& lambda2_m2 = samples_.channels.lambda2_m2;
    const double fringe = pi * samples_.values() / 2 / std::reduce(lambda2_m2.begin(), lambda2_m2.end());
    for (int round = 0; round < 4; ++round) {
        const double cost_before = contest.best().cost;
        for (std::size_t k = 0; k < contest.components().size(); ++k) {
            if (!has_edges(contest.components()[k])) continue;
            const Screens best = contest.best().screens;
            const auto [near, far] = edges_of(best[k]);
            for (const auto& [near_hop, far_hop] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                Screens start = best;
                start[k] = stretched(best[k], near + near_hop * fringe, far + far_hop * fringe);
                if (best[k].thickness_rad_m2 < 0) {
                    start[k].depth_rad_m2 += start[k].thickness_rad_m2;
                    start[k].thickness_rad_m2 *= -1;
                }
                contest.enter(start);
            }
        }
        if (contest.best().cost > cost_before - 1) break;
    }
}

void Moves::enter_guesses(Contest& contest, Random& random) const {
    const Components& components = contest.components();
    const auto guesses = 3 * components.size() + 14 * std::ranges::count_if(components, has_edges);
    for (std::size_t guess = 0; guess < guesses; ++guess) {
        Screens start = contest.best().screens;
        for (QuScreen& screen : start) {
            if (start.size() > 2 && random.chance(0.35)) continue;
            const double reach = (random.chance(0.2) ? 2 : 0.5) * samples_.resolution_rad_m2;
            const double centre = screen.centre_rad_m2() + random.normal(0, reach);
            const double half = random.uniform(0.25, 6) * samples_.fading_rad_m2;
            screen = stretched(screen, centre - half, centre + half);
            screen.external_sigma_rad_m2 = random.log_uniform(0.2, 2) * samples_.fading_rad_m2;
            screen.order = random.log_uniform(2, 12);
        }
        contest.enter(start);
    }
}

void Moves::enter_rebuilds(Contest& contest, Random& random, std::size_t count) const {
    for (std::size_t rebuild = 0; rebuild < count; ++rebuild) {
        const std::size_t leaders = std::min<std::size_t>(contest.modes().size(), 12);
        const Screens& leader = contest.modes()[random.below(1 + random.below(leaders))].screens;
        contest.enter(rebuilt(contest.components(), leader, random.chance(0.6) ? 2 : 1, random));
    }
}

Screens Moves::rebuilt(Components components, Screens screens, std::size_t count, Random& random) const {
    std::vector<std::pair<std::size_t, QuComponent>> removed(count);
    for (auto& [slot, component] : removed) {
        component = components[slot = random.below(components.size())];
        components = without(components, slot);
        screens = without(screens, slot);
    }
    if (!screens.empty() && random.chance(0.4)) std::swap(screens[random.below(screens.size())], screens.back());
    for (; !removed.empty(); removed.pop_back()) {
        VectorXd residual = samples_.data;
        if (!screens.empty()) {
            for (std::size_t k = 0; k < screens.size(); ++k) screens[k] = recast(screens[k], components[k]);
            const Space space(components, samples_, bounds_);
            Solver solver(samples_, space);
            const Solution base = solver.descend(solver.place(screens), static_cast<int>(random.below(8)), 1);
            residual = solver.residual(base);
            screens = base.screens;
        }
        const auto& [slot, component] = removed.back();
        components.insert(components.begin() + static_cast<std::ptrdiff_t>(slot), component);
        const Screens found = scan_.best_screens(residual, Space(components, samples_, bounds_), slot, 6);
        screens = with(screens, slot, found.empty() ? QuScreen() : found[random.below(found.size())]);
    }
    return screens;
}

}  // namespace verdet::faraday::qu
