#include "core/faraday/qu_fit/search.h"

#include <algorithm>
#include <utility>

#include "core/common/random.h"

namespace verdet::faraday::qu {
namespace {

double near_edge(const Shape& shape) { return shape.centre - shape.thickness / 2; }
double far_edge(const Shape& shape) { return shape.centre + shape.thickness / 2; }
Shape slab_between(double a, double b) { return {.centre = (a + b) / 2, .thickness = std::abs(b - a)}; }

Solution start_at(std::vector<Shape> shapes, double tilt) { return {.shapes = std::move(shapes), .tilt = tilt}; }

double total_amplitude(const Solution& solution) {
    double sum = 0;
    for (const auto amplitude : solution.amplitudes) sum += std::abs(amplitude);
    return sum;
}

}  // namespace

/// Gives each start a few steps, and lets only those that come near the lead run on.
class Search::Contest {
public:
    Contest(const Samples& samples, const QuForm& form, const Control& control)
        : samples_(samples), form_(form), control_(control), solver_(samples, form) {}

    const QuForm& form() const { return form_; }
    const Solution& best() const { return best_; }

    /// Whether χ² is within two standard deviations of what noise alone leaves.
    bool at_noise_level() const {
        const auto count = static_cast<double>(samples_.data.size());
        return best_.chi2 < count + 2 * std::sqrt(2 * count);
    }

    /// Enters a start with its zero widths opened a little, so that they can grow.
    void enter(Solution start) {
        for (Shape& shape : start.shapes) {
            for (const auto member : {&Shape::external, &Shape::thickness, &Shape::internal}) {
                const double least = (member == &Shape::thickness ? 0.5 : 0.15) * samples_.fading_rad_m2;
                if (std::abs(shape.*member) < least) shape.*member = least;
            }
        }
        enter_exactly(start);
    }

    /// The optimum of a contained model goes in unchanged, so that the richer model never fits worse.
    void enter_exactly(const Solution& start) {
        control_.check();
        Solution reached = solver_.descend(start, 7, 0.3);
        const double floor = static_cast<double>(samples_.data.size());
        if (reached.cost < best_.cost + 4 * std::max(best_.cost - floor, 0.0) + 6) {
            reached = solver_.descend(reached, 25, 0.1);
        }
        if (best_.shapes.empty() || rank(reached) < rank(best_)) best_ = std::move(reached);
    }

    Solution finish() {
        best_ = solver_.descend(best_, 100, 1e-3);
        for (int round = 0; round < 12 && total_amplitude(best_) > samples_.amplitude_limit; ++round) {
            solver_.tighten_amplitudes(2);
            best_ = solver_.descend(best_, 20, 0.1);
        }
        return best_;
    }

private:
    /// RM-Tools allows no negative thickness. With internal dispersion it is a different spectrum, that of a reversed
    /// field, which is accepted at 3σ.
    double rank(const Solution& solution) const {
        return solution.cost + (form_.internal && solution.shapes[0].thickness < 0 ? 9 : 0);
    }

