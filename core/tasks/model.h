#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string_view>

#include "core/learn/classifier.h"
#include "core/learn/metrics.h"
#include "core/tasks/recipe.h"

namespace verdet::tasks {

/// How a classifier did on the held-out half, calling p > 0.5 complex.
struct Scores {
    learn::Confusion confusion;
    double roc_area = undefined;
    double calibration_error = undefined;  ///< Expected, over ten bins of probability.
    double log_loss = undefined;
};

/// The better of the paper's two classifiers.
inline constexpr learn::Kind paper_default_kind = learn::Kind::xgb;

struct FeatureRange {
    float low = 0;
    float high = 0;
};

/// Four trained classifiers and how they were made. Immutable, thread-safe and cheap to copy.
class Model {
public:
    static constexpr int format_version = 1;

    /// Everything but the classifiers.
    struct Summary {
        Recipe recipe;
        std::vector<FeatureRange> ranges;                    ///< Of each feature, over the training examples.
        std::array<Scores, learn::all_kinds.size()> scores;  ///< In the order of learn::all_kinds.
        learn::Kind default_kind = learn::Kind::lr;
    };

    /// `classifiers` are in the order of learn::all_kinds.
    Model(Summary summary, std::vector<learn::Classifier> classifiers);

    /// The default model, which is compiled into the program.
    static Model evidence();

    /// These check everything and throw formats::FormatError. `origin` names the text in messages.
    static Model load(const std::filesystem::path& path);
    static Model from_text(std::string_view json, const std::filesystem::path& origin);
    std::string to_text() const;
    void save(const std::filesystem::path& path, std::span<const std::filesystem::path> inputs = {}) const;

    const Summary& summary() const;
    const Recipe& recipe() const { return summary().recipe; }
    faraday::FeatureSet features() const { return recipe().features; }
    learn::Kind default_kind() const { return summary().default_kind; }
    const Scores& scores(learn::Kind kind) const { return summary().scores[static_cast<std::size_t>(kind)]; }
    const learn::Classifier& classifier(learn::Kind kind) const;

    Model with_default(learn::Kind kind) const;

    /// Whether each feature is within, or close to, its training range.
    bool covers(std::span<const float> features) const;

    /// Whether both are copies of one model.
    bool operator==(const Model&) const = default;

private:
    struct State;
    explicit Model(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

}  // namespace verdet::tasks
