#include "core/models/model.h"

#include <QFile>
#include <QResource>
#include <nlohmann/json.hpp>

#include <mutex>

#include "core/common/version.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "core/ml/errors.h"
#include "core/models/model_summary.h"
#include "core/table/text.h"

namespace verdet {
namespace {

using formats::FormatError;

constexpr std::string_view model_format_name = "verdet-faraday-model";
constexpr qint64 max_model_bytes = qint64{64} << 20;
constexpr int max_model_depth = 32;

/// How far beyond a feature's training range, as a share of that range, still counts as inside.
constexpr float range_margin = 0.05F;

/// Files are JSON with a line for each key, and the classifiers last, under this prefix and their kind's name.
constexpr std::string_view classifier_prefix = "classifier_";

std::string classifier_key(ml::Kind kind) { return std::string(classifier_prefix).append(ml::kind_name(kind)); }

FormatError damaged_model(const std::filesystem::path& path, const QString& cause) {
    return {FormatError::Kind::malformed, path, cause, Text::tr("Make a model with “verdet-cli train”.")};
}

nlohmann::json parse_model(std::string_view text, const std::filesystem::path& origin) {
    const auto limit_depth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        if (depth > max_model_depth) throw damaged_model(origin, Text::tr("This is not a Verdet model."));
        return true;
    };
    nlohmann::json json = nlohmann::json::parse(text, limit_depth, false);
    if (json.is_discarded()) throw damaged_model(origin, Text::tr("The file is not JSON, or is cut short."));
    if (!json.is_object() || json["format"] != model_format_name || !json["format_version"].is_number_unsigned()) {
        throw damaged_model(origin, Text::tr("This is not a Verdet model of Faraday complexity."));
    }
    if (const auto found = json["format_version"].get<std::uint64_t>(); found > Model::format_version) {
        throw FormatError(
            FormatError::Kind::newer_version, origin,
            Text::tr("The model has format version %1, which is newer than the version %2 that Verdet %3 reads.")
                .arg(found)
                .arg(Model::format_version)
                .arg(version()),
            Text::tr("Update Verdet, or train the model again."));
    }
    return json;
}

}  // namespace

struct Model::State {
    Summary summary;
    /// The built-in model's text. A run needs one classifier, so each is parsed on first use.
    std::string_view built_in;
    mutable std::array<std::once_flag, ml::all_kinds.size()> parsed;
    mutable std::array<std::optional<ml::Classifier>, ml::all_kinds.size()> classifiers;
};

Model::Model(Summary summary, std::vector<ml::Classifier> classifiers) {
    auto state = std::make_shared<State>();
    state->summary = std::move(summary);
    for (std::size_t k = 0; k < state->classifiers.size(); ++k) state->classifiers[k] = std::move(classifiers.at(k));
    state_ = std::move(state);
}

Model Model::evidence() {
    static const Model model = [] {
        const QResource file(QStringLiteral(":/models/evidence.json"));
        auto state = std::make_shared<State>();
        state->built_in = {reinterpret_cast<const char*>(file.data()), static_cast<std::size_t>(file.size())};
        const std::size_t summary_end = state->built_in.find(",\n\"" + std::string(classifier_prefix));
        state->summary =
            summary_from_json(nlohmann::json::parse(std::string(state->built_in.substr(0, summary_end)) + '}'));
        return Model(std::shared_ptr<const State>(std::move(state)));
    }();
    return model;
}

const ml::Classifier& Model::classifier(ml::Kind kind) const {
    const auto index = static_cast<std::size_t>(kind);
    if (!state_->built_in.empty()) {
        std::call_once(state_->parsed[index], [&] {
            std::string_view line = state_->built_in.substr(state_->built_in.find("\n\"" + classifier_key(kind)) + 1);
            line = line.substr(0, line.find('\n'));
            line = line.substr(0, line.rfind('}') + 1).substr(line.find('{'));
            state_->classifiers[index] = ml::Classifier::from_json(nlohmann::json::parse(line));
        });
    }
    return *state_->classifiers[index];
}

Model Model::load(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FormatError(FormatError::Kind::unreadable, path,
                          Text::tr("The model could not be opened: %1.").arg(file.errorString()),
                          Text::tr("Give evidence, paper, or a file made by “verdet-cli train”."));
    }
    if (file.size() > max_model_bytes) {
        throw damaged_model(path, Text::tr("The file is over %1 MB, which no model is.").arg(max_model_bytes >> 20));
    }
    const QByteArray text = file.read(file.isSequential() ? max_model_bytes : file.size());
    return from_text({text.constData(), static_cast<std::size_t>(text.size())}, path);
}

Model Model::from_text(std::string_view text, const std::filesystem::path& origin) {
    nlohmann::json json = parse_model(text, origin);
    try {
        Summary summary = summary_from_json(json);
        std::vector<ml::Classifier> classifiers;
        for (const ml::Kind kind : ml::all_kinds) {
            const std::string key = classifier_key(kind);
            if (!json.contains(key)) throw ml::BadModel(key);
            const ml::Classifier& classifier = classifiers.emplace_back(ml::Classifier::from_json(json[key]));
            if (classifier.kind() != kind || classifier.inputs() != summary.ranges.size()) throw ml::BadModel(key);
        }
        return {std::move(summary), std::move(classifiers)};
    } catch (const ml::BadModel& error) {
        throw damaged_model(origin,
                            Text::tr("The model's “%1” is missing or damaged.").arg(formats::excerpt(error.what())));
    }
}

std::string Model::to_text() const {
    std::string text;
    const auto add_line = [&](const std::string& key, const auto& value) {
        text += (text.empty() ? "{\n\"" : ",\n\"") + key +
                "\": " + value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    add_line("format", nlohmann::json(model_format_name));
    add_line("format_version", nlohmann::json(format_version));
    add_line("verdet_version", nlohmann::json(version()));
    const nlohmann::ordered_json head = summary_to_json(summary());
    for (const auto& item : head.items()) add_line(item.key(), item.value());
    for (const ml::Kind kind : ml::all_kinds) add_line(classifier_key(kind), classifier(kind).to_json());
    return text + "\n}\n";
}

void Model::save(const std::filesystem::path& path) const { formats::write_file(path, to_text()); }

const Model::Summary& Model::summary() const { return state_->summary; }

Model Model::with_default(ml::Kind kind) const {
    Summary changed = summary();
    changed.default_kind = kind;
    return with_summary(std::move(changed));
}

Model Model::with_summary(Summary changed) const {
    std::vector<ml::Classifier> classifiers;
    classifiers.reserve(ml::all_kinds.size());
    for (const ml::Kind each : ml::all_kinds) classifiers.push_back(classifier(each));
    return {std::move(changed), std::move(classifiers)};
}

Result Model::rescored(Result result, ml::Kind kind) const {
    if (std::isfinite(result.log_odds))
        result.log_odds = classifier(kind).log_odds(result.measurement.features(features()));
    return result;
}

bool Model::covers(std::span<const float> features) const {
    for (std::size_t k = 0; k < features.size(); ++k) {
        const auto [low, high] = summary().ranges[k];
        const float margin = range_margin * (high - low);
        if (features[k] < low - margin || features[k] > high + margin) return false;
    }
    return true;
}

}  // namespace verdet
