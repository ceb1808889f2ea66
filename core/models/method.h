#pragma once

#include <optional>

#include "core/common/control.h"
#include "core/formats/output_file.h"
#include "core/models/model.h"

namespace verdet {

/// What `--model` names: one model, or the paper's model for whichever band a source has.
class ModelChoice {
public:
    /// The default, `evidence`.
    ModelChoice() = default;
    explicit ModelChoice(Model model) : name_(model.recipe().name), model_(std::move(model)) {}
    static ModelChoice paper();
    /// "evidence", "paper" or the path of a file. Throws formats::FormatError.
    static ModelChoice named(const std::string& name_or_path);

    const std::string& name() const { return name_; }
    faraday::FeatureSet features() const;
    /// The file that named() read, if any. Copies of the choice protect it.
    const std::filesystem::path& path() const { return path_; }
    bool depends_on_band() const { return paper_; }
    /// Null for `evidence` and `paper`, which their names describe in full.
    const Model* custom() const { return model_ ? &*model_ : nullptr; }

    /// Immediate, except that `paper` trains for some seconds on first meeting a band, and keeps the result in the
    /// user's cache folder. Bands that are nearly alike share a model. One that is too small to measure gets
    /// `evidence`.
    Model for_band(const BandPtr& band, const Control& control = {}) const;

    bool operator==(const ModelChoice& other) const { return paper_ == other.paper_ && model_ == other.model_; }

private:
    std::string name_ = "evidence";
    std::filesystem::path path_;
    formats::Protection protection_;
    bool paper_ = false;
    std::optional<Model> model_;
};

/// How sources are measured and scored.
struct Method {
    ModelChoice model;
    std::optional<ml::Kind> classifier;  ///< The model's default when absent.
    faraday::Settings settings;          ///< The model adds its window: see Recipe::applied_to().

    ml::Kind kind_in(const Model& chosen) const { return classifier.value_or(chosen.default_kind()); }
    /// The classifier that decides, which is the same for every band.
    ml::Kind kind() const;
    /// `settings` with what the model needs, apart from a window that depends on the band.
    faraday::Settings applied_settings() const { return model.for_band(nullptr).recipe().applied_to(settings); }
    /// Two methods with the same key give every source the same Measurement.
    std::string measuring_key() const;
};

}  // namespace verdet
