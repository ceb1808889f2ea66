#include "core/ml/network.h"

#include "core/common/constants.h"
#include "core/ml/checks.h"
#include "core/ml/tsk.h"

#include <algorithm>
#include <stdexcept>

namespace verdet::ml {
namespace {

std::size_t block_rows(const Matrix& rows) { return std::min<std::size_t>(rows.rows(), 128); }

/// Runs `forward`, from planes to planes, over the rows a block at a time.
template <class Forward>
Matrix run_in_blocks(const Matrix& rows, const Scaling& scaling, std::size_t outputs, Forward forward) {
    constexpr float most_sigmas = 1e4F;  // Keeps squares, and all that follows from them, finite.
    check_inputs(rows, scaling.size());
    Matrix result(rows.rows(), outputs);
    Planes in(scaling.size(), block_rows(rows));
    for (std::size_t first = 0; first < rows.rows(); first += in.lanes()) {
        const std::size_t count = std::min(in.lanes(), rows.rows() - first);
        for (std::size_t c = 0; c < in.count(); ++c)
            for (std::size_t r = 0; r < count; ++r)
                in[c][r] = std::clamp(scaling.apply(c, rows(first + r, c)), -most_sigmas, most_sigmas);
        const Planes& out = forward(in);
        for (std::size_t r = 0; r < count; ++r) {
            const bool usable = all_finite(rows.row(first + r));
            for (std::size_t k = 0; k < outputs; ++k) result(first + r, k) = usable ? out[k][r] : undefined;
        }
    }
    return result;
}

}  // namespace

Network::Network(NetworkShape shape, Scaling scaling, std::size_t outputs, std::vector<float> parameters)
    : shape_(std::move(shape)), scaling_(std::move(scaling)), outputs_(outputs), parameters_(std::move(parameters)) {
    if (parameters_.size() != parameter_count(shape_, inputs(), outputs_))
        throw std::invalid_argument("the parameters do not fit the shape");
}

Matrix Network::predict(const Matrix& rows) const {
    const auto pass = make_pass(shape_, inputs(), outputs_, block_rows(rows));
    return run_in_blocks(rows, scaling_, outputs_,
                         [&](const Planes& in) -> const Planes& { return pass->forward(parameters_, in); });
}

Matrix Network::firing(const Matrix& rows) const {
    const auto& tsk = std::get<TskShape>(shape_);
    TskPass pass(tsk, inputs(), outputs_, block_rows(rows));
    return run_in_blocks(rows, scaling_, tsk.rules,
                         [&](const Planes& in) -> const Planes& { return pass.fire(parameters_, in); });
}

Network with_more_inputs(const Network& tsk, Scaling scaling) {
    const auto& shape = std::get<TskShape>(tsk.shape());
    const std::size_t had = tsk.inputs(), has = scaling.size();
    if (shape.geometric_mean || has < had) throw std::invalid_argument("the network cannot be widened");
    std::ranges::copy(tsk.scaling().mean, scaling.mean.begin());
    std::ranges::copy(tsk.scaling().scale, scaling.scale.begin());

    // Zeros give every rule the same membership of a new input, which cancels, and no slope along it.
    const TskLayout from(shape, had, tsk.outputs()), to(shape, has, tsk.outputs());
    const float* old = tsk.parameters().data();
    std::vector<float> parameters(to.size);
    for (std::size_t row = 0; row < 2 * shape.rules; ++row) std::copy_n(old + row * had, had, &parameters[row * has]);
    for (std::size_t row = 0; row < shape.rules * tsk.outputs(); ++row) {
        const float* weights = old + from.consequents + row * (had + 1);
        std::copy_n(weights, had, &parameters[to.consequents + row * (has + 1)]);
        parameters[to.consequents + row * (has + 1) + has] = weights[had];
    }
    std::copy(old + from.dense, old + from.size, parameters.data() + to.dense);
    return {shape, std::move(scaling), tsk.outputs(), std::move(parameters)};
}

}  // namespace verdet::ml
