#include "core/ml/trees.h"

#include "core/ml/json_fields.h"

namespace verdet::ml {
namespace {

constexpr std::size_t max_trees = 10000;
constexpr std::size_t max_tree_nodes = 1U << 20U;

Tree checked_tree(const Json& json, std::size_t inputs) {
    Tree tree;
    tree.input = numbers_field<int>(json, "input", 1, max_tree_nodes, {-1, static_cast<double>(inputs) - 1});
    const std::size_t nodes = tree.input.size();
    tree.value = numbers_field<float>(json, "value", nodes, nodes);
    tree.cover = numbers_field<float>(json, "cover", nodes, nodes, {.low = 1e-20});

    std::vector<int> depths = {0};
    for (std::size_t node = 0; node < nodes; ++node) {
        require(node < depths.size() && depths[node] <= max_tree_depth, "input");
        if (tree.input[node] < 0) continue;
        const std::size_t left = depths.size();
        require(left + 2 <= nodes, "input");
        require(std::abs(tree.cover[left] + tree.cover[left + 1] - tree.cover[node]) <= 1e-3F * tree.cover[node],
                "cover");
        depths.resize(left + 2, depths[node] + 1);
    }
    return tree;
}

Json xgboost_tree(const Tree& tree, std::size_t id, std::size_t inputs) {
    const std::size_t nodes = tree.input.size();
    const std::vector<int> zeros(nodes);
    std::vector<int> left(nodes, -1), right(nodes, -1), split = zeros;
    std::vector<int> parents = {std::numeric_limits<int>::max()};
    for (int node = 0; node < std::ssize(tree.input); ++node) {
        if (tree.input[node] < 0) continue;
        split[node] = tree.input[node];
        left[node] = static_cast<int>(parents.size());
        right[node] = left[node] + 1;
        parents.resize(parents.size() + 2, node);
    }
    Json json = {{"id", id},
                 {"left_children", left},
                 {"right_children", right},
                 {"parents", parents},
                 {"split_indices", split},
                 {"split_conditions", floats_json(tree.value)},
                 {"sum_hessian", floats_json(tree.cover)},
                 {"base_weights", std::vector<float>(nodes)},
                 {"loss_changes", std::vector<float>(nodes)},
                 {"default_left", zeros},
                 {"split_type", zeros},
                 {"tree_param",
                  {{"num_deleted", "0"},
                   {"num_feature", std::to_string(inputs)},
                   {"num_nodes", std::to_string(nodes)},
                   {"size_leaf_vector", "0"}}}};
    for (const char* key : {"categories", "categories_nodes", "categories_segments", "categories_sizes"})
        json[key] = Json::array();
    return json;
}

}  // namespace

Trees Trees::from_xgboost(std::string_view json, std::size_t inputs) {
    Trees result{.gains = std::vector<double>(inputs)};
    const Json booster = Json::parse(json);
    for (const Json& source : booster.at("learner").at("gradient_booster").at("model").at("trees")) {
        Tree& tree = result.trees.emplace_back();
        std::vector<int> queue = {0};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const auto of_node = [&, node = queue[next]](const char* key) -> const Json& {
                return source.at(key).at(node);
            };
            const bool leaf = of_node("left_children") == -1;
            tree.input.push_back(leaf ? -1 : of_node("split_indices").get<int>());
            tree.value.push_back(of_node("split_conditions"));
            // A tree that was offered no rows has no cover, and SHAP divides by it.
            tree.cover.push_back(std::max(of_node("sum_hessian").get<float>(), 1e-16F));
            if (leaf) continue;
            result.gains.at(tree.input.back()) += of_node("loss_changes").get<double>();
            queue.push_back(of_node("left_children"));
            queue.push_back(of_node("right_children"));
        }
    }
    return result;
}

std::string Trees::to_xgboost() const {
    Json json = Json::parse(R"({
        "version": [1, 7, 4],
        "learner": {
            "attributes": {}, "feature_names": [], "feature_types": [],
            "objective": {"name": "binary:logistic", "reg_loss_param": {"scale_pos_weight": "1"}},
            "learner_model_param": {"base_score": "5E-1", "boost_from_average": "0", "num_class": "0", "num_target": "1"},
            "gradient_booster": {
                "name": "gbtree",
                "model": {"gbtree_model_param": {"num_parallel_tree": "1", "size_leaf_vector": "0"}}}}})");
    json["learner"]["learner_model_param"]["num_feature"] = std::to_string(gains.size());
    Json& model = json["learner"]["gradient_booster"]["model"];
    model["gbtree_model_param"]["num_trees"] = std::to_string(trees.size());
    model["tree_info"] = std::vector<int>(trees.size());
    for (std::size_t id = 0; id < trees.size(); ++id)
        model["trees"].push_back(xgboost_tree(trees[id], id, gains.size()));
    return json.dump();
}

Trees Trees::from_json(const Json& json) {
    Trees result{.gains = numbers_field<double>(json, "gains", 1, max_inputs, {.low = 0})};
    for (const Json& tree : array_field(json, "trees", 1, max_trees))
        result.trees.push_back(checked_tree(tree, result.gains.size()));
    return result;
}

Json Trees::to_json() const {
    Json json = {{"gains", gains}};
    for (const Tree& tree : trees)
        json["trees"].push_back(
            {{"input", tree.input}, {"value", floats_json(tree.value)}, {"cover", floats_json(tree.cover)}});
    return json;
}

}  // namespace verdet::ml
