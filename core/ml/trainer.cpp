#include "core/common/constants.h"
#include "core/ml/checks.h"
#include "core/ml/layers.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace verdet::ml {
namespace {

class Adam {
public:
    explicit Adam(std::size_t size) : mean_(Eigen::ArrayXf::Zero(static_cast<Eigen::Index>(size))), square_(mean_) {}

    void step(std::span<float> parameters, std::span<const float> gradient, double rate) {
        constexpr float beta1 = 0.9F;
        constexpr float beta2 = 0.999F;
        // The offset keeps the moments of a dead unit from decaying into slow denormal numbers.
        const auto slope = Eigen::Map<const Eigen::ArrayXf>(gradient.data(), mean_.size()) + 1e-15F;
        mean_ = beta1 * mean_ + (1 - beta1) * slope;
        square_ = beta2 * square_ + (1 - beta2) * slope.square();
        mean_weight_ += (1 - beta1) * (1 - mean_weight_);
        square_weight_ += (1 - beta2) * (1 - square_weight_);
        Eigen::Map<Eigen::ArrayXf>(parameters.data(), mean_.size()) -=
            static_cast<float>(rate / mean_weight_) * mean_ / ((square_ * (1 / square_weight_)).sqrt() + 1e-8F);
    }

private:
    Eigen::ArrayXf mean_;
    Eigen::ArrayXf square_;
    float mean_weight_ = 0;  // 1 − β^steps, which takes out the bias of starting from zero.
    float square_weight_ = 0;
};

/// A network and its loss, over any batch of the examples.
class Objective {
public:
    Objective(Pass& pass, const Matrix& standardised, std::size_t outputs, const Loss& loss, std::size_t batch)
        : pass_(pass),
          rows_(standardised),
          loss_(loss),
          batch_(batch),
          in_(standardised.columns(), batch * loss.group),
          d_out_(outputs, batch * loss.group) {}

    /// The mean loss of a batch, and its derivative with the penalties'.
    double differentiate(std::span<const float> parameters, std::span<const std::size_t> examples,
                         std::span<float> gradient) {
        const double sum = batch_sum(parameters, examples);
        const float share = 1 / static_cast<float>(examples.size());
        for (std::size_t k = 0; k < d_out_.count(); ++k)
            for (std::size_t r = 0; r < d_outputs_.rows(); ++r) d_out_[k][r] = share * d_outputs_(r, k);
        pass_.backward(parameters, in_, d_out_, gradient);
        pass_.penalise(parameters, d_outputs_.rows(), gradient);
        return sum * share;
    }

    double mean(std::span<const float> parameters, std::span<const std::size_t> examples) {
        if (examples.empty()) return undefined;
        double sum = 0;
        for (std::size_t first = 0; first < examples.size(); first += batch_)
            sum += batch_sum(parameters, examples.subspan(first, std::min(batch_, examples.size() - first)));
        return sum / static_cast<double>(examples.size());
    }

private:
    double batch_sum(std::span<const float> parameters, std::span<const std::size_t> examples) {
        std::size_t lane = 0;
        for (const std::size_t example : examples) {
            for (std::size_t member = 0; member < loss_.group; ++member, ++lane) {
                const auto row = rows_.row(example * loss_.group + member);
                for (std::size_t c = 0; c < row.size(); ++c) in_[c][lane] = row[c];
            }
        }
        const Planes& out = pass_.forward(parameters, in_);
        if (outputs_.rows() != lane) outputs_ = d_outputs_ = Matrix(lane, out.count());
        for (std::size_t k = 0; k < out.count(); ++k)
            for (std::size_t r = 0; r < lane; ++r) outputs_(r, k) = out[k][r];
        std::ranges::fill(d_outputs_.values(), 0.0F);
        return loss_.sum(examples, outputs_, d_outputs_);
    }

