#include "core/analysis/setup.h"

#include <nlohmann/json.hpp>

#include <QDir>
#include <set>

#include "core/faraday/field/peaks.h"
#include "core/formats/project/project_error.h"
#include "core/models/settings_json.h"
#include "core/models/simulate.h"

namespace verdet {
namespace {

using formats::ProjectInput;
using InputRole = ProjectInput::Role;

QByteArray json_bytes(const nlohmann::json& json) {
    return QByteArray::fromStdString(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

QString absolute_name(const std::filesystem::path& path) {
    return QDir::cleanPath(QFileInfo(formats::to_qstring(path)).absoluteFilePath());
}

/// The columns of the files in one input, by what follows the input's path in theirs.
QByteArray options_within(const QString& input, const Inputs& inputs) {
    const formats::ReadOptions& options = inputs.options;
    nlohmann::json json = nlohmann::json::object();
    if (inputs.join_bands) json["join"] = true;
    if (!inputs.subtract_rm.empty()) json["subtract_rm"] = inputs.subtract_rm;
    if (!options.columns.empty()) json["columns"] = formats::format_roles(options.columns);
    for (const auto& [path, roles] : options.columns_by_file) {
        const QString file = absolute_name(path);
        if (file != input && !file.startsWith(input + '/')) continue;
        json["columns_by_file"][file.sliced(input.size()).toStdString()] = formats::format_roles(roles);
    }
    return json_bytes(json);
}

/// Runs `read`, and words its complaints about stored values as damage to the project.
template <typename Read>
auto from_project(const QString& project, const Read& read) {
    const auto damaged = [&](const std::exception& error) {
        return formats::ProjectError(
            formats::ProjectError::Cause::damaged,
            QCoreApplication::translate("Setup", "The settings in the project %1 are damaged: %2")
                .arg(project, QString::fromUtf8(error.what())));
    };
    try {
        return read();
    } catch (const nlohmann::json::exception& error) {
        throw damaged(error);
    } catch (const std::invalid_argument& error) {
        throw damaged(error);
    }
}

/// Marks a list of frequencies that nobody chose. It is stored so that a change in it is noticed.
constexpr const char* found_beside = R"({"found":true})";

constexpr std::array<std::string_view, 3> join_words{"name_then_position", "name", "position"};

}  // namespace

formats::Survey Inputs::open(const Control& control) const {
    if (in_memory) return *in_memory;
    if (paths.empty()) return demo_survey();
    formats::ReadOptions with_finder = options;
    with_finder.find_peaks = faraday::find_peaks;
    return formats::Survey::open(paths, with_finder, control);
}

bool Inputs::extends(const Inputs& other) const {
    const std::set<std::filesystem::path> own(paths.begin(), paths.end());
    return !other.paths.empty() &&
           std::ranges::all_of(other.paths, [&](const auto& path) { return own.contains(path); });
}

std::vector<ProjectInput> describe(const Inputs& inputs, const Control& control,
                                   std::span<const std::filesystem::path> lists_beside) {
    std::vector<ProjectInput> described;
    const auto add = [&](InputRole role, const std::filesystem::path& path) {
        if (path.empty()) return;
        const QString name = absolute_name(path);
        described.push_back({role, name, options_within(name, inputs), formats::fingerprint_of(name, control)});
    };
    for (const std::filesystem::path& path : inputs.paths) add(InputRole::spectra, path);
    add(InputRole::positions, inputs.options.positions);
    add(InputRole::frequencies, inputs.options.frequencies);
    for (const std::filesystem::path& list : lists_beside) {
        add(InputRole::frequencies, list);
        described.back().options = found_beside;
    }
    add(InputRole::catalogue, inputs.catalogue);
    return described;
}

Inputs inputs_of(std::span<const ProjectInput> stored, const QString& project) {
    return from_project(project, [&] {
        Inputs inputs;
        for (const ProjectInput& input : stored) {
            const std::filesystem::path path = formats::to_path(input.path);
            if (input.role == InputRole::positions) inputs.options.positions = path;
            if (input.role == InputRole::frequencies && input.options != found_beside)
                inputs.options.frequencies = path;
            if (input.role == InputRole::catalogue) inputs.catalogue = path;
            if (input.role != InputRole::spectra) continue;
            inputs.paths.push_back(path);
            const auto json = nlohmann::json::parse(input.options.toStdString());
            inputs.join_bands = json.value("join", false);
            inputs.subtract_rm = json.value("subtract_rm", "");
            if (json.contains("columns"))
                inputs.options.columns = formats::parse_roles(json["columns"].get<std::string>());
            if (!json.contains("columns_by_file")) continue;
            for (const auto& [tail, roles] : json["columns_by_file"].get<std::map<std::string, std::string>>()) {
                inputs.options.columns_by_file[formats::to_path(input.path + QString::fromStdString(tail))] =
                    formats::parse_roles(roles);
            }
        }
        return inputs;
    });
}

StoredSettings stored_settings(const Setup& setup) {
    const Method& method = setup.method;
    const Model* custom = method.model.custom();
    return {{"measuring", json_bytes(settings_to_json(method.settings))},
            {"thresholds", json_bytes(thresholds_to_json(setup.thresholds))},
            {"model", QByteArray::fromStdString(custom ? custom->to_text() : method.model.name())},
            {"classifier", method.classifier ? QByteArrayView(ml::kind_name(*method.classifier)).toByteArray() : ""},
            {"join", json_bytes({{"by", join_words.at(static_cast<std::size_t>(setup.join.by))},
                                 {"radius_arcsec", setup.join.radius_arcsec}})},
            {"blind", json_bytes(setup.blind)}};
}

Setup setup_of(const StoredSettings& settings, const QString& project) {
    StoredSettings all = stored_settings({});
    for (const auto& [key, value] : settings) all[key] = value;
    const auto json = [&](const char* key) { return nlohmann::json::parse(all[key].toStdString()); };
    return from_project(project, [&] {
        Setup setup;
        setup.method.settings = settings_from_json(json("measuring"));
        setup.thresholds = thresholds_from_json(json("thresholds"));
        if (all["model"] == "paper") {
            setup.method.model = ModelChoice::paper();
        } else if (all["model"] != "evidence") {
            setup.method.model = ModelChoice(Model::from_text(all["model"].toStdString(), formats::to_path(project)));
        }
        setup.method.classifier = ml::kind_named(all["classifier"].toStdString());
        const auto* by = std::ranges::find(join_words, json("join").at("by").get<std::string>());
        if (by != join_words.end()) setup.join.by = static_cast<formats::JoinOptions::By>(by - join_words.begin());
        setup.join.radius_arcsec = json("join").at("radius_arcsec").get<double>();
        setup.blind = json("blind").get<bool>();
        return setup;
    });
}

InputState state_of(const ProjectInput& input, const Control& control) {
    if (!QFileInfo::exists(input.path)) return InputState::missing;
    const bool same = formats::fingerprint_of(input.path, control).content == input.fingerprint.content;
    return same ? InputState::same : InputState::changed;
}

void relink(std::vector<ProjectInput>& inputs, std::size_t index, const QString& path) {
    const QDir from = QFileInfo(inputs.at(index).path).absoluteDir();
    const QDir to = QFileInfo(path).absoluteDir();
    inputs[index].path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    for (ProjectInput& input : inputs) {
        const QString moved = QDir::cleanPath(to.filePath(from.relativeFilePath(input.path)));
        if (!QFileInfo::exists(input.path) && QFileInfo::exists(moved)) input.path = moved;
    }
}

}  // namespace verdet
