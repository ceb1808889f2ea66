// The JSON of logistic regressions, networks and classifiers.
#include "core/ml/classifier.h"
#include "core/ml/json_fields.h"
#include "core/ml/tsk.h"

namespace verdet::ml {
namespace {

constexpr Limits stored_weight = {-1e6, 1e6};

NetworkShape shape_field(const Json& json) {
    auto hidden = numbers_field<std::size_t>(json, "hidden", 0, 8, {1, 1024});
    const std::string& type = text_field(json, "type");
    if (type == "mlp") return MlpShape{std::move(hidden)};
    require(type == "tsk", "type");
    return TskShape{.rules = number_field<std::size_t>(json, "rules", {1, 256}),
                    .geometric_mean = flag_field(json, "geometric_mean"),
                    .layer_norm = flag_field(json, "layer_norm"),
                    .hidden = std::move(hidden),
                    .centre_repulsion = number_field(json, "centre_repulsion", {.low = 0}),
                    .width_penalty = number_field(json, "width_penalty", {.low = 0}),
                    .anchoring = number_field(json, "anchoring", {.low = 0})};
}

Json shape_json(const MlpShape& shape) { return {{"type", "mlp"}, {"hidden", shape.hidden}}; }

Json shape_json(const TskShape& shape) {
    return {{"type", "tsk"},
            {"rules", shape.rules},
            {"geometric_mean", shape.geometric_mean},
            {"layer_norm", shape.layer_norm},
            {"hidden", shape.hidden},
            {"centre_repulsion", shape.centre_repulsion},
            {"width_penalty", shape.width_penalty},
            {"anchoring", shape.anchoring}};
}

Classifier uncalibrated_classifier(const Json& json) {
    const std::optional<Kind> kind = kind_named(text_field(json, "kind"));
    require(kind.has_value(), "kind");
    const Json& model = field(json, "model");
    if (kind == Kind::lr) return Classifier(Logistic::from_json(model));
    if (kind == Kind::xgb) return Classifier(Forest::from_json(model));
    Network network = Network::from_json(model);
    require(network.is_tsk() == (kind == Kind::tsk), "kind");
    require(network.outputs() == 1, "outputs");
    require(network.inputs() <= max_shapley_players, "mean");
    Matrix background = matrix_field(json, "background", network.inputs(), 256);
    return {std::move(network), std::move(background)};
}

}  // namespace

Logistic Logistic::from_json(const Json& json) {
    const std::string& penalty = text_field(json, "penalty");
    require(penalty == "l1" || penalty == "l2", "penalty");
    Logistic model{{penalty == "l1" ? Penalty::l1 : Penalty::l2, number_field(json, "c", {.low = 1e-30})},
                   scaling_field(json)};
    const std::size_t inputs = model.scaling.size();
    model.weights = numbers_field<double>(json, "weights", inputs, inputs, stored_weight);
    model.weight_errors = numbers_field<double>(json, "weight_errors", inputs, inputs, {.low = 0});
    model.intercept = number_field(json, "intercept", stored_weight);
    return model;
}

Json Logistic::to_json() const {
    return {{"penalty", settings.penalty == Penalty::l1 ? "l1" : "l2"},
            {"c", settings.c},
            {"scaling", scaling_json(scaling)},
            {"weights", weights},
            {"weight_errors", weight_errors},
            {"intercept", intercept}};
}

Network Network::from_json(const Json& json) {
    NetworkShape shape = shape_field(json);
    Scaling scaling = scaling_field(json);
    const auto outputs = number_field<std::size_t>(json, "outputs", {1, 1024});
    const std::size_t count = parameter_count(shape, scaling.size(), outputs);
    auto parameters = numbers_field<float>(json, "parameters", count, count, stored_weight);
    if (const auto* tsk = std::get_if<TskShape>(&shape)) {
        const TskLayout layout(*tsk, scaling.size(), outputs);
        for (std::size_t i = layout.log_widths; i < layout.consequents; ++i)
            require(parameters[i] >= min_log_width && parameters[i] <= max_log_width, "parameters");
    }
    return {std::move(shape), std::move(scaling), outputs, std::move(parameters)};
}

Json Network::to_json() const {
    Json json = std::visit([](const auto& shape) { return shape_json(shape); }, shape_);
    json["scaling"] = scaling_json(scaling_);
    json["outputs"] = outputs_;
    json["parameters"] = floats_json(parameters_);
    return json;
}

Classifier Classifier::from_json(const Json& json) {
    Classifier classifier = uncalibrated_classifier(json);
    const Json& calibration = field(json, "calibration");
    classifier.calibration_ = {number_field(calibration, "slope", stored_weight),
                               number_field(calibration, "offset", stored_weight)};
    return classifier;
}

Json Classifier::to_json() const {
    Json json = {{"kind", kind_name(kind())},
                 {"calibration", {{"slope", calibration_.slope}, {"offset", calibration_.offset}}}};
    json["model"] = std::visit([](const auto& model) { return model.to_json(); }, *model_);
    if (network()) json["background"] = matrix_json(*background_);
    return json;
}

}  // namespace verdet::ml