    const Samples& samples_;
    const QuForm& form_;
    const Control& control_;
    Solver solver_;
    Solution best_;
};

Search::Search(const Samples& samples, const Control& control) : samples_(samples), control_(control), scan_(samples) {}

const Solution& Search::optimum(QuModel model) {
    auto& known = optima_.at(static_cast<std::size_t>(model));
    if (known) return *known;

    const QuForm& form = form_of(model);
    Contest contest(samples_, form, control_);
    if (form.screens == 1) {
        enter_one_screen(model, contest);
        enter_fringe_hops(contest);
    } else {
        enter_several_screens(model, contest);
    }
    Solution found = contest.finish();

    std::vector<std::pair<Shape, std::complex<double>>> screens;
    for (std::size_t k = 0; k < form.screens; ++k) {
        Shape shape = found.shapes[k];
        shape.external = std::abs(shape.external);
        shape.internal = std::abs(shape.internal);
        if (!form.internal) shape.thickness = std::abs(shape.thickness);
        screens.emplace_back(shape, found.amplitudes[k]);
    }
    std::ranges::stable_sort(screens, std::greater(), [](const auto& screen) { return near_edge(screen.first); });
    for (std::size_t k = 0; k < form.screens; ++k) std::tie(found.shapes[k], found.amplitudes[k]) = screens[k];
    return known.emplace(std::move(found));
}

void Search::enter_one_screen(QuModel model, Contest& contest) {
    if (model == QuModel::m1) {
        contest.enter(start_at({{.centre = samples_.peak_rad_m2}}, 0));
        return;
    }
    const Solution& thin = optimum(QuModel::m1);
    const double depth = thin.shapes[0].centre, fading = samples_.fading_rad_m2;
    if (!contest.form().internal) {
        contest.enter_exactly(thin);
        contest.enter(thin);
        for (const Shape& shape : scan_.best_screens(samples_.data, contest.form(), 4))
            contest.enter(start_at({shape}, 0));
        // A thick slab shows only its two edges.
        const auto& pair = optimum(QuModel::m11).shapes;
        if (contest.form().thick) contest.enter(start_at({slab_between(pair[0].centre, pair[1].centre)}, 0));
        return;
    }

    const bool foreground = model == QuModel::m12;
    const Solution& simpler = optimum(foreground ? QuModel::m7 : QuModel::m5);
    contest.enter_exactly(simpler);
    if (foreground) contest.enter_exactly(optimum(QuModel::m2));
    for (const double sign : {1.0, -1.0}) {
        Solution mirrored = simpler;
        mirrored.shapes[0].thickness *= sign;
        contest.enter(mirrored);
        // Dispersion hides the far edge, so that the FDF peaks near the other.
        for (const auto& [turn, spread] : {std::pair{1.0, 0.7}, {2.5, 0.4}, {3.0, 1.5}, {6.0, 0.7}, {8.0, 3.0}}) {
            const double thickness = sign * turn * fading;
            const double shift = turn < 3 ? 0 : thickness / 2;
            contest.enter(start_at({{depth + shift, 0.4 * fading, thickness, spread * fading}}, 0));
        }
    }
}

void Search::enter_several_screens(QuModel model, Contest& contest) {
    const QuForm& form = contest.form();
    const QuModel fewer = form.screens == 3 ? QuModel::m11
                          : form.thick      ? QuModel::m5
                          : form.external   ? QuModel::m2
                                            : QuModel::m1;
    if (form.thick || form.external) {
        contest.enter_exactly(optimum(QuModel::m11));
        contest.enter(optimum(QuModel::m11));
    }
    if (model == QuModel::m4) contest.enter_exactly(optimum(QuModel::m3));
    enter_additions(optimum(fewer), contest, 4);
    enter_splits(optimum(fewer), contest);

    if (form.thick) {
        // Two slabs past their first null may each have passed for a thin screen.
        for (const double turn : {3.0, 4.5}) {
            Solution start = optimum(QuModel::m11);
            for (Shape& shape : start.shapes) shape.thickness = turn * samples_.fading_rad_m2;
            contest.enter(start);
        }
        // Three thin screens may have found three of the four edges, or two edges and a thin slab.
        const Solution& three = optimum(QuModel::m111);
        for (std::size_t k = 0; k < 3; ++k) {
            const Shape slab = slab_between(three.shapes[(k + 1) % 3].centre, three.shapes[(k + 2) % 3].centre);
            contest.enter(start_at({slab, three.shapes[k]}, three.tilt));
        }
    }
    enter_replacements(contest);
    if (!contest.at_noise_level()) {
        enter_guesses(contest);
        enter_replacements(contest);
    }
}

void Search::enter_additions(const Solution& base, Contest& contest, std::size_t count) const {
    for (const Shape& shape : scan_.best_screens(base.residual, contest.form(), count)) {
        Solution start = start_at(base.shapes, base.tilt);
        start.shapes.push_back(shape);
        contest.enter(start);
    }
}

/// Screens closer than the RMSF's width leave no peak of their own in the residual.
void Search::enter_splits(const Solution& base, Contest& contest) const {
    for (std::size_t k = 0; k < base.shapes.size(); ++k) {
        for (const auto& [down, up] : {std::pair{0.2, 0.2}, {0.45, 0.05}, {0.05, 0.45}}) {
            Solution start = start_at(base.shapes, base.tilt);
            start.shapes.push_back(base.shapes[k]);
            start.shapes[k].centre -= down * samples_.resolution_rad_m2;
            start.shapes.back().centre += up * samples_.resolution_rad_m2;
            contest.enter(start);
        }
    }
}

/// Takes each screen of the best fit out in turn, and scans for a better one.
void Search::enter_replacements(Contest& contest) const {
    const Solution best = contest.best();
    QuForm reduced = contest.form();
    --reduced.screens;
    Solver solver(samples_, reduced);
    for (std::size_t k = 0; k < best.shapes.size(); ++k) {
        Solution rest = start_at(best.shapes, best.tilt);
        rest.shapes.erase(rest.shapes.begin() + static_cast<std::ptrdiff_t>(k));
        enter_additions(solver.descend(rest, 2, 1), contest, 2);
    }
    if (contest.form().thick) {
        // The same four edges, paired the other two ways.
        const Shape &a = best.shapes[0], &b = best.shapes[1];
        for (const auto& [first, second] : {std::pair{near_edge(b), far_edge(b)}, {far_edge(b), near_edge(b)}}) {
            contest.enter(start_at({slab_between(near_edge(a), first), slab_between(far_edge(a), second)}, best.tilt));
        }
    }
    enter_fringe_hops(contest);
}

/// A slab's edges beat against each other. Moving one by a whole fringe at mid-band fits almost as well, so χ² has a
/// row of minima, which is followed here for as long as it falls.
void Search::enter_fringe_hops(Contest& contest) const {
    if (!contest.form().thick) return;
    const double fringe = pi / samples_.lambda2_m2.mean();
    for (int round = 0; round < 3; ++round) {
        const double cost_before = contest.best().cost;
        for (std::size_t k = 0; k < contest.form().screens; ++k) {
            const Solution best = contest.best();
            for (const auto& [near_hop, far_hop] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                Solution start = start_at(best.shapes, best.tilt);
                start.shapes[k].centre += (far_hop + near_hop) * fringe / 2;
                start.shapes[k].thickness += (far_hop - near_hop) * fringe;
                contest.enter(start);
            }
        }
        if (contest.best().cost > cost_before - 1) break;
    }
}

/// Seeded jumps from the best fit, for when none of the reasoned starts explains the data.
void Search::enter_guesses(Contest& contest) const {
    Random random(1);
    const QuForm& form = contest.form();
    const int guesses = form.thick ? 28 : form.screens == 3 || form.external ? 8 : 3;
    for (int guess = 0; guess < guesses && !contest.at_noise_level(); ++guess) {
        Solution start = start_at(contest.best().shapes, 0);
        for (Shape& shape : start.shapes) {
            shape.centre += random.normal(0, 0.5 * samples_.resolution_rad_m2);
            shape.external = random.log_uniform(0.2, 2) * samples_.fading_rad_m2;
            shape.thickness = random.uniform(0.5, 12) * samples_.fading_rad_m2;
        }
        contest.enter(start);
    }
}

}  // namespace verdet::faraday::qu
