#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string_view>

#include "core/ml/classifier.h"
#include "core/ml/metrics.h"
#include "core/models/recipe.h"
#include "core/table/result.h"

namespace verdet {

/// How a classifier did on the held-out half, calling p > 0.5 complex.
struct Scores {
    ml::Confusion confusion;
    double roc_area = undefined;
    double calibration_error = undefined;  ///< Expected, over ten bins of probability.
    double log_loss = undefined;
};

/// The better of the paper's two classifiers.
inline constexpr ml::Kind paper_default_kind = ml::Kind::xgb;

struct FeatureRange {
    float low = 0;
    float high = 0;
};

/// The labels that a model learnt from. They are whichever sources someone chose to vet, so no figure here describes
/// a survey.
struct LabelHistory {
    std::string start;   ///< The name of the model that it started from.
    std::string origin;  ///< The names of the files that the labels and their spectra came from.
    std::size_t simple = 0, complex = 0;
    std::size_t with_kind = 0, same_kind = 0;  ///< Those that name a kind, and those of them that the model's matches.
    bool moved = false;                        ///< If not, the classifiers are those of `start`.
    double agreement_before = 0, agreement_after = 0, slip_rate = 0;  ///< See ml::Adaptation.

    std::size_t count() const { return simple + complex; }
};

/// Four trained classifiers and how they were made. Immutable, thread-safe and cheap to copy.
class Model {
public:
    static constexpr int format_version = 1;

    /// Everything but the classifiers.
    struct Summary {
        Recipe recipe;
        std::vector<FeatureRange> ranges;                 ///< Of each feature, over the training examples.
        std::array<Scores, ml::all_kinds.size()> scores;  ///< In the order of ml::all_kinds.
        ml::Kind default_kind = ml::Kind::lr;
        std::optional<LabelHistory> labels;  ///< Empty for a model of the simulation alone.
    };

    /// `classifiers` are in the order of ml::all_kinds.
    Model(Summary summary, std::vector<ml::Classifier> classifiers);

    /// The default model, which is compiled into the program.
    static Model evidence();

    /// These check everything and throw formats::FormatError. `origin` names the text in messages.
    static Model load(const std::filesystem::path& path);
    static Model from_text(std::string_view json, const std::filesystem::path& origin);
    std::string to_text() const;
    void save(const std::filesystem::path& path) const;

    const Summary& summary() const;
    const Recipe& recipe() const { return summary().recipe; }
    faraday::FeatureSet features() const { return recipe().features; }
    ml::Kind default_kind() const { return summary().default_kind; }
    const Scores& scores(ml::Kind kind) const { return summary().scores[static_cast<std::size_t>(kind)]; }
    const ml::Classifier& classifier(ml::Kind kind) const;

    /// The same classifiers.
    Model with_summary(Summary changed) const;
    Model with_default(ml::Kind kind) const;

    /// As one of its classifiers judges the source. One without a probability stays without.
    Result rescored(Result result, ml::Kind kind) const;

    /// Whether each feature is within, or close to, its training range.
    bool covers(std::span<const float> features) const;

    /// Whether both are copies of one model.
    bool operator==(const Model&) const = default;

private:
    struct State;
    explicit Model(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

}  // namespace verdet
