#include "core/ml/rules.h"

#include "core/ml/tsk.h"

#include <algorithm>

namespace verdet::ml {
namespace {

Matrix finite_sample(const Matrix& rows) {
    const Matrix sample = rows.thinned(5000);
    Matrix finite(0, rows.columns());
    for (std::size_t r = 0; r < sample.rows(); ++r)
        if (all_finite(sample.row(r))) finite.append(sample.row(r));
    return finite;
}

Level level_among(const Matrix& rows, std::size_t input, double value) {
    double below = 0;
    for (std::size_t r = 0; r < rows.rows(); ++r)
        below += rows(r, input) == static_cast<float>(value) ? 0.5 : rows(r, input) < value ? 1 : 0;
    const double quantile = rows.empty() ? 0.5 : below / static_cast<double>(rows.rows());
    constexpr std::array edges = {0.12, 0.37, 0.63, 0.88};
    return static_cast<Level>(std::ranges::lower_bound(edges, quantile) - edges.begin());
}

/// The parameters of one rule, in the inputs' units.
Rule read_rule(const Network& network, std::size_t index, const Calibration& calibration) {
    const std::size_t inputs = network.inputs();
    const TskLayout layout(std::get<TskShape>(network.shape()), inputs, network.outputs());
    const Scaling& scaling = network.scaling();
    const auto centres = network.parameters().subspan(index * inputs);
    Rule rule;
    for (std::size_t d = 0; d < inputs; ++d)
        rule.terms.push_back({scaling.mean[d] + static_cast<double>(scaling.scale[d]) * centres[d],
                              scaling.scale[d] * std::exp(centres[layout.log_widths + d])});
    for (std::size_t k = 0; k < network.outputs(); ++k) {
        const auto weights =
            network.parameters().subspan(layout.consequents + affine_size(inputs, index * network.outputs() + k));
        Consequent consequent{calibration(weights[inputs])};
        for (std::size_t d = 0; d < inputs; ++d) {
            consequent.at_centre += calibration.slope * weights[d] * centres[d];
            consequent.slopes.push_back(calibration.slope * weights[d] / scaling.scale[d]);
        }
        rule.consequents.push_back(std::move(consequent));
    }
    return rule;
}

/// Firing when all rules have the same membership in each input for which ignored(input) holds.
template <class Ignored>
Matrix firing_ignoring(const Network& network, const Matrix& rows, Ignored ignored) {
    const auto& shape = std::get<TskShape>(network.shape());
    const TskLayout layout(shape, network.inputs(), network.outputs());
    std::vector<float> parameters(network.parameters().begin(), network.parameters().end());
    for (std::size_t i = 0; i < layout.consequents; ++i)
        if (ignored(i % network.inputs())) parameters[i] = 0;
    return Network(shape, network.scaling(), network.outputs(), std::move(parameters)).firing(rows);
}

/// The mean of value(row) under one rule's firing.
template <class Value>
double fired_mean(const Matrix& firing, std::size_t rule, Value value) {
    double sum = 0;
    double weight = 0;
    for (std::size_t r = 0; r < firing.rows(); ++r) {
        sum += firing(r, rule) * value(r);
        weight += firing(r, rule);
    }
    return weight > 0 ? sum / weight : 0;
}

double moved_firing(const Matrix& firing, const Matrix& other, std::size_t rule) {
    double moved = 0;
    double total = 0;
    for (std::size_t r = 0; r < firing.rows(); ++r) {
        moved += std::abs(firing(r, rule) - other(r, rule));
        total += firing(r, rule) + other(r, rule);
    }
    return total > 0 ? moved / total : 0;
}

}  // namespace

double Term::membership(double value) const { return std::exp(-std::pow((value - centre) / width, 2) / 2); }

double Rule::log_odds(std::span<const float> row, std::size_t output) const {
    double sum = consequents[output].at_centre;
    for (std::size_t d = 0; d < terms.size(); ++d) sum += consequents[output].slopes[d] * (row[d] - terms[d].centre);
    return sum;
}

std::vector<Rule> describe_rules(const Network& network, const Matrix& rows, const Calibration& calibration) {
    if (!network.is_tsk()) return {};
    const Matrix sample = finite_sample(rows);
    const Matrix firing = network.firing(sample);
    const Matrix outputs = network.predict(sample);

    std::vector<Rule> rules(firing.columns());
    for (std::size_t index = 0; index < rules.size(); ++index) {
        rules[index] = read_rule(network, index, calibration);
        for (std::size_t k = 0; k < network.outputs(); ++k)
            rules[index].consequents[k].mean_probability =
                fired_mean(firing, index, [&](std::size_t r) { return probability(calibration(outputs(r, k))); });
    }
    for (const std::size_t index : governing_rules(network, sample))
        rules[index].share += 1 / static_cast<double>(sample.rows());

    const Matrix even = firing_ignoring(network, sample, [](std::size_t) { return true; });
    for (std::size_t d = 0; d < network.inputs(); ++d) {
        const Matrix without = firing_ignoring(network, sample, [d](std::size_t input) { return input == d; });
        const Matrix alone = firing_ignoring(network, sample, [d](std::size_t input) { return input != d; });
        for (std::size_t index = 0; index < rules.size(); ++index) {
            Term& term = rules[index].terms[d];
            term.level = level_among(sample, d, term.centre);
            const double got_right = moved_firing(firing, even, index) - moved_firing(firing, alone, index);
            term.relevance = (moved_firing(firing, without, index) + std::max(got_right, 0.0)) / 2;
            const double mean = fired_mean(firing, index, [&](std::size_t r) { return sample(r, d); });
            const double spread =
                std::sqrt(fired_mean(firing, index, [&](std::size_t r) { return std::pow(sample(r, d) - mean, 2); }));
            for (Consequent& consequent : rules[index].consequents)
                consequent.effects.push_back(consequent.slopes[d] * spread);
        }
    }
    return rules;
}

std::vector<Rule> describe_rules(const Classifier& classifier, const Matrix& rows) {
    if (!classifier.network()) return {};
    return describe_rules(*classifier.network(), rows, classifier.calibration());
}

std::vector<std::size_t> governing_rules(const Network& network, const Matrix& rows) {
    const Matrix firing = network.firing(rows);
    std::vector<std::size_t> rules(rows.rows());
    for (std::size_t r = 0; r < rows.rows(); ++r)
        rules[r] = std::ranges::max_element(firing.row(r)) - firing.row(r).begin();
    return rules;
}

}  // namespace verdet::ml
