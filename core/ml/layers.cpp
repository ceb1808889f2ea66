#include "core/ml/layers.h"

#include "core/ml/tsk.h"

namespace verdet::ml {
namespace {

class MlpPass final : public Pass {
public:
    MlpPass(const MlpShape& shape, std::size_t inputs, std::size_t outputs, std::size_t rows)
        : layers_(inputs, shape.hidden, outputs, rows) {}

    void initialise(std::span<float> parameters, const Matrix& /*standardised*/, Random& random) const override {
        layers_.initialise(parameters.data(), random);
    }

    const Planes& forward(std::span<const float> parameters, const Planes& in) override {
        return layers_.forward(parameters.data(), in);
    }

    void backward(std::span<const float> parameters, const Planes& in, const Planes& d_out,
                  std::span<float> gradient) override {
        layers_.backward(parameters.data(), in, d_out, gradient.data(), nullptr);
    }

private:
    DenseLayers layers_;
};

}  // namespace

DenseLayers::DenseLayers(std::size_t inputs, std::span<const std::size_t> hidden, std::size_t outputs, std::size_t rows)
    : inputs_(inputs), offsets_{0} {
    for (const std::size_t width : hidden) {
        activations_.emplace_back(width, rows);
        offsets_.push_back(offsets_.back() + affine_size(inputs, width));
        inputs = width;
    }
    activations_.emplace_back(outputs, rows);
}

std::size_t DenseLayers::size(std::size_t inputs, std::span<const std::size_t> hidden, std::size_t outputs) {
    std::size_t total = 0;
    for (const std::size_t width : hidden) {
        total += affine_size(inputs, width);
        inputs = width;
    }
    return total + affine_size(inputs, outputs);
}

void DenseLayers::initialise(float* weights, Random& random) const {
    for (std::size_t layer = 0; layer + 1 < offsets_.size(); ++layer) {
        const std::size_t fan_in = layer == 0 ? inputs_ : activations_[layer - 1].count();
        const double sigma = std::sqrt(2.0 / static_cast<double>(fan_in + 1));
        for (std::size_t i = offsets_[layer]; i < offsets_[layer + 1]; ++i)
            weights[i] = static_cast<float>(random.normal(0, sigma));
    }
}

const Planes& DenseLayers::forward(const float* weights, const Planes& in) {
    for (std::size_t layer = 0; layer < activations_.size(); ++layer) {
        kernels::affine(weights + offsets_[layer], layer == 0 ? in : activations_[layer - 1], activations_[layer]);
        if (layer + 1 < activations_.size()) kernels::relu(activations_[layer]);
    }
    return activations_.back();
}

void DenseLayers::backward(const float* weights, const Planes& in, const Planes& d_out, float* d_weights,
                           Planes* d_in) {
    if (gradients_.empty()) gradients_.assign(activations_.begin(), activations_.end() - 1);
    const Planes* above = &d_out;
    for (std::size_t layer = activations_.size() - 1; layer > 0; --layer) {
        kernels::affine_weight_gradient(*above, activations_[layer - 1], d_weights + offsets_[layer]);
        kernels::affine_input_gradient(weights + offsets_[layer], *above, gradients_[layer - 1]);
        kernels::relu_gradient(activations_[layer - 1], gradients_[layer - 1]);
        above = &gradients_[layer - 1];
    }
    kernels::affine_weight_gradient(*above, in, d_weights);
    if (d_in) kernels::affine_input_gradient(weights, *above, *d_in);
}

void Pass::constrain(std::span<float> parameters, float shrink) const {
    if (shrink == 1) return;
    for (float& weight : parameters) weight *= shrink;
}

std::size_t parameter_count(const NetworkShape& shape, std::size_t inputs, std::size_t outputs) {
    if (const auto* tsk = std::get_if<TskShape>(&shape)) return TskLayout(*tsk, inputs, outputs).size;
    return DenseLayers::size(inputs, std::get<MlpShape>(shape).hidden, outputs);
}

std::unique_ptr<Pass> make_pass(const NetworkShape& shape, std::size_t inputs, std::size_t outputs, std::size_t rows) {
    if (const auto* tsk = std::get_if<TskShape>(&shape)) return std::make_unique<TskPass>(*tsk, inputs, outputs, rows);
    return std::make_unique<MlpPass>(std::get<MlpShape>(shape), inputs, outputs, rows);
}

}  // namespace verdet::ml
