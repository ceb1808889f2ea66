#pragma once

#include "core/analysis/fit_table.h"
#include "core/analysis/source_fits.h"

namespace verdet {

/// One of a source's fits, as the project keeps it. `request` is what made them.
std::shared_ptr<const formats::KeptFit> to_keep(const OpenSurvey& open, const SourceFits& fitted,
                                                const faraday::QuFit& fit, const faraday::QuRequest& request);

/// The project's fits. One that was made with other settings or another mask does not count, until those return.
FitOfSource kept_fits(const OpenSurvey& open);
bool has_kept_fits(const OpenSurvey& open);

/// A source's kept fit, made again with its curves and draws. Without one, the best of RM-Tools' models.
std::optional<faraday::QuFit> fit_to_show(const OpenSurvey& open, std::uint32_t source, const Control& control = {});

}  // namespace verdet