    Pass& pass_;
    const Matrix& rows_;
    const Loss& loss_;
    std::size_t batch_;
    Planes in_, d_out_;
    Matrix outputs_, d_outputs_;
};

/// Moves a fresh draw, without replacement, to the front of `examples`.
std::span<const std::size_t> draw_batch(std::span<std::size_t> examples, std::size_t batch, Random& random) {
    for (std::size_t i = 0; i < batch; ++i) std::swap(examples[i], examples[i + random.below(examples.size() - i)]);
    return examples.first(batch);
}

void check_plan(const NetworkShape& shape, const Matrix& rows, const Loss& loss, const Schedule& schedule) {
    const auto* tsk = std::get_if<TskShape>(&shape);
    if (tsk && tsk->rules == 0) throw std::invalid_argument("no rules");
    if (loss.group == 0 || rows.rows() % loss.group != 0) throw std::invalid_argument("an incomplete group of rows");
    if (schedule.steps < 1 || schedule.batch == 0 || schedule.check_every < 1 || schedule.held_out_share < 0 ||
        schedule.held_out_share >= 1)
        throw std::invalid_argument("an impossible schedule");
    check_examples(rows, 2 * loss.group);
}

/// Without a `start`, the parameters are drawn afresh.
TrainedNetwork descend(const NetworkShape& shape, const Network* start, const Matrix& rows, std::size_t outputs,
                       const Loss& loss, const Schedule& schedule, const Control& control, const LossWatcher& watch) {
    check_plan(shape, rows, loss, schedule);
    std::vector<std::size_t> examples(rows.rows() / loss.group);
    std::iota(examples.begin(), examples.end(), 0);
    const auto held_out = std::span(examples).last(
        static_cast<std::size_t>(schedule.held_out_share * static_cast<double>(examples.size())));
    const auto training = std::span(examples).first(examples.size() - held_out.size());
    const std::size_t batch = std::min(schedule.batch, training.size());

    Scaling scaling = start ? start->scaling() : Scaling::fit(rows);
    const Matrix standardised = scaling.apply(rows);
    const auto pass = make_pass(shape, rows.columns(), outputs, batch * loss.group);
    Objective objective(*pass, standardised, outputs, loss, batch);
    Random random(schedule.seed);
    std::vector<float> parameters(parameter_count(shape, rows.columns(), outputs));
    if (start) {
        std::ranges::copy(start->parameters(), parameters.begin());
    } else {
        pass->initialise(parameters, standardised, random);
    }
    std::vector<float> gradient(parameters.size());
    Adam adam(parameters.size());

    std::vector<LossPoint> history;
    std::vector<float> best = parameters;
    std::size_t best_check = 0;
    const bool stops_early = schedule.patience > 0 && !held_out.empty();
    for (int step = 0; step < schedule.steps;) {
        const int steps = std::min(schedule.check_every, schedule.steps - step);
        double training_loss = 0;
        for (const int last = step + steps; step < last; ++step) {
            control.check();
            training_loss += objective.differentiate(parameters, draw_batch(training, batch, random), gradient) / steps;
            const double rate = schedule.rate * (schedule.anneal ? (1 + std::cos(pi * step / schedule.steps)) / 2 : 1);
            adam.step(parameters, gradient, rate);
            pass->constrain(parameters, static_cast<float>(1 - rate * schedule.weight_decay));
        }
        if (!all_finite(parameters)) break;  // Diverged: the last sound parameters are returned.

        history.push_back({step, training_loss, objective.mean(parameters, held_out)});
        if (watch) watch(history.back());
        control.report(static_cast<double>(step) / schedule.steps);
        if (!stops_early || history.back().held_out <= history[best_check].held_out) {
            best = parameters;
            best_check = history.size() - 1;
        } else if (history.size() > best_check + schedule.patience) {
            break;
        }
    }
    control.report(1);
    return {Network(shape, std::move(scaling), outputs, std::move(best)), std::move(history)};
}

}  // namespace

TrainedNetwork train_network(const NetworkShape& shape, const Matrix& rows, std::size_t outputs, const Loss& loss,
                             const Schedule& schedule, const Control& control, const LossWatcher& watch) {
    return descend(shape, nullptr, rows, outputs, loss, schedule, control, watch);
}

TrainedNetwork retrain_network(const Network& start, const Matrix& rows, const Loss& loss, const Schedule& schedule,
                               const Control& control) {
    check_inputs(rows, start.inputs());
    return descend(start.shape(), &start, rows, start.outputs(), loss, schedule, control, {});
}

}  // namespace verdet::ml
