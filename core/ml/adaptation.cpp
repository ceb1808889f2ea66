#include "core/ml/adaptation.h"

#include "core/common/constants.h"
#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/ml/checks.h"
#include "core/ml/loss.h"
#include "core/ml/metrics.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

namespace verdet::ml {
namespace {

// These were chosen on simulated vetters of several tastes, with 20 to 300 labels.
constexpr double anchor_labels = 15;       ///< What all the anchors together count as.
constexpr double anchor_slip_rate = 0.02;  ///< So that anchors which the labels contradict stop pulling.
constexpr double least_fair_share = 0.3;   ///< Anchors fill a side up to this much of a fair sample's labels.
constexpr double least_gain_nats = 3, least_gain_sigmas = 1.5;

constexpr std::size_t adaptation_folds = 5;

/// Surely negative, in doubt, and surely positive.
constexpr std::size_t opinion_sides = 3;
std::size_t opinion_side(float log_odds) { return log_odds < -1 ? 0 : log_odds < 3 ? 1 : 2; }

std::array<double, opinion_sides> count_sides(std::span<const float> log_odds) {
    std::array<double, opinion_sides> counts{};
    for (const float each : log_odds) ++counts[opinion_side(each)];
    return counts;
}

/// The probability that a row is positive, given the model's `p` and a label that is flipped at the `slip_rate`.
double despite_slips(double label, double p, double slip_rate) {
    const auto given = [p](double right) { return p * right / (p * right + (1 - p) * (1 - right)); };
    return label * given(1 - slip_rate) + (1 - label) * given(slip_rate);
}

struct AnchoredFit {
    Logistic model;
    double slip_rate = 0.05;
    Matrix rows;
    std::vector<SoftLabel> labels;
};

/// Expectation maximisation over which labels are slips, from the fit that believes them all.
AnchoredFit fit_anchored(const Judged& labelled, Labels labels, const Judged& anchors,
                         std::span<const std::size_t> chosen, const Control& control) {
    AnchoredFit fit{.rows = labelled.rows.pick(chosen)};
    std::vector<float> opinions;
    for (const std::size_t row : chosen) {
        fit.labels.push_back({labels[row] != 0 ? 1.0 : 0.0});
        opinions.push_back(labelled.log_odds[row]);
    }
    const auto count = static_cast<double>(chosen.size()), anchor_count = static_cast<double>(anchors.rows.rows());
    const auto of_labels = count_sides(opinions), of_anchors = count_sides(anchors.log_odds);
    for (std::size_t row = 0; row < anchors.rows.rows(); ++row) {
        const std::size_t side = opinion_side(anchors.log_odds[row]);
        const double lacking =
            std::max(least_fair_share * count / anchor_count - of_labels[side] / of_anchors[side], 0.0);
        fit.rows.append(anchors.rows.row(row));
        fit.labels.push_back({probability(anchors.log_odds[row]), anchor_labels / anchor_count + lacking});
    }

    // Inputs that say much the same would otherwise get large weights of opposite signs, which no one could read.
    fit.model = {{.c = 100, .rising = true}, Scaling::fit(anchors.rows), std::vector<double>(anchors.rows.columns())};
    fit.model = refit_logistic(fit.model, fit.rows, fit.labels, 50, {control.stop});
    const std::vector<SoftLabel> given = fit.labels;
    constexpr int rounds = 40;
    for (int round = 0; round < rounds; ++round) {
        double slips = 0;
        for (std::size_t row = 0; row < given.size(); ++row) {
            const bool is_label = row < chosen.size();
            const double p = probability(fit.model.log_odds(fit.rows.row(row)));
            fit.labels[row].target = despite_slips(given[row].target, p, is_label ? fit.slip_rate : anchor_slip_rate);
            if (is_label) slips += std::abs(fit.labels[row].target - given[row].target);
        }
        fit.slip_rate = (slips + 0.5) / (count + 10);  // As if one of twenty earlier labels had been a slip.
        fit.model = refit_logistic(fit.model, fit.rows, fit.labels, 1, {control.stop});
    }
    return fit;
}

/// Of each label, at the rate of slips that suits these log-odds best.
Eigen::ArrayXd log_likelihoods(std::span<const float> log_odds, Labels labels) {
    Eigen::ArrayXd right(labels.size()), best;
    for (std::size_t row = 0; row < labels.size(); ++row)
        right[static_cast<Eigen::Index>(row)] = probability(labels[row] != 0 ? log_odds[row] : -log_odds[row]);
    for (const double slip_rate : {0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3}) {
        const Eigen::ArrayXd each = (slip_rate + (1 - 2 * slip_rate) * right).log();
        if (best.size() == 0 || each.sum() > best.sum()) best = each;
    }
    return best;
}

/// The standardised row, and a 1 for the intercept.
Eigen::VectorXd design_row(const Logistic& model, std::span<const float> row) {
    Eigen::VectorXd x = Eigen::VectorXd::Ones(std::ssize(row) + 1);
    for (std::size_t c = 0; c < row.size(); ++c) x[static_cast<Eigen::Index>(c)] = model.scaling.apply(c, row[c]);
    return x;
}

Matrix covariance_of(const AnchoredFit& fit) {
    const auto size = static_cast<Eigen::Index>(fit.rows.columns() + 1);
    Eigen::MatrixXd curvature = Eigen::MatrixXd::Identity(size, size) / fit.model.settings.c;
    for (std::size_t row = 0; row < fit.labels.size(); ++row) {
        const Eigen::VectorXd x = design_row(fit.model, fit.rows.row(row));
        const double p = probability(fit.model.log_odds(fit.rows.row(row)));
        curvature += (fit.labels[row].weight * p * (1 - p) * x).lazyProduct(x.transpose());
    }
    Matrix covariance(size, size);
    for (Eigen::Index c = 0; c < size; ++c) {
        const Eigen::VectorXd column = curvature.ldlt().solve(Eigen::VectorXd::Unit(size, c));
        std::ranges::copy(column, covariance.row(c).begin());
    }
    return covariance;
}

/// The mutual information, in bits, of a label and a log-odds of this mean and variance (Houlsby et al. 2011).
double information_bits(double mean, double variance) {
    constexpr double probit_scale2 = pi / 8, c2 = pi * std::numbers::ln2 / 2;
    const double p = std::clamp(probability(mean / std::sqrt(1 + probit_scale2 * variance)), 1e-12, 1 - 1e-12);
    const double spread2 = probit_scale2 * variance + c2;
    return -p * std::log2(p) - (1 - p) * std::log2(1 - p) -
           std::sqrt(c2 / spread2) * std::exp(-probit_scale2 * mean * mean / (2 * spread2));
}

}  // namespace

Adaptation adapt(const Judged& labelled, Labels labels, const Judged& anchors, const Control& control) {
    check_examples(labelled.rows, 1);
    check_examples(anchors.rows, 2);
    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);

