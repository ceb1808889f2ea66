#include "widgets/model/rule_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <numeric>

#include "core/table/numbers.h"

namespace verdet::widgets {
namespace {

struct RuleText {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::RuleList)
};

/// The indices of the largest weights: at most three, and none under `least` or under 40% of the largest.
std::vector<std::size_t> leading_inputs(const std::vector<double>& weights, double least) {
    std::vector<std::size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t input) { return std::abs(weights[input]); });
    order.resize(std::min<std::size_t>(order.size(), 3));
    const double cut = std::max(least, 0.4 * std::abs(weights[order.front()]));
    std::erase_if(order, [&](std::size_t input) { return std::abs(weights[input]) < cut; });
    return order;
}

QString condition_text(const ml::Term& term, const InputInfo& input) {
    const QString range = input.range_text(term.centre - term.width, term.centre + term.width);
    if (!input.when_low.isEmpty())
        return QString("%1 (%2)").arg(input.physical(term.centre) > input.telling ? input.when_high : input.when_low,
                                      range);
    const std::array sentences{RuleText::tr("%1 is very low (%2)"), RuleText::tr("%1 is low (%2)"),
                               RuleText::tr("%1 is middling (%2)"), RuleText::tr("%1 is high (%2)"),
                               RuleText::tr("%1 is very high (%2)")};
    return sentences[static_cast<std::size_t>(term.level)].arg(input.label, range);
}

QString conclusion_text(const ml::Consequent& consequent, const std::vector<InputInfo>& inputs,
                        const QString& outcome) {
    // Where a rule is all but certain, its slopes change nothing that anyone would notice.
    const double p = consequent.mean_probability;
    QStringList rising;
    QStringList falling;
    for (const std::size_t input : leading_inputs(consequent.effects, 0.02 / (p * (1 - p)))) {
        (consequent.effects[input] > 0 ? rising : falling) << inputs[input].label;
    }
    const QString mean = format_probability(p);
    const QString up = QLocale().createSeparatedList(rising);
    const QString down = QLocale().createSeparatedList(falling);
    if (up.isEmpty() && down.isEmpty()) return RuleText::tr("%1 averages %2").arg(outcome, mean);
    if (down.isEmpty()) return RuleText::tr("%1 averages %2, and rises with %3").arg(outcome, mean, up);
    if (up.isEmpty()) return RuleText::tr("%1 averages %2, and falls with %3").arg(outcome, mean, down);
    return RuleText::tr("%1 averages %2; it rises with %3, and falls with %4").arg(outcome, mean, up, down);
}

QString details_text(const ml::Rule& rule, const ml::Consequent& consequent, const std::vector<InputInfo>& inputs) {
    QStringList lines{RuleText::tr("At its centre this rule gives a log-odds of %1. Below are each input's membership, "
                                   "to 1σ, and what a typical rise in it adds.")
                          .arg(format_fixed(consequent.at_centre, 1))};
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        const ml::Term& term = rule.terms[input];
        lines << RuleText::tr("%1: %2; adds %3")
                     .arg(inputs[input].label,
                          inputs[input].range_text(term.centre - term.width, term.centre + term.width),
                          format_fixed(consequent.effects[input], 1));
    }
    return lines.join('\n');
}

}  // namespace

RuleWords rule_words(const ml::Rule& rule, const std::vector<InputInfo>& inputs, const QString& outcome,
                     std::size_t output) {
    const ml::Consequent& consequent = rule.consequents[output];
    RuleWords words{{}, conclusion_text(consequent, inputs, outcome), details_text(rule, consequent, inputs)};
    std::vector<double> relevances(rule.terms.size());
    std::ranges::transform(rule.terms, relevances.begin(), &ml::Term::relevance);
    for (const std::size_t input : leading_inputs(relevances, 0)) {
        words.conditions << condition_text(rule.terms[input], inputs[input]);
    }
    return words;
}

}  // namespace verdet::widgets
