#pragma once

#include "core/common/random.h"
#include "core/ml/kernels.h"
#include "core/ml/network.h"

#include <memory>

namespace verdet::ml {

/// Affine layers with a ReLU after each but the last. Their weights lie one layer after another.
class DenseLayers {
public:
    DenseLayers(std::size_t inputs, std::span<const std::size_t> hidden, std::size_t outputs, std::size_t rows);

    static std::size_t size(std::size_t inputs, std::span<const std::size_t> hidden, std::size_t outputs);

    /// He's random start, with the last layer at zero.
    void initialise(float* weights, Random& random) const;
    const Planes& forward(const float* weights, const Planes& in);
    /// `d_in` may be null.
    void backward(const float* weights, const Planes& in, const Planes& d_out, float* d_weights, Planes* d_in);

private:
    std::size_t inputs_;
    std::vector<std::size_t> offsets_;
    std::vector<Planes> activations_;
    std::vector<Planes> gradients_;  ///< Of the hidden activations.
};

/// The work space in which a network runs forward and back over one batch of standardised rows.
/// An MLP's parameters are those of DenseLayers, and a TSK's follow TskLayout.
class Pass {
public:
    virtual ~Pass() = default;

    virtual void initialise(std::span<float> parameters, const Matrix& standardised, Random& random) const = 0;
    virtual const Planes& forward(std::span<const float> parameters, const Planes& in) = 0;
    /// Follows forward. Writes the derivative by every parameter.
    virtual void backward(std::span<const float> parameters, const Planes& in, const Planes& d_out,
                          std::span<float> gradient) = 0;

    /// Follows backward on a batch of `rows`. Adds the derivative of the shape's penalties.
    virtual void penalise(std::span<const float> /*parameters*/, std::size_t /*rows*/, std::span<float> /*gradient*/) {}
    /// Follows a step of the optimiser. Multiplies the weights by `shrink` and keeps parameters within their limits.
    virtual void constrain(std::span<float> parameters, float shrink) const;
};

std::size_t parameter_count(const NetworkShape& shape, std::size_t inputs, std::size_t outputs);
std::unique_ptr<Pass> make_pass(const NetworkShape& shape, std::size_t inputs, std::size_t outputs, std::size_t rows);

}  // namespace verdet::ml