    // The fold after the last holds nothing out.
    AnchoredFit whole;
    std::vector<float> held_out(labels.size());
    parallel_blocks(adaptation_folds + 1, 1, [&](std::size_t fold, std::size_t) {
        std::vector<std::size_t> chosen;
        for (std::size_t k = 0; k < order.size(); ++k) {
            if (k % adaptation_folds != fold) chosen.push_back(order[k]);
        }
        AnchoredFit fit = fit_anchored(labelled, labels, anchors, chosen, control);
        if (fold == adaptation_folds) {
            whole = std::move(fit);
            return;
        }
        for (std::size_t k = fold; k < order.size(); k += adaptation_folds)
            held_out[order[k]] = static_cast<float>(fit.model.log_odds(labelled.rows.row(order[k])));
    });

    Adaptation adapted{whole.model,
                       false,
                       whole.slip_rate,
                       confusion(labelled.log_odds, labels).accuracy(),
                       confusion(held_out, labels).accuracy(),
                       covariance_of(whole)};
    const Eigen::ArrayXd gains = log_likelihoods(held_out, labels) - log_likelihoods(labelled.log_odds, labels);
    const double error = std::sqrt((gains - gains.mean()).square().sum());
    adapted.justified = gains.sum() > std::max(least_gain_nats, least_gain_sigmas * error) &&
                        adapted.agreement_after > adapted.agreement_before;
    return adapted;
}

std::vector<std::size_t> most_instructive(const Adaptation& adapted, const Matrix& rows, std::size_t count,
                                          const Control& control) {
    const auto size = static_cast<Eigen::Index>(adapted.covariance.rows());
    Eigen::MatrixXd covariance =
        Eigen::Map<const Eigen::MatrixXf>(adapted.covariance.values().data(), size, size).cast<double>();
    std::vector<std::pair<double, std::size_t>> left(rows.rows());
    for (std::size_t row = 0; row < left.size(); ++row) left[row].second = row;

    std::vector<std::size_t> chosen;
    while (chosen.size() < count && !left.empty()) {
        control.check();
        for (auto& [bits, row] : left) {
            const Eigen::VectorXd x = design_row(adapted.model, rows.row(row));
            bits = information_bits(adapted.model.log_odds(rows.row(row)), x.dot(covariance.lazyProduct(x)));
        }
        // A row that is far down the list now will not rise to the top of it.
        constexpr std::size_t contenders_a_pick = 100;
        const auto kept = std::min(left.size(), contenders_a_pick * count);
        std::ranges::partial_sort(left, left.begin() + static_cast<std::ptrdiff_t>(kept), std::greater());
        left.resize(kept);
        chosen.push_back(left.front().second);
        left.erase(left.begin());

        // One label adds at most a quarter to the curvature along its row.
        const Eigen::VectorXd x = design_row(adapted.model, rows.row(chosen.back()));
        const Eigen::VectorXd along = covariance.lazyProduct(x);
        covariance -= along.lazyProduct(along.transpose()) / (4 + x.dot(along));
    }
    return chosen;
}

}  // namespace verdet::ml
