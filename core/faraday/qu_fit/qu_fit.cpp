#include "core/faraday/qu_fit/qu_fit.h"

#include <algorithm>
#include <atomic>

#include "core/common/parallel.h"
#include "core/faraday/qu_fit/instrument_terms.h"
#include "core/faraday/qu_fit/report.h"
#include "core/faraday/qu_fit/search.h"

namespace verdet::faraday {
namespace {

using qu::Components;

/// A further component must raise the log evidence by this much: odds of about 7 to 1.
constexpr double least_gain_in_log_evidence = 2;

/// Lower is better. Half the BIC stands in for minus the log evidence.
double badness_of(const QuFit& fit) {
    if (!fit.posterior) return fit.bic / 2;
    return std::isfinite(fit.posterior->log_evidence) ? -fit.posterior->log_evidence
                                                      : std::numeric_limits<double>::max();
}

/// The components, with the limits that the priors name.
Components limited(const QuModel& model, const QuPriors& priors) {
    Components components = model.components;
    for (std::size_t k = 0; k < components.size(); ++k) {
        QuComponent& component = components[k];
        for (const QuQuantity quantity : all_qu_quantities) {
            for (const std::string& name :
                 {parameter_name(model, k, quantity), parameter_name(quantity, component, 0)}) {
                const auto found = priors.ranges.find(name);
                if (found == priors.ranges.end() || !component.has(quantity)) continue;
                const double least = possible_range(quantity, component.kind).low;
                component.limits.try_emplace(quantity, std::max(found->second.low, least),
                                             std::max(found->second.high, least));
            }
        }
    }
    return components;
}

qu::Bounds bounds_for(const QuRequest& request) {
    using Rule = qu::Bounds::Rule;
    qu::Bounds bounds{request.priors.rm_tools ? Rule::rm_tools : request.posterior ? Rule::band : Rule::none};
    const auto index = request.priors.ranges.find(std::string(shared_index_name));
    if (index != request.priors.ranges.end()) bounds.shared_index = index->second;
    return bounds;
}

/// How often one fit may evaluate its model, so that it ends within seconds. It is a count and not a time, so that
/// results do not depend on the machine. Beyond 500 channels the count stays, and the time grows.
std::size_t affordable_evaluations(const qu::Samples& samples, std::size_t components) {
    // Measured with AVX2. The second cost is for each value and component, and the third for each term as well.
    constexpr double allowed_ns = 5.5e9, fixed_ns = 3000, curve_ns = 6, term_ns = 0.24;
    const double values = std::min(samples.values(), 1000.0) * static_cast<double>(components);
    return static_cast<std::size_t>(
        allowed_ns / (fixed_ns + values * (curve_ns + term_ns * static_cast<double>(samples.term_count()))));
}

/// The fits of one spectrum.
class Fitter {
public:
    Fitter(const Inspection& inspection, const QuRequest& request, const Control& control)
        : inspection_(inspection),
          request_(request),
          control_(control),
          samples_(inspection),
          bounds_(bounds_for(request)),
          search_(samples_, bounds_, request.posterior, control) {
        if (request.posterior || inspection.joined)
            samples_.allow_for(qu::instrument_terms(inspection, samples_, request.as_given));
    }

    /// Each model once. Returns the badness of the best, and that model.
    std::pair<double, const QuModel*> fit(const std::vector<QuModel>& models, const Control& progress) {
        std::vector<const QuModel*> fresh;
        for (const QuModel& model : models) {
            if (fits_.try_emplace(model.name).second) fresh.push_back(&model);
        }
        std::vector<std::vector<qu::Solution>> modes;
        std::vector<std::vector<qu::Screens>> starts;
        for (const QuModel* model : fresh) {
            order_.push_back(model->name);
            modes.push_back(search_.modes(limited(*model, request_.priors)));
            if (request_.posterior) starts.push_back(search_.starts_with_a_spare(limited(*model, request_.priors)));
        }
        starts.resize(fresh.size());
        std::atomic<std::size_t> done = 0;
        parallel_blocks(fresh.size(), request_.posterior ? 1 : fresh.size() + 1,
                        [&](std::size_t first, std::size_t last) {
                            for (std::size_t k = first; k < last; ++k) {
                                fits_.at(fresh[k]->name) = fit_one(*fresh[k], modes[k], starts[k]);
                                progress.report(static_cast<double>(++done) / static_cast<double>(fresh.size()));
                            }
                        });
        std::pair<double, const QuModel*> best{std::numeric_limits<double>::infinity(), nullptr};
        for (const QuModel& model : models) {
            const std::optional<QuFit>& found = fits_.at(model.name);
            if (found && badness_of(*found) < best.first) best = {badness_of(*found), &found->model};
        }
        return best;
    }

    /// Adds a component at a time. Least squares picks the promising kinds, and only those are sampled.
    void search(const Control& progress) {
        Components best;
        double best_badness = std::numeric_limits<double>::infinity();
        while (best.size() < max_qu_components) {
            const double share = 1.0 / max_qu_components, reached = share * static_cast<double>(best.size());
            const auto [badness, model] = fit(candidates_after(best), progress.part(reached, reached + share));
            if (!model || badness > best_badness - least_gain_in_log_evidence) break;
            best = model->components;
            best_badness = badness;
        }
    }

