#include "core/ml/logistic.h"

#include "core/ml/checks.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace verdet::ml {
namespace {

/// The objective divided by c, in the weights and then the intercept.
class PenalisedLikelihood {
public:
    PenalisedLikelihood(const Matrix& standardised, std::span<const SoftLabel> labels, const LogisticSettings& settings)
        : design_(standardised.rows(), standardised.columns() + 1),
          truth_(labels.size()),
          counts_(labels.size()),
          inputs_(design_.cols() - 1),
          l1_(settings.penalty == Penalty::l1 ? 1 / settings.c : 0),
          l2_(settings.penalty == Penalty::l2 ? 1 / settings.c : 0),
          rising_(settings.rising) {
        for (Eigen::Index r = 0; r < design_.rows(); ++r) {
            for (Eigen::Index c = 0; c < inputs_; ++c) design_(r, c) = standardised(r, c);
            design_(r, inputs_) = 1;
            truth_[r] = labels[r].target;
            counts_[r] = labels[r].weight;
        }
    }

    double value(const Eigen::VectorXd& w) const {
        const Eigen::ArrayXd z = design_ * w;
        return (counts_ * (z.max(0) - z * truth_ + (1 + (-z.abs()).exp()).log())).sum() +
               l1_ * w.head(inputs_).lpNorm<1>() + l2_ / 2 * w.head(inputs_).squaredNorm();
    }

    /// Takes the smooth part's gradient and curvature at `w`.
    void expand(const Eigen::VectorXd& w) {
        const Eigen::ArrayXd p = 1 / (1 + (-(design_ * w).array()).exp());
        gradient_ = design_.transpose() * (counts_ * (p - truth_)).matrix();
        gradient_.head(inputs_) += l2_ * w.head(inputs_);
        const Eigen::MatrixXd weighted = design_.array().colwise() * (counts_ * p * (1 - p));
        curvature_ = weighted.transpose().lazyProduct(design_);
        curvature_.diagonal().head(inputs_).array() += l2_;
        curvature_.diagonal().array() += 1e-9;  // A constant input has no curvature of its own.
    }

    /// The minimum of that expansion plus the L1 term, by coordinate descent: a proximal Newton step.
    Eigen::VectorXd step(const Eigen::VectorXd& w) const {
        if (l1_ == 0 && !rising_) return curvature_.ldlt().solve(-gradient_);
        Eigen::VectorXd change = Eigen::VectorXd::Zero(w.size());
        for (int sweep = 0; sweep < 20000; ++sweep) {
            double largest = 0;
            for (Eigen::Index j = 0; j < w.size(); ++j) {
                const double smooth =
                    w[j] + change[j] - (gradient_[j] + curvature_.col(j).dot(change)) / curvature_(j, j);
                const double shrink = j < inputs_ ? l1_ / curvature_(j, j) : 0;
                const double weight = smooth - std::clamp(smooth, -shrink, shrink);
                const double next = (rising_ && j < inputs_ ? std::max(weight, 0.0) : weight) - w[j];
                largest = std::max(largest, std::abs(next - change[j]));
                change[j] = next;
            }
            if (largest < 1e-10) break;
        }
        return change;
    }

    Eigen::VectorXd errors() const {
        const Eigen::Index size = curvature_.rows();
        Eigen::VectorXd result(size);
        for (Eigen::Index j = 0; j < size; ++j) {
            const Eigen::VectorXd covariance = curvature_.ldlt().solve(Eigen::VectorXd::Unit(size, j));
            result[j] = std::sqrt(std::abs(covariance[j]));
        }
        return result;
    }

private:
    Eigen::MatrixXd design_;
    Eigen::ArrayXd truth_, counts_;
    Eigen::Index inputs_;
    double l1_, l2_;
    bool rising_;
    Eigen::VectorXd gradient_;
    Eigen::MatrixXd curvature_;
};

}  // namespace

double Logistic::log_odds(std::span<const float> row) const {
    double sum = intercept;
    for (std::size_t c = 0; c < weights.size(); ++c) sum += weights[c] * scaling.apply(c, row[c]);
    return sum;
}

Logistic train_logistic(const Matrix& rows, Labels labels, const LogisticSettings& settings, const Control& control) {
    check_examples(rows, labels);
    if (!(settings.c > 0)) throw std::invalid_argument("c must be positive");
    std::vector<SoftLabel> certain(labels.size());
    std::ranges::transform(labels, certain.begin(),
                           [](std::uint8_t label) { return SoftLabel{label != 0 ? 1.0 : 0.0}; });
    return refit_logistic({settings, Scaling::fit(rows), std::vector<double>(rows.columns())}, rows, certain, 100,
                          control);
}

Logistic refit_logistic(Logistic start, const Matrix& rows, std::span<const SoftLabel> labels, int steps,
                        const Control& control) {
    Logistic model = std::move(start);
    PenalisedLikelihood objective(model.scaling.apply(rows), labels, model.settings);

    const auto inputs = static_cast<Eigen::Index>(rows.columns());
    Eigen::VectorXd w(inputs + 1);
    w << Eigen::Map<const Eigen::VectorXd>(model.weights.data(), inputs), model.intercept;
    double value = objective.value(w);
    for (int iteration = 0; iteration < steps; ++iteration) {
        control.check();
        objective.expand(w);
        Eigen::VectorXd change = objective.step(w);
        double next = objective.value(w + change);
        for (int halving = 0; halving < 30 && next > value; ++halving) next = objective.value(w + (change /= 2));
        if (!(next <= value)) break;
        w += change;
        if (std::exchange(value, next) - next < 1e-10 * next) break;
    }

    const Eigen::VectorXd errors = objective.errors();
    model.weights.assign(w.data(), w.data() + inputs);
    model.weight_errors.assign(errors.data(), errors.data() + inputs);
    model.intercept = w[inputs];
    control.report(1);
    return model;
}

}  // namespace verdet::ml
