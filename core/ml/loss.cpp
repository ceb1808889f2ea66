#include "core/ml/loss.h"

#include "core/ml/kernels.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace verdet::ml {
namespace {

Loss target_loss(Matrix all_targets, double (*kernel)(std::span<const float>, std::span<float>)) {
    return {[targets = std::make_shared<const Matrix>(std::move(all_targets)), kernel](
                std::span<const std::size_t> examples, const Matrix& outputs, Matrix& gradient) {
        if (outputs.columns() != targets->columns()) throw std::invalid_argument("not one target an output");
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (examples[i] >= targets->rows()) throw std::invalid_argument("not one target a row");
            for (std::size_t k = 0; k < outputs.columns(); ++k) gradient(i, k) = (*targets)(examples[i], k);
        }
        return kernel(outputs.values(), gradient.values());
    }};
}

}  // namespace

double Loss::mean(const Matrix& outputs) const {
    std::vector<std::size_t> examples(outputs.rows() / group);
    std::iota(examples.begin(), examples.end(), 0);
    Matrix gradient(outputs.rows(), outputs.columns());
    return sum(examples, outputs, gradient) / static_cast<double>(examples.size());
}

Loss logistic_loss(Matrix targets) { return target_loss(std::move(targets), kernels::cross_entropy); }

Loss logistic_loss(Labels labels) {
    Matrix targets(labels.size(), 1);
    std::ranges::transform(labels, targets.values().begin(), [](std::uint8_t label) { return label != 0; });
    return logistic_loss(std::move(targets));
}

Loss squared_loss(Matrix targets) { return target_loss(std::move(targets), kernels::squared_error); }

}  // namespace verdet::ml
