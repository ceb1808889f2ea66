#include "widgets/demix/regret_plots.h"

#include <numeric>

#include "core/table/numbers.h"
#include "widgets/demix/names.h"

namespace verdet::widgets {
namespace {

struct RankedBar {
    QString name;
    double length = 0;
    QString note;
    bool picked = false;
};

/// Level bars with the shortest at the top, each with its note at its end.
void draw_ranked_bars(Plot& plot, std::vector<RankedBar> bars, const QString& picked_name) {
    std::ranges::stable_sort(bars, std::greater(), &RankedBar::length);
    plot.clear();
    QStringList names;
    std::array<std::vector<double>, 2> places;
    std::array<std::vector<double>, 2> lengths;
    for (const RankedBar& bar : bars) {
        places[bar.picked ? 1 : 0].push_back(names.size());
        lengths[bar.picked ? 1 : 0].push_back(bar.length);
        plot.add_text(bar.note, QPointF(bar.length, names.size()), bar.picked ? Ink::text : Ink::muted,
                      Qt::AlignRight | Qt::AlignVCenter);
        names << bar.name;
    }
    plot.add_bars({}, places[0], lengths[0], 0.7, {.ink = Ink::masked, .opacity = 0.6}, Qt::Horizontal);
    plot.add_bars(picked_name, places[1], lengths[1], 0.7, {.ink = Ink::accent}, Qt::Horizontal);
    plot.set_categories(plot.yAxis, names);
    plot.set_home_x({0, 1.25 * bars.front().length});
    plot.set_home_y({-0.6, names.size() - 0.4});
    plot.draw();
}

}  // namespace

SubsetPlot::SubsetPlot(QWidget* parent) : Plot(tr("AIC of every subset"), parent) {
    set_labels(tr("AIC, averaged over simulations of this moment (lower is better)"), {});
}

void SubsetPlot::set_message(const QString& message) {
    clear();
    set_placeholder(message);
    draw();
}

void SubsetPlot::set_scores(const demix::Scores& scores, demix::Subset advised) {
    std::vector<RankedBar> bars;
    bars.reserve(demix::subset_count);
    for (demix::Subset subset = 0; subset < demix::subset_count; ++subset) {
        bars.push_back({subset_name(subset), scores.aic[subset],
                        subset == scores.best() ? tr("best") : '+' + format_fixed(scores.regret(subset), 0),
                        subset == advised});
    }
    draw_ranked_bars(*this, std::move(bars), tr("Advised"));
}

MeanRegretPlot::MeanRegretPlot(QWidget* parent) : Plot(tr("Mean regret"), parent) {
    set_labels(tr("AIC above the exhaustive search's, on held-out observations"), {});
}

void MeanRegretPlot::set_regrets(const demix::AdviserSet& set, demix::Policy chosen) {
    std::vector<RankedBar> bars;
    for (std::size_t i = 0; i < demix::policy_count; ++i) {
        const auto policy = static_cast<demix::Policy>(i);
        const auto [mean, error] = set.mean_regret[i];
        bars.push_back({policy_name(policy), mean, format_with_error(mean, error), policy == chosen});
    }
    draw_ranked_bars(*this, std::move(bars), tr("In use"));
}

RewardPlot::RewardPlot(QWidget* parent) : Plot(tr("Reward"), parent) {
    set_labels(tr("Held-out observations, by the search's reward"), tr("−AIC"));
}

void RewardPlot::set_outcomes(std::span<const demix::Outcome> outcomes, demix::Policy tsk, demix::Policy mlp) {
    std::vector<demix::Outcome> sorted(outcomes.begin(), outcomes.end());
    std::ranges::sort(sorted, std::greater(), &demix::Outcome::best_aic);
    std::vector<double> places(sorted.size());
    std::iota(places.begin(), places.end(), 1);
    const auto rewards = [&](std::optional<demix::Policy> policy) {
        std::vector<double> values;
        values.reserve(sorted.size());
        for (const auto& [best_aic, regret] : sorted)
            values.push_back(-best_aic - (policy ? regret[index_of(*policy)] : 0));
        return values;
    };
    clear();
    add_line(tr("Search"), places, rewards({}), {.ink = Ink::muted, .width = 1});
    add_points(policy_name(tsk), places, rewards(tsk), {.ink = series_ink(0)});
    add_points(policy_name(mlp), places, rewards(mlp),
               {.ink = series_ink(1), .shape = QCPScatterStyle::ssCross, .size = 5});
    draw();
}

}  // namespace verdet::widgets
