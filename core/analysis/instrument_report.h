#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/analysis/open_survey.h"

namespace verdet {

/// A survey's telescope, and how many of its sources are complex once that is allowed for.
struct InstrumentReport {
    std::shared_ptr<const FirstPass> pass;
    double complex_share = undefined, complex_share_error = undefined;  ///< Of the detections.

    /// The share is that of greatest likelihood, from up to 8,192 sources. It does not depend on any threshold.
    explicit InstrumentReport(const OpenSurvey& open, const Control& control = {});

    /// What `verdet-cli instrument` prints, and `--instrument` reads.
    nlohmann::ordered_json to_json() const;
};

}  // namespace verdet
