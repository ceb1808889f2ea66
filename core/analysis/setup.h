#pragma once

#include "core/analysis/shard.h"
#include "core/formats/catalogue.h"
#include "core/formats/project/project_file.h"
#include "core/formats/survey.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet {

/// The files that a survey is made from.
struct Inputs {
    std::vector<std::filesystem::path> paths;  ///< Files and folders; none for the demo survey.
    formats::ReadOptions options;
    std::filesystem::path catalogue;
    bool join_bands = false;
    std::string subtract_rm;                   ///< A number in rad m⁻², or the name of a column. Empty for none.
    std::optional<Shard> shard;                ///< The part to keep; never stored.
    std::optional<formats::Survey> in_memory;  ///< Spectra that take the place of the paths; never stored.

    formats::Survey open(const Control& control = {}) const;
    /// Whether `other` has files, and all of them are among these.
    bool extends(const Inputs& other) const;
};

/// The inputs as a project stores them, with their fingerprints as they are now.
std::vector<formats::ProjectInput> describe(const Inputs& inputs, const Control& control = {},
                                            std::span<const std::filesystem::path> lists_beside = {});

/// Throws formats::ProjectError, naming `project`.
Inputs inputs_of(std::span<const formats::ProjectInput> stored, const QString& project);

/// How a survey's sources are judged.
struct Setup {
    Method method;
    Thresholds thresholds;
    formats::JoinOptions join;
    bool blind = false;
};

using StoredSettings = std::map<std::string, QByteArray>;

/// A model from a file or from training is stored whole.
StoredSettings stored_settings(const Setup& setup);

/// Throws formats::ProjectError or formats::FormatError, naming `project`.
Setup setup_of(const StoredSettings& settings, const QString& project);

enum class InputState { same, changed, missing };
InputState state_of(const formats::ProjectInput& input, const Control& control = {});

/// Points an input at `path`. Other missing inputs follow it, where they are found to have moved in the same way.
void relink(std::vector<formats::ProjectInput>& inputs, std::size_t index, const QString& path);

}  // namespace verdet
