#include "core/faraday/qu_fit/sampler.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace verdet::faraday::qu {
namespace {

constexpr std::size_t wanted_draws = 2000;  ///< This many give a 16th percentile to about 0.04σ.
constexpr std::size_t most_kept_draws = 16'000;
constexpr std::size_t most_proposals = 700'000;
constexpr Index many_variables = 6;
constexpr double agreement_in_log_evidence = 0.12;

/// Turns logarithms into weights, the largest of which is 1. Returns the logarithm that was largest.
double to_weights(std::vector<double>& logs) {
    const double top = std::ranges::max(logs);
    for (double& value : logs) value = std::isfinite(top) ? std::exp(value - top) : 0;
    return top;
}

/// Systematic resampling.
std::vector<Draw> resampled(const std::vector<Draw>& draws, const std::vector<double>& weights, std::size_t count,
                            Random& random) {
    const double spacing = std::reduce(weights.begin(), weights.end()) / static_cast<double>(count);
    std::vector<Draw> kept;
    double next = spacing * random.uniform();
    for (std::size_t k = 0; k < draws.size(); ++k) {
        next -= weights[k];
        while (next < 0) {
            kept.push_back(draws[k]);
            next += spacing;
        }
    }
    return kept;
}

/// The mean of w / (w + Z), or of Z / (w + Z) with the sign −1, and its relative variance for one value.
std::pair<double, double> bridge_mean(const std::vector<double>& log_weights, double log_evidence, double sign) {
    double sum = 1e-300, squares = 0;
    for (const double log_weight : log_weights) {
        const double value = 1 / (1 + std::exp(sign * (log_evidence - log_weight)));
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(log_weights.size());
    return {sum / count, std::max(squares * count / sum / sum - 1, 0.0)};
}

class Population {
public:
    Population(Marginal& posterior, std::vector<Blob> modes, Random& random, const Control& control)
        : posterior_(posterior),
          random_(random),
          control_(control),
          size_(posterior.size()),
          proposal_(seed(std::move(modes))) {}

    Sampled run(std::size_t most_evaluations) {
        if (weigh_first_draws()) return result_;
        if (chains_.empty()) return {};
        // Without jumps at first, so that the mixture learns the shape of each mode before the lesser ones empty.
        int sweeps = 5 + static_cast<int>(size_);
        move_chains(sweeps, false);
        for (;;) {
            adapt();
            const std::size_t before = posterior_.evaluations();
            const bool passed_before = std::exchange(result_.converged, move_chains(sweeps, true));
            // With many variables, chains can pass the test before they have met a lesser mode.
            if (result_.converged && (passed_before || size_ < many_variables)) break;
            const std::size_t spent = posterior_.evaluations(), sweep_cost = (spent - before) / sweeps + 1;
            const auto affordable =
                static_cast<int>((most_evaluations - std::min(spent, most_evaluations)) / sweep_cost);
            // A shorter round would be even less likely to pass the test.
            if (affordable < sweeps) break;
            sweeps = std::min({sweeps * 3 / 2, 80, affordable});
            if (proposals_ + chains_.size() * sweeps * (1 + local_steps()) > most_proposals) break;
        }
        return result_;
    }

private:
    struct Chain {
        Draw draw;
        double log_weight = 0;  ///< The posterior's density over the proposal's.
    };

    /// Weighs the modes by Laplace's approximation, softened since it can be far out, and adds wider blobs for tails.
    std::vector<Blob> seed(std::vector<Blob> modes) {
        std::vector<double> masses;
        std::vector<Draw> centres(modes.size());
        for (std::size_t k = 0; k < modes.size(); ++k) {
            std::ranges::copy(modes[k].mean, centres[k].x.begin());
            for (int attempt = 0; attempt < 10 && !posterior_.evaluate(centres[k], random_);) ++attempt;
            masses.push_back((centres[k].log_density - Mixture({modes[k]}).log_density(centres[k].x)) / 2);
        }
        to_weights(masses);
        for (std::size_t k = 0; k < modes.size(); ++k) {
            if (!(masses[k] > 1e-3)) continue;
            centres_.push_back(centres[k]);
            seeds_.push_back({masses[k], modes[k].mean, modes[k].covariance});
            seeds_.push_back({masses[k] / 6, modes[k].mean, 12 * modes[k].covariance});
        }
        if (seeds_.empty()) seeds_ = std::move(modes);
        seeds_ = weighted(seeds_, 0.9);
        seeds_.push_back({0.1, VectorXd::Constant(size_, 0.5), MatrixXd::Identity(size_, size_) / 10});
        return seeds_;
    }

    int local_steps() const { return 1 + static_cast<int>(size_) / 5; }

    double log_weight_of(Draw& draw) {
        if (++proposals_ % 64 == 0) control_.check();
        return posterior_.evaluate(draw, random_) ? draw.log_density - proposal_.log_density(draw.x) : draw.log_density;
    }

    /// Importance sampling, which starts the chains. Returns whether it is enough by itself.
    bool weigh_first_draws() {
        std::vector<Draw> draws(posterior_.has_one_component() ? 2 * wanted_draws : wanted_draws / 2);
        std::vector<double> weights;
        for (Draw& draw : draws) {
            proposal_.draw(draw.x, random_);
            weights.push_back(log_weight_of(draw));
        }
        const double top = to_weights(weights), sum = std::reduce(weights.begin(), weights.end());
        const double count = static_cast<double>(draws.size());
        const double effective = sum * sum / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
        result_.log_evidence = top + std::log(sum / count);
        if (size_ == 0 ? sum > 0 : effective > wanted_draws) {
            result_ = {resampled(draws, weights, draws.size(), random_), result_.log_evidence,
                       std::sqrt(std::max(1 / effective - 1 / count, 0.0)), true};
            return true;
        }

        const auto half = static_cast<std::size_t>(100 + 12 * size_);
        for (const Draw& draw : resampled(draws, weights, half, random_)) chains_.push_back({draw});
        for (std::size_t k = 0; chains_.size() < 2 * half && !centres_.empty(); ++k) {
            chains_.push_back({centres_[k % centres_.size()]});
        }
        return false;
    }

    void adapt() {
        std::vector<Blob> blobs = weighted(proposal_.fitted_to(result_.draws, random_), 0.92);
        // The first blobs stay, so that a mode that the chains have left can be found again.
        std::ranges::copy(weighted(seeds_, 0.08), std::back_inserter(blobs));
        proposal_ = Mixture(std::move(blobs));
    }

    bool offer(Chain& chain, const Chain& trial, double log_ratio) {
        const bool accepted = log_ratio > 0 || random_.uniform() < std::exp(log_ratio);
        if (accepted) chain = trial;
        return accepted;
    }

    void move_nearby(Chain& chain) {
        Chain trial = chain;
        const bool scatters = random_.chance(0.25);
        if (scatters) {
            posterior_.scatter(trial.draw.x, random_);
        } else {
            proposal_.step(trial.draw.x, 0.1 + 0.9 * random_.uniform() * random_.uniform(), random_);
        }
        trial.log_weight = log_weight_of(trial.draw);
        offer(chain, trial,
              scatters ? trial.draw.log_density - chain.draw.log_density : trial.log_weight - chain.log_weight);
    }

    /// One round. Returns whether it has converged.
    bool move_chains(int sweeps, bool jump) {
        std::vector<double> proposed, visited;
        std::size_t jumps = 0, stuck = 0;
        const auto stride = static_cast<int>(1 + chains_.size() * sweeps / most_kept_draws);
        result_.draws.clear();
        for (Chain& chain : chains_) {
            chain.log_weight = chain.draw.log_density - proposal_.log_density(chain.draw.x);
            const std::size_t jumps_before = jumps;
            for (int sweep = 0; sweep < sweeps; ++sweep) {
                if (jump) {
                    Chain trial;
                    proposal_.draw(trial.draw.x, random_);
                    trial.log_weight = proposed.emplace_back(log_weight_of(trial.draw));
                    jumps += offer(chain, trial, trial.log_weight - chain.log_weight);
                }
                for (int step = 0; step < local_steps(); ++step) move_nearby(chain);
                // The first sweeps still remember the last round, to which the mixture was fitted.
                if (sweep < sweeps / 5 || sweep % stride != 0) continue;
                visited.push_back(chain.log_weight);
                result_.draws.push_back(chain.draw);
            }
            stuck += jumps == jumps_before;
        }
        if (!jump) return false;

        const double before = result_.log_evidence;
        bridge(proposed, visited, std::max(chains_.size(), jumps / 2));
        const double change = std::abs(result_.log_evidence - before);
        if (std::isfinite(change)) result_.log_evidence_error = std::hypot(result_.log_evidence_error, change / 2);
        return change < agreement_in_log_evidence && jumps >= wanted_draws && stuck <= chains_.size() / 16;
    }

    /// Sets the evidence from the log weights of independent proposals and of the points that the chains visited. The
    /// latter are worth about `independent` independent ones.
    void bridge(const std::vector<double>& proposed, std::vector<double> visited, std::size_t independent) {
        const auto middle = visited.begin() + static_cast<std::ptrdiff_t>(visited.size() / 2);
        std::ranges::nth_element(visited, middle);
        double& log_evidence = result_.log_evidence = *middle;
        for (int pass = 0; pass < 30; ++pass) {
            const auto [from_proposal, proposal_variance] = bridge_mean(proposed, log_evidence, 1);
            const auto [from_chains, chain_variance] = bridge_mean(visited, log_evidence, -1);
            const double change = std::log(from_proposal / from_chains);
            log_evidence += change;
            result_.log_evidence_error = std::sqrt(proposal_variance / proposed.size() + chain_variance / independent);
            if (std::abs(change) < 3e-3) break;
        }
    }

    Marginal& posterior_;
    Random& random_;
    const Control& control_;
    Index size_;
    std::vector<Blob> seeds_;
    std::vector<Draw> centres_;
    Mixture proposal_;
    std::vector<Chain> chains_;
    std::size_t proposals_ = 0;
    Sampled result_;
};

}  // namespace

Sampled sample(Marginal& posterior, std::vector<Blob> modes, std::size_t most_evaluations, Random& random,
               const Control& control) {
    Sampled sampled = Population(posterior, std::move(modes), random, control).run(most_evaluations);
    random.shuffle(sampled.draws);
    return sampled;
}

}  // namespace verdet::faraday::qu
