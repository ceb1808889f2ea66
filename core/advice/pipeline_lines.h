#pragma once

#include <string>

#include "core/advice/patches.h"
#include "core/advice/plan.h"
#include "core/formats/output_file.h"

namespace verdet {

/// The patches that the user's sky model has for the outliers.
struct PipelineSkyModel {
    /// Throws formats::FormatError.
    explicit PipelineSkyModel(const std::filesystem::path& file);

    std::filesystem::path path;
    formats::Protection protection;
    demix::PerOutlier<OutlierPatches> patches;
    std::optional<formats::Dp3Fault> fault;
};

enum class AdviceFormat { json, dp3, linc };
inline constexpr std::array advice_format_keys{"json", "dp3", "linc"};

struct AdviceText {
    std::string lines;
    QStringList warnings;  ///< The advice's own, and those about its patches.
};

/// One line of JSON with the whole advice, the lines of a DP3 parset, or LINC's inputs as JSON. With no sky model, each
/// pipeline gets its usual one. Throws formats::FormatError rather than write a parset that DP3 would reject.
AdviceText advice_text(const DemixAdvice& advice, AdviceFormat format,
                       const std::optional<PipelineSkyModel>& sky_model);

}  // namespace verdet
