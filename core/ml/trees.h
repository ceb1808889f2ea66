#pragma once

#include "core/ml/matrix.h"

#include <nlohmann/json_fwd.hpp>

#include <string>

// XGBoost trusts the node indices in its files, and its format changes between releases. So trees are stored in a form
// that has no indices, and XGBoost is only ever given JSON that is written here.
namespace verdet::ml {

inline constexpr int max_tree_depth = 24;

/// Nodes in breadth-first order, which implies each split's two children.
struct Tree {
    std::vector<int> input;    ///< What a node splits on; −1 for a leaf.
    std::vector<float> value;  ///< A split's threshold, or a leaf's log-odds.
    std::vector<float> cover;  ///< The weight of the training rows that reached the node.
};

struct Trees {
    std::vector<Tree> trees;
    std::vector<double> gains;  ///< Summed over the splits on each input.

    /// From the JSON of a booster that was just trained.
    static Trees from_xgboost(std::string_view json, std::size_t inputs);
    std::string to_xgboost() const;

    /// Throws BadModel.
    static Trees from_json(const nlohmann::json& json);
    nlohmann::json to_json() const;
};

}  // namespace verdet::ml
