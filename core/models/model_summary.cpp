#include "core/models/model_summary.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "core/faraday/measurement.h"
#include "core/ml/errors.h"
#include "core/table/feature_info.h"

namespace verdet {
namespace {

using nlohmann::json;

void require_sound(bool sound, const char* key) {
    if (!sound) throw ml::BadModel(key);
}

const json& model_part(const json& object, const char* key) {
    require_sound(object.contains(key), key);
    return object[key];
}

template <class T>
T model_field(const json& object, const char* key) {
    const json& value = model_part(object, key);
    // The library would wrap a negative number, and cut a fraction short.
    if constexpr (std::is_same_v<T, std::uint64_t>) require_sound(value.is_number_unsigned(), key);
    try {
        return value.get<T>();
    } catch (const json::exception&) {
        throw ml::BadModel(key);
    }
}

template <class Lookup>
auto named_field(const json& object, const char* key, Lookup lookup) {
    const auto value = lookup(model_field<std::string>(object, key));
    require_sound(value.has_value(), key);
    return *value;
}

BandPtr band_from_json(const json& object) {
    if (object.is_null()) return nullptr;
    Band band{model_field<std::vector<double>>(object, "freq_hz"),
              model_field<std::vector<double>>(object, "width_hz")};
    const auto& freq = band.freq_hz;
    require_sound(freq.size() >= faraday::min_channels && freq.size() <= max_channels && std::ranges::is_sorted(freq) &&
                      freq.front() > 0 && freq.front() < freq.back(),
                  "freq_hz");
    require_sound(
        band.width_hz.empty() || (band.width_hz.size() == freq.size() && std::ranges::min(band.width_hz) >= 0),
        "width_hz");
    return std::make_shared<const Band>(std::move(band));
}

Recipe recipe_from_json(const json& object) {
    const json& window = model_part(object, "window");
    const auto half_width_rad_m2 = model_field<double>(window, "half_width_rad_m2");
    const auto samples = model_field<std::uint64_t>(window, "samples");
    require_sound(half_width_rad_m2 >= 0 && half_width_rad_m2 <= 1e7 && samples >= 3 && samples <= 10'001, "window");

    Recipe recipe{
        .name = model_field<std::string>(object, "name"),
        .features = named_field(object, "feature_set", feature_set_named),
        .simulation = {named_field(object, "population", population_named), band_from_json(model_part(object, "band")),
                       model_field<std::uint64_t>(object, "seed")},
        .window = {half_width_rad_m2, static_cast<int>(samples)},
        .examples = model_field<std::uint64_t>(object, "examples"),
        .tune = model_field<bool>(object, "tuned")};
    require_sound(!recipe.name.empty() && recipe.name.size() <= 200, "name");
    require_sound(recipe.examples >= 2 && recipe.examples <= max_examples, "examples");
    return recipe;
}

Scores scores_from_json(const json& object) {
    const auto count = [&](const char* key) { return model_field<std::uint64_t>(object, key); };
    const auto measure = [&](const char* key) -> double {
        return model_part(object, key).is_null() ? undefined : model_field<double>(object, key);
    };
    return {{count("true_negatives"), count("false_positives"), count("false_negatives"), count("true_positives")},
            measure("roc_area"),
            measure("calibration_error"),
            measure("log_loss")};
}

nlohmann::ordered_json scores_to_json(const Scores& scores) {
    const ml::Confusion& confusion = scores.confusion;
    return {{"accuracy", confusion.accuracy()},
            {"true_negatives", confusion.true_negatives},
            {"false_positives", confusion.false_positives},
            {"false_negatives", confusion.false_negatives},
            {"true_positives", confusion.true_positives},
            {"roc_area", scores.roc_area},
            {"calibration_error", scores.calibration_error},
            {"log_loss", scores.log_loss}};
}

LabelHistory history_from_json(const json& object) {
    const auto count = [&](const char* key) { return model_field<std::uint64_t>(object, key); };
    const auto share = [&](const char* key) {
        const auto value = model_field<double>(object, key);
        require_sound(value >= 0 && value <= 1, key);
        return value;
    };
    return {model_field<std::string>(object, "started_from"),
            model_field<std::string>(object, "origin"),
            count("simple"),
            count("complex"),
            count("with_kind"),
            count("same_kind"),
            model_field<bool>(object, "moved"),
            share("agreement_before"),
            share("agreement_after"),
            share("slip_rate")};
}

}  // namespace

nlohmann::ordered_json history_to_json(const LabelHistory& history) {
    return {{"started_from", history.start},
            {"origin", history.origin},
            {"simple", history.simple},
            {"complex", history.complex},
            {"with_kind", history.with_kind},
            {"same_kind", history.same_kind},
            {"moved", history.moved},
            {"agreement_before", history.agreement_before},
            {"agreement_after", history.agreement_after},
            {"slip_rate", history.slip_rate}};
}

nlohmann::ordered_json summary_to_json(const Model::Summary& summary) {
    using nlohmann::ordered_json;
    const Recipe& recipe = summary.recipe;
    ordered_json features;
    const auto infos = features_of(recipe.features);
    for (std::size_t k = 0; k < infos.size(); ++k) {
        features.push_back({{"name", infos[k].name}, {"low", summary.ranges[k].low}, {"high", summary.ranges[k].high}});
    }
    ordered_json scores;
    for (const ml::Kind kind : ml::all_kinds) {
        scores[std::string(ml::kind_name(kind))] = scores_to_json(summary.scores[static_cast<std::size_t>(kind)]);
    }
    ordered_json band;
    if (const BandPtr& channels = recipe.simulation.band) {
        const bool has_widths =
            std::ranges::all_of(channels->width_hz, [](double hz) { return std::isfinite(hz) && hz >= 0; });
        band = {{"freq_hz", channels->freq_hz}, {"width_hz", has_widths ? channels->width_hz : std::vector<double>()}};
    }
    ordered_json object{
        {"name", recipe.name},
        {"feature_set", name_of(recipe.features)},
        {"population", name_of(recipe.simulation.population)},
        {"seed", recipe.simulation.seed},
        {"examples", recipe.examples},
        {"tuned", recipe.tune},
        {"default_classifier", ml::kind_name(summary.default_kind)},
        {"window", {{"half_width_rad_m2", recipe.window.half_width_rad_m2}, {"samples", recipe.window.samples}}},
        {"features", features},
        {"scores", scores},
        {"band", band}};
    if (summary.labels) object["labels"] = history_to_json(*summary.labels);
    return object;
}

Model::Summary summary_from_json(const json& object) {
    Model::Summary summary{recipe_from_json(object)};
    summary.default_kind = named_field(object, "default_classifier", ml::kind_named);
    if (object.contains("labels")) summary.labels = history_from_json(object["labels"]);

    const auto infos = features_of(summary.recipe.features);
    const json& features = model_part(object, "features");
    require_sound(features.is_array() && features.size() == infos.size(), "features");
    for (std::size_t k = 0; k < infos.size(); ++k) {
        const FeatureRange range{model_field<float>(features[k], "low"), model_field<float>(features[k], "high")};
        require_sound(model_field<std::string>(features[k], "name") == infos[k].name && range.low <= range.high &&
                          std::isfinite(range.high - range.low),
                      "features");
        summary.ranges.push_back(range);
    }
    for (const ml::Kind kind : ml::all_kinds) {
        const std::string key(ml::kind_name(kind));
        summary.scores[static_cast<std::size_t>(kind)] =
            scores_from_json(model_part(model_part(object, "scores"), key.c_str()));
    }
    return summary;
}

}  // namespace verdet
