#pragma once

#include "core/learn/diagnoses.h"
#include "core/learn/pca.h"
#include "core/learn/rules.h"
#include "core/tasks/model_report/trends.h"
#include "core/tasks/survey.h"
#include "core/tasks/verdict.h"

namespace verdet::tasks {

struct ClassifierReport {
    std::vector<float> log_odds;  ///< For each of ModelReport::held_out.
    learn::Roc roc;
    learn::Reliability reliability;
    std::vector<SnrBin> by_snr;
    std::vector<learn::InputDiagnosis> inputs;
    std::vector<learn::Attribution> attributions;  ///< For each of ModelReport::explained.
};

/// A model, tried on simulated sources that it was not trained on.
struct ModelReport {
    static constexpr std::size_t default_sources = 20'000;

    explicit ModelReport(Model tried, std::size_t sources = default_sources, const Control& control = {});

    const ClassifierReport& of(learn::Kind kind) const { return classifiers[static_cast<std::size_t>(kind)]; }

    /// Calling a source complex as `thresholds` do, and simple otherwise.
    learn::Confusion confusion(learn::Kind kind, const Thresholds& thresholds) const;
    /// The first sources in one cell of that matrix, drawn again, with their truth as columns.
    Survey confusion_cell(learn::Kind kind, const Thresholds& thresholds, bool is_complex, bool called_complex,
                          std::size_t most, const Control& control = {}) const;

    Model model;
    Examples held_out;
    Examples usable;          ///< Those of them that a classifier is asked about.
    learn::Matrix explained;  ///< A few hundred rows of their features.
    learn::Pca pca;
    learn::Matrix projected;  ///< `usable` on the first two components.
    PairGrid pairs;
    std::vector<learn::Rule> rules;
    std::array<ClassifierReport, learn::all_kinds.size()> classifiers;
};

}  // namespace verdet::tasks
