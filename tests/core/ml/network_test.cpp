#include "core/ml/layers.h"
#include "core/ml/rules.h"
#include "tests/core/ml/examples.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <nlohmann/json.hpp>

#include <numeric>

namespace verdet::ml {
namespace {

Planes planes_of(const Matrix& rows) {
    Planes planes(rows.columns(), rows.rows());
    for (std::size_t c = 0; c < rows.columns(); ++c) std::ranges::copy(rows.column(c), planes[c]);
    return planes;
}

/// A ReLU's kink can lie between the two sides of a difference, so agreement at any one step size is enough.
template <class Objective>
void expect_gradient(std::vector<float> at, std::span<const float> gradient, Objective objective) {
    for (std::size_t i = 0; i < at.size(); ++i) {
        const float centre = at[i];
        double least_error = 1;
        for (const float step : {1e-2F, 3e-3F, 1e-3F, 3e-4F}) {
            at[i] = centre + step;
            const double above = objective(at);
            at[i] = centre - step;
            const double slope = (above - objective(at)) / (2 * step);
            least_error = std::min(least_error, std::abs(slope - gradient[i]) / (1 + std::abs(slope)));
        }
        at[i] = centre;
        EXPECT_LT(least_error, 2e-3) << "parameter " << i;
    }
}

void expect_network_gradient(const NetworkShape& shape) {
    const Planes in = planes_of(normal_rows(7, 3, 1));
    const Planes d_out = planes_of(normal_rows(7, 2, 2));
    std::vector<float> parameters = normal_rows(parameter_count(shape, 3, 2), 1, 3).column(0);
    for (float& value : parameters) value *= 0.5F;
    const auto pass = make_pass(shape, 3, 2, 7);
    std::vector<float> gradient(parameters.size());
    pass->forward(parameters, in);
    pass->backward(parameters, in, d_out, gradient);
    expect_gradient(parameters, gradient, [&](const std::vector<float>& at) {
        const Planes& out = pass->forward(at, in);
        return std::inner_product(out[0], out[0] + 7, d_out[0], 0.0) +
               std::inner_product(out[1], out[1] + 7, d_out[1], 0.0);
    });
}

TEST(Gradient, OfEveryShapeOnEveryInstructionSet) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        expect_network_gradient(MlpShape{{5, 4}});
        expect_network_gradient(MlpShape{{}});
        expect_network_gradient(TskShape{.rules = 3});
        expect_network_gradient(TskShape{.rules = 3, .geometric_mean = true, .layer_norm = true});
        expect_network_gradient(TskShape{.rules = 4, .layer_norm = true, .hidden = {5}});
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Gradient, OfTheMembershipPenalties) {
    const TskShape shape{.rules = 3, .centre_repulsion = 2, .width_penalty = 3, .anchoring = 0};
    std::vector<float> parameters = {-1, 0.5F, 1.5F, 0.1F, -0.3F, 0.2F};  // Centres, then log widths.
    parameters.resize(parameter_count(shape, 1, 1));
    const auto pass = make_pass(shape, 1, 1, 1);
    pass->forward(parameters, Planes(1, 1));
    std::vector<float> gradient(parameters.size());
    pass->penalise(parameters, 1, gradient);
    expect_gradient(parameters, gradient, [](const std::vector<float>& at) {
        double sum = 0;
        for (std::size_t r = 0; r < 3; ++r)
            sum += 2 / (std::pow(at[r] - at[(r + 1) % 3], 2) + 1e-5) + 3 * std::exp(2.0 * at[3 + r]);
        return sum / 3;
    });
}

TEST(Gradient, OfTheLosses) {
    Matrix targets = normal_rows(19, 1, 1);
    for (float& value : targets.values()) value = static_cast<float>(probability(value));
    const Matrix outputs = normal_rows(19, 1, 2);
    std::vector<std::size_t> examples(19);
    std::iota(examples.begin(), examples.end(), 0);
    for (const Loss& loss : {logistic_loss(targets), squared_loss(targets)}) {
        Matrix gradient(19, 1);
        loss.sum(examples, outputs, gradient);
        expect_gradient(outputs.column(0), gradient.values(),
                        [&](const std::vector<float>& at) { return 19 * loss.mean(Matrix::of_column(at)); });
    }
    EXPECT_NEAR(logistic_loss(Matrix(1, 1, 1)).mean(Matrix(1, 1, -50)), 50, 1e-5);
    EXPECT_NEAR(squared_loss(Matrix(1, 2, 1)).mean(Matrix(1, 2, 0)), 0.5, 1e-6);
}

TEST(Tsk, IsTheFiringWeightedMeanOfItsRules) {
    const Classifier& tsk = trained(Kind::tsk);
    const Matrix rows = bent_boundary(300, 5).rows;
    const std::vector<Rule> rules = describe_rules(tsk, rows);
    const Matrix firing = tsk.network()->firing(rows);
    const std::vector<float> log_odds = tsk.log_odds(rows);
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        std::vector<double> products(rules.size(), 1);
        for (std::size_t k = 0; k < rules.size(); ++k)
            for (std::size_t d = 0; d < rows.columns(); ++d) products[k] *= rules[k].terms[d].membership(rows(r, d));
        const double total = std::reduce(products.begin(), products.end());
        double expected = 0;
        for (std::size_t k = 0; k < rules.size(); ++k) {
            EXPECT_NEAR(firing(r, k), products[k] / total, 1e-4);
            expected += products[k] / total * rules[k].log_odds(rows.row(r));
        }
        EXPECT_NEAR(log_odds[r], expected, 2e-3);
    }
}

