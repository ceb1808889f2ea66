#include "core/faraday/qu_fit/search.h"

#include <algorithm>
#include <utility>

namespace verdet::faraday::qu {
namespace {

/// Two searches agree when the χ² of their best minima differ by less than this.
constexpr double agreement_in_chi2 = 4;

bool is_thick(const QuComponent& component) { return component.kind != QuKind::thin; }

/// Whether a model has so many minima that no one search can be trusted to find the best.
bool is_tangled(const Components& components) {
    return components.size() > 2 && std::ranges::any_of(components, is_thick);
}

/// Every search is made with the components in one order, so that the order in a formula makes no difference.
std::optional<std::size_t> first_out_of_order(const Components& components) {
    const auto earlier = [](const QuComponent& a, const QuComponent& b) { return formula_of({a}) < formula_of({b}); };
    const auto late = std::ranges::is_sorted_until(components, earlier);
    if (late == components.end()) return std::nullopt;
    return late - components.begin();
}

/// The component at `slot` changes places with the one before it.
Components moved_forward(Components components, std::size_t slot) {
    std::swap(components[slot - 1], components[slot]);
    return components;
}

std::vector<Solution> moved_forward(std::vector<Solution> modes, std::size_t slot) {
    for (Solution& mode : modes) std::swap(mode.screens[slot - 1], mode.screens[slot]);
    return modes;
}

/// The first of each set of equal components.
std::vector<std::size_t> distinct_slots(const Components& components) {
    std::vector<std::size_t> slots;
    for (std::size_t k = 0; k < components.size(); ++k) {
        if (&*std::ranges::find(components, components[k]) == &components[k]) slots.push_back(k);
    }
    return slots;
}

/// Models with the same number of components that this one contains, or nearly so. Each is a step towards thin
/// screens, and its minima are starts for this one.
std::vector<Components> plainer_models(const Components& components) {
    using Foreground = QuComponent::Foreground;
    std::vector<Components> models;
    const auto add = [&](std::size_t first, std::size_t end, auto change) {
        Components plainer = components;
        for (QuComponent& component : std::span(plainer).subspan(first, end - first)) {
            change(component);
            std::erase_if(component.limits, [&](const auto& limit) { return !component.has(limit.first); });
        }
        if (plainer != components) models.push_back(std::move(plainer));
    };
    const auto add_to_all = [&](auto change) { add(0, components.size(), change); };
    const auto replace = [&](QuKind from, QuKind to) {
        add_to_all([=](QuComponent& component) { component.kind = component.kind == from ? to : component.kind; });
    };

    add_to_all([](QuComponent& component) { component.own_index = false; });
    if (!models.empty()) return models;
    add_to_all([](QuComponent& component) { component.foreground = Foreground::none; });
    add_to_all([](QuComponent& component) {
        if (component.foreground == Foreground::own)
            component = {.kind = QuKind::turbulent, .limits = component.limits};
    });
    if (!models.empty()) return models;
    replace(QuKind::super_gaussian, QuKind::slab);
    replace(QuKind::super_gaussian, QuKind::turbulent);
    replace(QuKind::turbulent_slab, QuKind::slab);
    if (components.size() > 1) replace(QuKind::turbulent_slab, QuKind::turbulent);
    if (!models.empty()) return models;
    for (const std::size_t k : distinct_slots(components)) {
        add(k, k + 1, [](QuComponent& component) { component.kind = QuKind::thin; });
    }
    if (components == Components(2, {QuKind::turbulent}))
        models.emplace_back(2, QuComponent{.foreground = Foreground::shared});
    return models;
}

}  // namespace

bool Minima::vouch_for(const Solution& optimum) const {
    return !seconded_cost || *seconded_cost < optimum.cost + agreement_in_chi2;
}

Search::Search(const Samples& samples, const Bounds& bounds, bool thorough, const Control& control)
    : samples_(samples), bounds_(bounds), thorough_(thorough), control_(control), moves_(samples, bounds) {}

const std::vector<Solution>& Search::modes(const Components& components) {
    const std::string key = formula_of(components);
    if (const auto known = modes_.find(key); known != modes_.end()) return known->second;

    const auto late = first_out_of_order(components);
    return modes_[key] = late ? moved_forward(modes(moved_forward(components, *late)), *late) : find_modes(components);
}

std::vector<Solution> Search::find_modes(const Components& components) {
    const Space space(components, samples_, bounds_);
    Contest contest(samples_, space, thorough_ ? 30 : 6, control_);
    for (const Components& plainer : plainer_models(components)) enter_plainer(plainer, contest);
    if (components.size() == 1) {
        moves_.enter_one_screen(contest, thorough_ ? 8 : 4);
    } else {
        enter_growths(contest);
    }
    enter_edges(contest);
    // A tangled model can contain dozens of others, so only those that are asked for get a long search.
    Random random(1);
    if (!is_tangled(components)) improve(contest, random, false);
    return contest.finish(thorough_ ? 16 : 3);
}

Solution Search::likely_optimum(const Components& components) {
    if (!is_tangled(components)) return modes(components).front();
    const Space space(components, samples_, bounds_);
    Contest contest(samples_, space, 6, control_);
    for (const Solution& mode : modes(components)) contest.keep(mode);
    Random random(1);
    improve(contest, random, false);
    return contest.finish(1).front();
}

Minima Search::confirm(const Components& components, const std::vector<Solution>& known,
                       std::size_t most_evaluations) const {
    const bool tangled = is_tangled(components);
    const bool doubtful = tangled || (thorough_ && components.size() > 1 && std::ranges::any_of(components, has_edges));
    if (!doubtful || !std::isfinite(known.front().cost)) return {known};
    if (const auto late = first_out_of_order(components)) {
        Minima minima = confirm(moved_forward(components, *late), moved_forward(known, *late), most_evaluations);
        minima.modes = moved_forward(std::move(minima.modes), *late);
        return minima;
    }
    const Space space(components, samples_, bounds_);
    const double margin = thorough_ ? 30 : 6;
    Contest all(samples_, space, margin, control_);
    for (const Solution& mode : known) all.keep(mode);

    std::vector<double> lowest;
    std::size_t evaluations = 0;
    const auto agreeing = [&] {
        return std::ranges::count_if(lowest, [&](double cost) { return cost < all.best().cost + agreement_in_chi2; });
    };
    // Two searches can agree on a false minimum, so a χ² that noise seldom leaves needs the word of four.
    const double degrees = samples_.values() - static_cast<double>(space.size() + 2 * std::ssize(components));
    const double usual_chi2 = degrees + std::sqrt(2 * std::max(degrees, 0.0));
    const auto settled = [&] { return agreeing() >= (all.best().chi2 < usual_chi2 ? 2 : 4); };
    const auto affordable = [&] { return evaluations + evaluations / lowest.size() < most_evaluations; };
    const std::size_t most_searches = thorough_ ? 8 : 3;
    while (lowest.size() < 2 || (!settled() && lowest.size() < most_searches && affordable())) {
        Random random(1, lowest.size());
        Contest contest(samples_, space, margin, control_);
        if (lowest.empty()) {
            for (const Solution& mode : known) contest.keep(mode);
        } else {
            for (std::size_t start = 0; start < 3 * components.size(); ++start)
                contest.enter(moves_.rebuilt(components, Screens(components.size()), components.size(), random));
        }
        improve(contest, random, tangled && thorough_, most_evaluations / 3);
        const std::vector<Solution> found = contest.finish(thorough_ ? 8 : 1);
        for (const Solution& mode : found) all.keep(mode);
        lowest.push_back(found.front().cost);
        evaluations += contest.evaluations();
    }
    std::ranges::sort(lowest);
    Minima minima{all.modes(), lowest[1], evaluations};
    minima.modes.resize(std::min<std::size_t>(minima.modes.size(), 24));
    return minima;
}

/// Changes the leading fits in every way that often helps, until a round of changes gains nothing. Unless it `insists`,
/// it also stops at the noise level.
void Search::improve(Contest& contest, Random& random, bool insists, std::size_t most_evaluations) const {
    const Components& components = contest.components();
    moves_.enter_dispersed_slabs(contest);
    moves_.enter_replacements(contest);
    if (components.size() == 1 && !has_edges(components[0])) return;

    const auto thick = static_cast<std::size_t>(std::ranges::count_if(components, is_thick));
    const std::size_t rebuilds = components.size() > 2 ? (insists ? 12 : 4) * components.size() * thick : 0;
    for (std::size_t round = 0; round < components.size() && (insists || !contest.at_noise_level()); ++round) {
        const double cost_before = contest.best().cost;
        moves_.enter_guesses(contest, random);
        moves_.enter_rebuilds(contest, random, rebuilds);
        moves_.enter_dispersed_slabs(contest);
        moves_.enter_replacements(contest);
        if (contest.best().cost > cost_before - 1 || contest.evaluations() > most_evaluations) break;
    }
}

void Search::enter_plainer(const Components& plainer, Contest& contest) {
    const Components& components = contest.components();
    contest.enter_exactly(optimum(plainer));
    const std::vector<Solution>& found = modes(plainer);
    for (const Solution& mode : std::span(found).first(std::min(found.size(), components.size()))) {
        contest.enter(mode.screens);
        // Any of its equal components may be the one that is richer here.
        for (std::size_t k = 0; k < components.size(); ++k) {
            for (std::size_t j = 0; j < k; ++j) {
                if (plainer[j] != plainer[k] || components[j] == components[k]) continue;
                Screens start = mode.screens;
                std::swap(start[j], start[k]);
                contest.enter(start);
            }
        }
    }
}

std::vector<Screens> Search::starts_with_a_spare(const Components& components) {
    std::vector<Screens> starts;
    if (components.size() == 1) return starts;
    const Space space(components, samples_, bounds_);
    for (const std::size_t slot : distinct_slots(components)) {
        for (const double place : {0.15, 0.4, 0.6, 0.85}) {
            QuScreen anywhere;
            for (const QuQuantity quantity : all_qu_quantities) {
                if (!components[slot].has(quantity)) continue;
                const QuRange range = space.range_of(slot, quantity);
                anywhere.set(quantity, range.low + (quantity == QuQuantity::depth ? place : 0.7) * range.span());
            }
            space.sort(starts.emplace_back(with(optimum(without(components, slot)), slot, anywhere)));
        }
    }
    return starts;
}

void Search::enter_growths(Contest& contest) {
    for (const std::size_t slot : distinct_slots(contest.components())) {
        const Components rest = without(contest.components(), slot);
        const std::vector<Solution>& bases = modes(rest);
        moves_.enter_additions(rest, bases[0], slot, contest, thorough_ ? 8 : 4);
        if (rest.size() > 1 && bases.size() > 1) moves_.enter_additions(rest, bases[1], slot, contest, 2);
        // Screens closer than the RMSF's width leave no peak of their own in the residual.
        for (std::size_t k = 0; k < rest.size(); ++k) {
            for (const auto& [down, up] : {std::pair{0.2, 0.2}, {0.45, 0.05}, {0.05, 0.45}}) {
                Screens start = bases[0].screens;
                QuScreen added = start[k];
                start[k].depth_rad_m2 -= down * samples_.resolution_rad_m2;
                added.depth_rad_m2 += up * samples_.resolution_rad_m2;
                contest.enter(with(start, slot, added));
            }
        }
    }
}

/// Starts slabs from the best fits of thin screens. A thick slab looks like two screens, one at each edge, and a slab
/// that is seen only beyond its first null looks like one.
void Search::enter_edges(Contest& contest) {
    const Components& components = contest.components();
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(components, QuKind::slab, &QuComponent::kind) - components.begin());
    if (slot == components.size()) return;
    for (const double turn : {3.0, 4.5}) {
        Screens start = optimum(Components(components.size()));
        for (QuScreen& screen : start) {
            const double half = turn * samples_.fading_rad_m2 / 2;
            screen = stretched(screen, screen.depth_rad_m2 - half, screen.depth_rad_m2 + half);
        }
        contest.enter(start);
    }
    if (components.size() == max_qu_components) return;
    const Screens& thin = optimum(Components(components.size() + 1));
    for (std::size_t b = 1; b < thin.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            Screens start = without(thin, b);
            start[a] = stretched(thin[a], thin[a].depth_rad_m2, thin[b].depth_rad_m2);
            std::swap(start[a], start[slot]);
            contest.enter(start);
        }
    }
}

}  // namespace verdet::faraday::qu
