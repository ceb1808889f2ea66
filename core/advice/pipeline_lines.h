#pragma once

#include <string>

#include "core/advice/plan.h"
#include "core/formats/output_file.h"

namespace verdet {

/// What a pipeline's sky model calls each outlier.
struct PatchNames {
    /// The outliers' own names, with no file.
    PatchNames();

    /// Finds each outlier by the start of a patch's name, or else by position. Throws formats::FormatError.
    explicit PatchNames(const std::filesystem::path& sky_model_path);

    std::filesystem::path sky_model;
    formats::Protection protection;
    demix::PerOutlier<std::string> names;  ///< Empty where the sky model has no such patch.

    /// The patches of a subset, less those that are missing.
    std::vector<std::string> of(demix::Subset subset) const;

    /// What the user should know about the patches of a subset.
    QStringList warnings(demix::Subset subset) const;
};

enum class AdviceFormat { json, dp3, linc };
inline constexpr std::array advice_format_keys{"json", "dp3", "linc"};

/// One line of JSON with the whole advice, the lines of a DP3 parset, or LINC's inputs as JSON.
std::string advice_text(const DemixAdvice& advice, AdviceFormat format, const PatchNames& patches = {});

}  // namespace verdet