TEST(Tsk, RulesSitOnTheRowsThatTheyGovern) {
    // Input 0 tells two clusters apart. Input 1 decides in one of them, and input 2 in the other.
    Matrix rows = normal_rows(2000, 3, 1);
    std::vector<std::uint8_t> labels;
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        const bool far = r % 4 == 0;
        labels.push_back((far ? rows(r, 1) > 0 : rows(r, 2) < 0) ? 1 : 0);
        rows(r, 0) += far ? 20 : 10;
    }
    const auto trained_tsk = train_network(TskShape{.rules = 2}, rows, 1, logistic_loss(labels), {.steps = 2000});
    std::vector<Rule> rules = describe_rules(trained_tsk.network, rows);
    std::ranges::sort(rules, {}, &Rule::share);
    EXPECT_NEAR(rules[0].share, 0.25, 0.01);
    EXPECT_NEAR(rules[0].terms[0].centre, 20, 1);
    EXPECT_NEAR(rules[1].terms[0].centre, 10, 1);
    EXPECT_GE(rules[0].terms[0].level, Level::high);
    EXPECT_GT(rules[0].terms[0].relevance, 0.5);
    EXPECT_LT(rules[0].terms[1].relevance, 0.02);
    EXPECT_GT(rules[0].consequents[0].effects[1], 3);
    EXPECT_LT(rules[1].consequents[0].effects[2], -3);
}

TEST(Tsk, FiresFarFromEveryRule) {
    const Matrix firing = trained(Kind::tsk).network()->firing(Matrix(1, 4, 1e30F));
    EXPECT_NEAR(std::reduce(firing.values().begin(), firing.values().end()), 1, 1e-5);
}

TEST(Trainer, LearnsFromALossOverGroups) {
    // Softmax cross-entropy for picking the largest of five rows, which no row decides alone.
    const Matrix rows = normal_rows(2500, 1, 1);
    const auto pick_largest = [&](std::span<const std::size_t> examples, const Matrix& outputs, Matrix& gradient) {
        double sum = 0;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            const auto group = rows.values().subspan(5 * examples[i], 5);
            const std::size_t best = 5 * i + (std::ranges::max_element(group) - group.begin());
            float total = 0;
            for (std::size_t r = 5 * i; r < 5 * i + 5; ++r)
                total += gradient(r, 0) = std::exp(outputs(r, 0) - outputs(best, 0));
            for (std::size_t r = 5 * i; r < 5 * i + 5; ++r) gradient(r, 0) /= total;
            gradient(best, 0) -= 1;
            sum += std::log(total);
        }
        return sum;
    };
    const Loss loss{pick_largest, 5};
    const auto result = train_network(TskShape{.rules = 2}, rows, 1, loss, {.steps = 600, .batch = 32, .rate = 0.05});
    EXPECT_LT(loss.mean(result.network.predict(rows)), 0.25);
}

TEST(Trainer, StopsEarlyWithTheBestHeldOutLoss) {
    const Matrix rows = normal_rows(200, 6, 1);
    const std::vector<std::uint8_t> unrelated = bent_boundary(200, 9).labels;
    std::size_t watched = 0;
    const auto result = train_network(MlpShape{}, rows, 1, logistic_loss(unrelated),
                                      {.held_out_share = 0.5, .check_every = 5, .patience = 4}, {},
                                      [&](const LossPoint&) { ++watched; });
    EXPECT_EQ(watched, result.history.size());
    EXPECT_LT(result.history.back().step, 200);
    EXPECT_NEAR(logistic_loss(Labels(unrelated).last(100)).mean(result.network.predict(rows.slice(100, 200))),
                std::ranges::min(result.history, {}, &LossPoint::held_out).held_out, 1e-5);
}

TEST(Network, WithEveryOptionSurvivesJson) {
    const Matrix rows = normal_rows(50, 3, 1);
    const TskShape shape{.rules = 3, .geometric_mean = true, .layer_norm = true, .hidden = {4}};
    const Network network = train_network(shape, rows, 2, squared_loss(Matrix(50, 2, 1)), {.steps = 20}).network;
    EXPECT_EQ(Network::from_json(nlohmann::json::parse(network.to_json().dump())).predict(rows), network.predict(rows));
}

}  // namespace
}  // namespace verdet::ml
