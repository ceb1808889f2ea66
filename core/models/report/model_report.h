#pragma once

#include "core/formats/survey.h"
#include "core/ml/diagnoses.h"
#include "core/ml/pca.h"
#include "core/ml/rules.h"
#include "core/models/report/trends.h"
#include "core/table/verdict.h"

namespace verdet {

struct ClassifierReport {
    std::vector<float> log_odds;  ///< For each of ModelReport::held_out.
    ml::Roc roc;
    ml::Reliability reliability;
    std::vector<SnrBin> by_snr;
    std::vector<ml::InputDiagnosis> inputs;
    std::vector<ml::Attribution> attributions;  ///< For each of ModelReport::explained.
};

/// A model, tried on simulated sources that it was not trained on.
struct ModelReport {
    static constexpr std::size_t default_sources = 20'000;

    explicit ModelReport(Model tried, std::size_t sources = default_sources, const Control& control = {});

    const ClassifierReport& of(ml::Kind kind) const { return classifiers[static_cast<std::size_t>(kind)]; }

    /// Calling a source complex as `thresholds` do, and simple otherwise.
    ml::Confusion confusion(ml::Kind kind, const Thresholds& thresholds) const;
    /// The first sources in one cell of that matrix, drawn again, with their truth as columns.
    formats::Survey confusion_cell(ml::Kind kind, const Thresholds& thresholds, bool is_complex, bool called_complex,
                                   std::size_t most, const Control& control = {}) const;

    Model model;
    Examples held_out;
    Examples usable;       ///< Those of them that a classifier is asked about.
    ml::Matrix explained;  ///< A few hundred rows of their features.
    ml::Pca pca;
    ml::Matrix projected;  ///< `usable` on the first two components.
    PairGrid pairs;
    std::vector<ml::Rule> rules;
    std::array<ClassifierReport, ml::all_kinds.size()> classifiers;
};

}  // namespace verdet
