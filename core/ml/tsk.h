#pragma once

#include "core/ml/layers.h"

#include <optional>

namespace verdet::ml {

/// Where each part of a TSK's parameters starts. All are in standardised units. The centres come first.
struct TskLayout {
    TskLayout(const TskShape& shape, std::size_t inputs, std::size_t outputs);

    std::size_t log_widths;   ///< Like the centres, rules by inputs.
    std::size_t consequents;  ///< For each rule and output: a weight an input, then a bias.
    std::size_t dense;        ///< With hidden layers: DenseLayers from rules to rules.
    std::size_t norm;         ///< With layer_norm: a gain a rule, a bias a rule, then a bias an output.
    std::size_t size;
};

inline constexpr float min_log_width = -3;
inline constexpr float max_log_width = 5;

/// The logarithm of a product of Gaussians is affine in the inputs and their squares, so firing is the softmax of one
/// affine layer and never underflows.
class TskPass final : public Pass {
public:
    TskPass(const TskShape& shape, std::size_t inputs, std::size_t outputs, std::size_t rows);

    void initialise(std::span<float> parameters, const Matrix& standardised, Random& random) const override;
    const Planes& forward(std::span<const float> parameters, const Planes& in) override;
    void backward(std::span<const float> parameters, const Planes& in, const Planes& d_out,
                  std::span<float> gradient) override;
    void penalise(std::span<const float> parameters, std::size_t rows, std::span<float> gradient) override;
    void constrain(std::span<float> parameters, float shrink) const override;

    /// The first part of forward: the normalised firing rates.
    const Planes& fire(std::span<const float> parameters, const Planes& in);

private:
    /// Sums over a batch, under some weight for each row: of 1, of x − centre and of (x − centre)².
    struct Moments {
        float zeroth, first, second;
    };

    float firing_power() const;
    /// Reads what affine_weight_gradient left in `gate_`.
    Moments moments(std::size_t rule, std::size_t input, float centre) const;
    /// Carries `d_weights_`, as the derivative by the firing rates, back to the centres and widths.
    void add_membership_gradient(std::span<const float> parameters, std::span<float> gradient);
    void normalise(const float* norm);
    void normalise_backward(const float* norm, float* d_norm);
    void anchor(std::span<const float> parameters, std::size_t rows, std::span<float> gradient);

    TskShape shape_;
    std::size_t inputs_;
    TskLayout layout_;
    std::vector<float> precisions_;  ///< 1 / width².
    std::vector<float> gate_;        ///< Affine weights from `powers_` to the rules, or their derivatives.
    Planes powers_;                  ///< The inputs, then their squares.
    Planes firing_, weights_, consequents_, out_;
    Planes normalised_;  ///< LayerNorm before gain and bias; in one more plane, 1 / σ.
    Planes d_weights_, d_consequents_, d_dense_;
    std::optional<DenseLayers> dense_;
};

}  // namespace verdet::ml