    std::vector<QuFit> take_fits() {
        std::vector<QuFit> fits;
        for (const std::string& name : order_) {
            if (fits_.at(name)) fits.push_back(std::move(*fits_.at(name)));
        }
        std::ranges::stable_sort(fits, {}, badness_of);
        if (!request_.posterior) return fits;
        double total = 0;
        for (const QuFit& fit : fits) total += std::exp(badness_of(fits.front()) - badness_of(fit));
        for (QuFit& fit : fits)
            fit.posterior->probability = std::exp(badness_of(fits.front()) - badness_of(fit)) / total;
        return fits;
    }

private:
    /// Under the name that it was asked for or that RM-Tools has for it, so that no model is counted twice.
    QuModel named(Components components) const {
        std::ranges::sort(components, {}, &QuComponent::kind);
        for (const auto* known : {&request_.models, &rm_tools_models()}) {
            const auto same = std::ranges::find(*known, components, &QuModel::components);
            if (same != known->end()) return *same;
        }
        return {formula_of(components), components};
    }

    /// The best few models with one component more, in which the others may also have changed their kinds.
    std::vector<QuModel> candidates_after(Components components) {
        std::multimap<double, QuModel> ranked;
        const auto try_kinds = [&](Components trial, std::size_t slot) {
            for (const QuKind kind : all_qu_kinds) {
                trial[slot].kind = kind;
                const QuModel model = named(trial);
                if (std::ranges::any_of(ranked, [&](const auto& seen) { return seen.second.name == model.name; }))
                    continue;
                const qu::Space space(limited(model, request_.priors), samples_, bounds_);
                ranked.emplace(
                    qu::Report(inspection_, samples_, model, space).bic(search_.likely_optimum(space.components())),
                    model);
            }
        };
        components.emplace_back();
        try_kinds(components, components.size() - 1);
        for (std::size_t slot = 0; slot < components.size(); ++slot) try_kinds(ranked.begin()->second.components, slot);

        std::vector<QuModel> models;
        for (const auto& [bic, model] : ranked) {
            if (components.size() == 1 || (models.size() < 3 && bic < ranked.begin()->first + 15))
                models.push_back(model);
        }
        return models;
    }

    std::optional<QuFit> fit_one(const QuModel& model, const std::vector<qu::Solution>& known,
                                 std::vector<qu::Screens> starts) const {
        const qu::Space space(limited(model, request_.priors), samples_, bounds_);
        const qu::Report report(inspection_, samples_, model, space);
        if (report.degrees_of_freedom() <= 0 || !std::isfinite(known.front().cost)) return std::nullopt;
        const std::size_t evaluations = affordable_evaluations(samples_, model.components.size());
        const qu::Minima minima = search_.confirm(space.components(), known, evaluations / 2);
        qu::Solution optimum = minima.modes.front();
        if (!request_.posterior) return report.of(optimum);

        for (const qu::Solution& mode : minima.modes) starts.push_back(mode.screens);
        qu::Marginal marginal(samples_, space, optimum, !request_.as_given);
        qu::Solver solver(samples_, space);
        const qu::VectorXd to_unit = marginal.spans().cwiseInverse();
        std::vector<qu::Blob> modes;
        for (const qu::Screens& screens : starts) {
            const qu::MatrixXd covariance = solver.covariance({screens}, marginal.noise_variance(optimum.chi2))
                                                .bottomRightCorner(space.size(), space.size());
            const qu::UnitPoint centre = marginal.point_of(screens);
            modes.push_back({1, Eigen::Map<const qu::VectorXd>(centre.data(), space.size()),
                             to_unit.asDiagonal() * covariance * to_unit.asDiagonal()});
        }
        Random random(request_.seed);
        qu::Sampled sampled = qu::sample(marginal, std::move(modes),
                                         evaluations - std::min(minima.evaluations, evaluations), random, control_);

        // The chains may have found a better minimum than the search did.
        for (std::size_t k = 0; k < std::min<std::size_t>(sampled.draws.size(), 2 * space.size()); ++k) {
            qu::Solution found = solver.descend(solver.place(marginal.screens_of(sampled.draws[k])), 15, 0.05);
            if (found.cost > optimum.cost - 0.1) continue;
            found = solver.restrain(solver.descend(found, 150, 1e-3));
            space.sort(found.screens);
            if (found.cost < optimum.cost) optimum = std::move(found);
        }
        if (!minima.vouch_for(optimum)) sampled.converged = false;
        QuFit fit = report.of(optimum, marginal.noise_variance(optimum.chi2));
        report.add_posterior(fit, marginal, sampled, !request_.as_given, random);
        return fit;
    }

    const Inspection& inspection_;
    const QuRequest& request_;
    const Control& control_;
    qu::Samples samples_;
    qu::Bounds bounds_;
    qu::Search search_;
    std::map<std::string, std::optional<QuFit>> fits_;
    std::vector<std::string> order_;
};

}  // namespace

bool QuFit::poor() const {
    // The cube root of χ² is close to normal (Wilson & Hilferty 1931).
    const double variance = 2.0 / (9 * degrees_of_freedom);
    return std::cbrt(reduced_chi2) > 1 - variance + 3.09 * std::sqrt(variance);
}

std::vector<QuFit> fit_qu(const Inspection& inspection, const QuRequest& request, const Control& control) {
    const Measurement& measured = inspection.measurement;
    if (measured.problem != Problem::none || !std::isfinite(measured.peak.depth_rad_m2)) return {};
    Fitter fitter(inspection, request, control);
    const double listed = !request.search ? 1 : request.models.empty() ? 0 : 0.3;
    fitter.fit(request.models, control.part(0, listed));
    if (request.search) fitter.search(control.part(listed, 1));
    return fitter.take_fits();
}

}  // namespace verdet::faraday
