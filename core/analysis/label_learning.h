#pragma once

#include "core/analysis/open_survey.h"
#include "core/models/label_training.h"

namespace verdet {

struct LabelLearning : LabelTraining {
    struct Suggestion {
        std::uint32_t source = 0;
        std::string name;
        double snr = 0, departure = 0, p_before = 0, p_after = 0;
    };

    std::size_t left_out = 0;  ///< Labels of `unsure` or `bad`, and those on sources that have no probability.
    std::vector<Suggestion> suggestions;  ///< Unlabelled sources whose labels would teach it most, best first.
};

/// Starts from the built-in model, whichever the survey uses. `origin` names the labels' file, or is empty.
/// Nothing if no label can be used. Throws Cancelled.
std::optional<LabelLearning> learn_from_labels(OpenSurvey open, const RecordsByRow& labels, const std::string& origin,
                                               const Control& control = {});

}  // namespace verdet
