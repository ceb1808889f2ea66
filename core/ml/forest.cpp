#include "core/ml/forest.h"

#include "core/common/constants.h"
#include "core/ml/booster.h"
#include "core/ml/checks.h"
#include "core/ml/json_fields.h"
#include "core/ml/trees.h"

#include <numeric>

namespace verdet::ml {
namespace {

constexpr std::size_t forest_check_rows = 16;

constexpr std::array<std::pair<const char*, double ForestSettings::*>, 8> real_settings = {{
    {"learning_rate", &ForestSettings::learning_rate},
    {"gamma", &ForestSettings::gamma},
    {"min_child_weight", &ForestSettings::min_child_weight},
    {"subsample", &ForestSettings::subsample},
    {"colsample_bytree", &ForestSettings::colsample_bytree},
    {"scale_pos_weight", &ForestSettings::scale_pos_weight},
    {"reg_alpha", &ForestSettings::reg_alpha},
    {"reg_lambda", &ForestSettings::reg_lambda},
}};

/// XGBoost refuses infinities. The results for these rows are replaced by NaN afterwards.
Matrix with_finite_values(Matrix rows) {
    std::ranges::replace_if(rows.values(), [](float value) { return !std::isfinite(value); }, 0.0F);
    return rows;
}

}  // namespace

struct Forest::State {
    State(const ForestSettings& used, Trees grown, Matrix rows)
        : settings(used),
          trees(std::move(grown)),
          booster(trees.to_xgboost(), trees.gains.size()),
          check_rows(std::move(rows)) {}

    /// Whether this build of XGBoost predicts what the one that trained the trees did.
    bool reproduces(std::span<const float> log_odds) const {
        return std::ranges::equal(booster.margins(check_rows), log_odds,
                                  [](float now, float then) { return std::abs(now - then) < 1e-3F; });
    }

    ForestSettings settings;
    Trees trees;
    Booster booster;
    Matrix check_rows;
};

Forest Forest::train(const Matrix& rows, Labels labels, const ForestSettings& settings, std::uint64_t seed,
                     const Control& control, const LossWatcher& watch) {
    check_examples(rows, labels);
    if (settings.n_estimators < 1 || settings.max_depth < 1 || settings.max_depth > max_tree_depth)
        throw std::invalid_argument("an impossible number or depth of trees");
    Booster booster(rows, labels);
    for (const auto& [name, member] : real_settings) booster.set(name, Json(settings.*member).dump());
    booster.set("max_depth", std::to_string(settings.max_depth));
    if (settings.rising) {
        std::string signs = "(1";
        for (std::size_t input = 1; input < rows.columns(); ++input) signs += ",1";
        booster.set("monotone_constraints", signs + ")");
    }
    // XGBoost has one generator a thread, whose state would otherwise depend on what the thread did before.
    booster.set("seed", std::to_string(seed % 1000003 + 1));
    booster.set("seed_per_iteration", "1");
    for (int tree = 1; tree <= settings.n_estimators; ++tree) {
        booster.add_tree(tree - 1);
        if (watch && (tree % 4 == 0 || tree == settings.n_estimators))
            watch({tree, booster.training_loss(), undefined});
        control.report(static_cast<double>(tree) / settings.n_estimators);
    }
    auto state = std::make_shared<const State>(settings, Trees::from_xgboost(booster.json(), rows.columns()),
                                               rows.thinned(forest_check_rows));
    if (!state->reproduces(booster.margins(state->check_rows))) throw BadModel("check_log_odds");
    return Forest(std::move(state));
}

Forest Forest::from_json(const Json& json) {
    const Json& stored = field(json, "settings");
    ForestSettings settings{.n_estimators = number_field<int>(stored, "n_estimators", {1, 1e6}),
                            .max_depth = number_field<int>(stored, "max_depth", {1, max_tree_depth})};
    for (const auto& [name, member] : real_settings) settings.*member = number_field(stored, name, {.low = 0});
    Trees trees = Trees::from_json(json);
    Matrix rows = matrix_field(json, "check_rows", trees.gains.size(), forest_check_rows);
    const auto log_odds = numbers_field<float>(json, "check_log_odds", rows.rows(), rows.rows());
    auto state = std::make_shared<const State>(settings, std::move(trees), std::move(rows));
    require(state->reproduces(log_odds), "check_log_odds");
    return Forest(std::move(state));
}

Json Forest::to_json() const {
    Json json = state_->trees.to_json();
    json["settings"] = {{"n_estimators", settings().n_estimators}, {"max_depth", settings().max_depth}};
    for (const auto& [name, member] : real_settings) json["settings"][name] = settings().*member;
    json["check_rows"] = matrix_json(state_->check_rows);
    json["check_log_odds"] = floats_json(log_odds(state_->check_rows));
    return json;
}

const ForestSettings& Forest::settings() const { return state_->settings; }

std::size_t Forest::inputs() const { return state_->trees.gains.size(); }

std::vector<float> Forest::log_odds(const Matrix& rows) const {
    check_inputs(rows, inputs());
    std::vector<float> result = state_->booster.margins(with_finite_values(rows));
    for (std::size_t r = 0; r < rows.rows(); ++r)
        if (!all_finite(rows.row(r))) result[r] = undefined;
    return result;
}

std::vector<Attribution> Forest::explain(const Matrix& rows) const {
    check_inputs(rows, inputs());
    Matrix values = state_->booster.shap_values(with_finite_values(rows));
    std::vector<Attribution> result;
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        const auto row = values.row(r);
        if (!all_finite(rows.row(r))) std::ranges::fill(row, undefined);
        result.push_back({row.back(), {row.begin(), row.end() - 1}});
    }
    return result;
}

std::vector<double> Forest::importances() const {
    std::vector<double> shares = state_->trees.gains;
    const double total = std::reduce(shares.begin(), shares.end());
    if (total > 0)
        for (double& share : shares) share /= total;
    return shares;
}

}  // namespace verdet::ml
