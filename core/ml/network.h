#pragma once

#include "core/common/control.h"
#include "core/ml/loss.h"
#include "core/ml/scaling.h"

#include <nlohmann/json_fwd.hpp>

#include <variant>

namespace verdet::ml {

/// A first-order Takagi-Sugeno-Kang fuzzy system with Gaussian memberships.
struct TskShape {
    std::size_t rules = 4;
    bool geometric_mean = false;      ///< Fire by the geometric mean of the memberships, not their product.
    bool layer_norm = false;          ///< Weigh rules by ReLU(LayerNorm(firing)), as PyTSK can.
    std::vector<std::size_t> hidden;  ///< ReLU layers that learn a correction to the firing rates.

    // Penalties on the memberships, in standardised units.
    double centre_repulsion = 0;  ///< Times the mean over inputs and pairs of rules of 1 / (distance² + 1e-5).
    double width_penalty = 0;     ///< Times the mean of width².
    /// How strongly each membership is drawn to the mean and spread of the rows that its rule fires on, and each
    /// rule to a fair share of the rows. It makes the rules readable.
    double anchoring = 0.002;
};

/// A multilayer perceptron with ReLU layers.
struct MlpShape {
    std::vector<std::size_t> hidden = {32, 32};
};

using NetworkShape = std::variant<TskShape, MlpShape>;

/// Minibatch Adam.
struct Schedule {
    int steps = 10000;
    std::size_t batch = 256;  ///< Examples a step.
    double rate = 0.01;
    bool anneal = true;           ///< Lower the rate to zero along half a cosine.
    double weight_decay = 0;      ///< Decoupled, on the weights of dense layers and consequents.
    double held_out_share = 0.1;  ///< The last examples; they steer early stopping.
    int check_every = 200;        ///< Steps between LossPoints.
    int patience = 20;            ///< Checks with no better held-out loss before the best is returned. 0: never stop.
    std::uint64_t seed = 1;
};

/// A trained TSK or MLP. Inputs are in the caller's units and every output is a log-odds. Immutable and thread-safe.
class Network {
public:
    /// `parameters` are in the order of layers.h.
    Network(NetworkShape shape, Scaling scaling, std::size_t outputs, std::vector<float> parameters);

    /// Throws BadModel.
    static Network from_json(const nlohmann::json& json);
    nlohmann::json to_json() const;

    const NetworkShape& shape() const { return shape_; }
    bool is_tsk() const { return std::holds_alternative<TskShape>(shape_); }
    std::size_t inputs() const { return scaling_.size(); }
    std::size_t outputs() const { return outputs_; }
    const Scaling& scaling() const { return scaling_; }
    std::span<const float> parameters() const { return parameters_; }

    /// Rows by outputs. A row with a value that is not finite gives NaN.
    Matrix predict(const Matrix& rows) const;

    /// TSK only. Rows by rules: the normalised firing rates, which sum to 1.
    Matrix firing(const Matrix& rows) const;

private:
    NetworkShape shape_;
    Scaling scaling_;
    std::size_t outputs_;
    std::vector<float> parameters_;
};

struct TrainedNetwork {
    Network network;
    std::vector<LossPoint> history;
};

/// A TSK with further inputs after its own, on which nothing depends yet. `scaling` covers all the inputs.
Network with_more_inputs(const Network& tsk, Scaling scaling);

/// Like train_network(), but it goes on from a network's own parameters.
TrainedNetwork retrain_network(const Network& start, const Matrix& rows, const Loss& loss, const Schedule& schedule,
                               const Control& control = {});

/// Runs on the calling thread. Throws BadExamples or Cancelled.
TrainedNetwork train_network(const NetworkShape& shape, const Matrix& rows, std::size_t outputs, const Loss& loss,
                             const Schedule& schedule, const Control& control = {}, const LossWatcher& watch = {});

}  // namespace verdet::ml
