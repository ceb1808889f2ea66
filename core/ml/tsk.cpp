#include "core/ml/tsk.h"

#include "core/ml/kmeans.h"

#include <algorithm>
#include <numeric>

namespace verdet::ml {
namespace {

/// Keeps a constant or two-valued input from shrinking its memberships to nothing.
constexpr float least_membership_variance = 0.05F;

void add_planes(const Planes& terms, Planes& sums) {
    for (std::size_t p = 0; p < sums.count(); ++p)
        kernels::multiply_add(terms[p], terms[terms.count()], sums[p], sums.lanes());
}

}  // namespace

TskLayout::TskLayout(const TskShape& shape, std::size_t inputs, std::size_t outputs)
    : log_widths(shape.rules * inputs),
      consequents(2 * log_widths),
      dense(consequents + affine_size(inputs, shape.rules * outputs)),
      norm(dense + (shape.hidden.empty() ? 0 : DenseLayers::size(shape.rules, shape.hidden, shape.rules))),
      size(norm + (shape.layer_norm ? 2 * shape.rules + outputs : 0)) {}

TskPass::TskPass(const TskShape& shape, std::size_t inputs, std::size_t outputs, std::size_t rows)
    : shape_(shape),
      inputs_(inputs),
      layout_(shape, inputs, outputs),
      precisions_(shape.rules * inputs),
      gate_(affine_size(2 * inputs, shape.rules)),
      powers_(2 * inputs, rows),
      firing_(shape.rules, rows),
      weights_(shape.rules, rows),
      consequents_(shape.rules * outputs, rows),
      out_(outputs, rows),
      normalised_(shape.rules + 1, rows),
      d_weights_(shape.rules, rows),
      d_consequents_(shape.rules * outputs, rows),
      d_dense_(shape.rules, rows) {
    if (!shape.hidden.empty()) dense_.emplace(shape.rules, shape.hidden, shape.rules, rows);
}

float TskPass::firing_power() const { return shape_.geometric_mean ? 1 / static_cast<float>(inputs_) : 1; }

void TskPass::initialise(std::span<float> parameters, const Matrix& standardised, Random& random) const {
    const auto [centres, scatter] = k_means(standardised.thinned(2000), shape_.rules, random);
    std::ranges::copy(centres.values(), parameters.begin());
    // A product over many inputs starts with one rule firing alone, and no gradient, unless the memberships are wide.
    const float widening = std::max(1.0F, static_cast<float>(inputs_) * firing_power() / 6);
    for (std::size_t i = 0; i < precisions_.size(); ++i)
        parameters[layout_.log_widths + i] =
            std::log(widening * (scatter[i % inputs_] + least_membership_variance)) / 2;
    const double limit = 1 / std::sqrt(static_cast<double>(affine_size(inputs_, shape_.rules)));
    for (std::size_t i = layout_.consequents; i < layout_.dense; ++i)
        parameters[i] = static_cast<float>(random.uniform(-limit, limit));
    if (dense_) dense_->initialise(&parameters[layout_.dense], random);
    if (shape_.layer_norm) std::fill_n(&parameters[layout_.norm], shape_.rules, 1.0F);
}

const Planes& TskPass::fire(std::span<const float> parameters, const Planes& in) {
    for (std::size_t d = 0; d < inputs_; ++d) {
        std::copy_n(in[d], in.lanes(), powers_[d]);
        kernels::multiply(in[d], in[d], powers_[inputs_ + d], in.lanes());
    }
    for (std::size_t r = 0; r < shape_.rules; ++r) {
        float* row = &gate_[r * (2 * inputs_ + 1)];
        row[2 * inputs_] = 0;
        for (std::size_t d = 0; d < inputs_; ++d) {
            const std::size_t i = r * inputs_ + d;
            precisions_[i] = std::exp(-2 * parameters[layout_.log_widths + i]);
            const float curvature = firing_power() * precisions_[i];
            row[d] = curvature * parameters[i];
            row[inputs_ + d] = -curvature / 2;
            row[2 * inputs_] -= curvature * parameters[i] * parameters[i] / 2;
        }
    }
    kernels::affine(gate_.data(), powers_, firing_);
    kernels::softmax(firing_);
    return firing_;
}

const Planes& TskPass::forward(std::span<const float> parameters, const Planes& in) {
    weights_ = fire(parameters, in);
    if (dense_) add_planes(dense_->forward(&parameters[layout_.dense], firing_), weights_);
    if (shape_.layer_norm) normalise(&parameters[layout_.norm]);

    kernels::affine(&parameters[layout_.consequents], in, consequents_);
    for (std::size_t k = 0; k < out_.count(); ++k) {
        std::fill_n(out_[k], in.lanes(), shape_.layer_norm ? parameters[layout_.norm + 2 * shape_.rules + k] : 0.0F);
        for (std::size_t r = 0; r < shape_.rules; ++r)
            kernels::multiply_add(weights_[r], consequents_[r * out_.count() + k], out_[k], in.lanes());
    }
    return out_;
}

void TskPass::normalise(const float* norm) {
    const std::size_t rules = shape_.rules;
    const float share = 1 / static_cast<float>(rules);
    for (std::size_t lane = 0; lane < weights_.lanes(); ++lane) {
        float mean = 0;
        for (std::size_t r = 0; r < rules; ++r) mean += share * weights_[r][lane];
        float variance = 1e-5F;
        for (std::size_t r = 0; r < rules; ++r)
            variance += share * (weights_[r][lane] - mean) * (weights_[r][lane] - mean);
        const float inverse_sigma = normalised_[rules][lane] = 1 / std::sqrt(variance);
        for (std::size_t r = 0; r < rules; ++r) {
            normalised_[r][lane] = (weights_[r][lane] - mean) * inverse_sigma;
            weights_[r][lane] = norm[r] * normalised_[r][lane] + norm[rules + r];
        }
    }
    kernels::relu(weights_);
}

void TskPass::normalise_backward(const float* norm, float* d_norm) {
    const std::size_t rules = shape_.rules;
    const std::size_t lanes = weights_.lanes();
    const float share = 1 / static_cast<float>(rules);
    kernels::relu_gradient(weights_, d_weights_);
    for (std::size_t r = 0; r < rules; ++r) {
        d_norm[r] = std::transform_reduce(d_weights_[r], d_weights_[r] + lanes, normalised_[r], 0.0F);
        d_norm[rules + r] = std::reduce(d_weights_[r], d_weights_[r] + lanes);
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        float mean = 0;
        float along = 0;
        for (std::size_t r = 0; r < rules; ++r) {
            mean += share * norm[r] * d_weights_[r][lane];
            along += share * norm[r] * d_weights_[r][lane] * normalised_[r][lane];
        }
        for (std::size_t r = 0; r < rules; ++r)
            d_weights_[r][lane] =
                normalised_[rules][lane] * (norm[r] * d_weights_[r][lane] - mean - along * normalised_[r][lane]);
    }
}

TskPass::Moments TskPass::moments(std::size_t rule, std::size_t input, float centre) const {
    const float* row = &gate_[rule * (2 * inputs_ + 1)];
    const float zeroth = row[2 * inputs_];
    return {zeroth, row[input] - centre * zeroth, row[inputs_ + input] - centre * (2 * row[input] - centre * zeroth)};
}

void TskPass::backward(std::span<const float> parameters, const Planes& in, const Planes& d_out,
                       std::span<float> gradient) {
    const std::size_t outputs = out_.count();
    d_weights_.clear();
    for (std::size_t r = 0; r < shape_.rules; ++r) {
        for (std::size_t k = 0; k < outputs; ++k) {
            kernels::multiply(d_out[k], weights_[r], d_consequents_[r * outputs + k], in.lanes());
            kernels::multiply_add(d_out[k], consequents_[r * outputs + k], d_weights_[r], in.lanes());
        }
    }
    kernels::affine_weight_gradient(d_consequents_, in, &gradient[layout_.consequents]);

    if (shape_.layer_norm) {
        normalise_backward(&parameters[layout_.norm], &gradient[layout_.norm]);
        for (std::size_t k = 0; k < outputs; ++k)
            gradient[layout_.norm + 2 * shape_.rules + k] = std::reduce(d_out[k], d_out[k] + in.lanes());
    }
    if (dense_) {
        dense_->backward(&parameters[layout_.dense], firing_, d_weights_, &gradient[layout_.dense], &d_dense_);
        add_planes(d_dense_, d_weights_);
    }

    std::ranges::fill(gradient.first(layout_.consequents), 0.0F);
    add_membership_gradient(parameters, gradient);
}

void TskPass::add_membership_gradient(std::span<const float> parameters, std::span<float> gradient) {
    kernels::softmax_gradient(firing_, d_weights_);
    kernels::affine_weight_gradient(d_weights_, powers_, gate_.data());
    for (std::size_t r = 0; r < shape_.rules; ++r) {
        for (std::size_t d = 0; d < inputs_; ++d) {
            const std::size_t i = r * inputs_ + d;
            const Moments sums = moments(r, d, parameters[i]);
            gradient[i] += firing_power() * precisions_[i] * sums.first;
            gradient[layout_.log_widths + i] += firing_power() * precisions_[i] * sums.second;
        }
    }
}

// The derivative of a Gaussian mixture's negative log-likelihood, with the firing rates held as its responsibilities.
// Firing depends only on ratios of memberships, so many sets of curves predict alike: this picks one that fits the
// data.
void TskPass::anchor(std::span<const float> parameters, std::size_t rows, std::span<float> gradient) {
    const auto strength = static_cast<float>(shape_.anchoring / static_cast<double>(rows));
    firing_.clear(rows);
    kernels::affine_weight_gradient(firing_, powers_, gate_.data());
    for (std::size_t r = 0; r < shape_.rules; ++r) {
        for (std::size_t d = 0; d < inputs_; ++d) {
            const std::size_t i = r * inputs_ + d;
            const Moments sums = moments(r, d, parameters[i]);
            gradient[i] -= strength * precisions_[i] * sums.first;
            gradient[layout_.log_widths + i] +=
                strength * (sums.zeroth - precisions_[i] * (sums.second + least_membership_variance * sums.zeroth));
        }
        // −ln(mean firing), so that no rule is left governing nothing.
        const float mean_firing = moments(r, 0, 0).zeroth / static_cast<float>(rows);
        std::fill_n(d_weights_[r], firing_.lanes(), -2 * strength / (mean_firing + 0.01F));
    }
    add_membership_gradient(parameters, gradient);
}

void TskPass::penalise(std::span<const float> parameters, std::size_t rows, std::span<float> gradient) {
    if (shape_.anchoring > 0) anchor(parameters, rows, gradient);

    const std::size_t terms = precisions_.size();
    const auto narrowing = static_cast<float>(2 * shape_.width_penalty / static_cast<double>(terms));
    for (std::size_t i = 0; i < terms; ++i) gradient[layout_.log_widths + i] += narrowing / precisions_[i];

    if (shape_.centre_repulsion == 0 || shape_.rules < 2) return;
    const auto repulsion =
        static_cast<float>(4 * shape_.centre_repulsion / static_cast<double>(terms * (shape_.rules - 1)));
    for (std::size_t i = 0; i < terms; ++i) {
        for (std::size_t other = i + inputs_; other < terms; other += inputs_) {
            const float gap = parameters[i] - parameters[other];
            const float softened = gap * gap + 1e-5F;
            const float push = repulsion * gap / (softened * softened);
            gradient[i] -= push;
            gradient[other] += push;
        }
    }
}

void TskPass::constrain(std::span<float> parameters, float shrink) const {
    for (float& log_width : parameters.subspan(layout_.log_widths, precisions_.size()))
        log_width = std::clamp(log_width, min_log_width, max_log_width);
    Pass::constrain(parameters.subspan(layout_.consequents, layout_.norm - layout_.consequents), shrink);
}

}  // namespace verdet::ml
