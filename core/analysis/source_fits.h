#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/analysis/open_survey.h"
#include "core/faraday/qu_fit/qu_fit.h"
#include "core/formats/project/kept_fit.h"

namespace verdet {

/// The QU fits of one source of a survey.
struct SourceFits {
    std::uint32_t source = 0;
    std::string name;
    faraday::Measurement measurement;
    bool fractional = false;
    std::vector<faraday::QuFit> fits;  ///< Best first.
};

/// With the survey's settings and the source's mask.
SourceFits fit_source(const OpenSurvey& open, std::uint32_t source, faraday::QuRequest request,
                      const Control& control = {});

/// Fits sources side by side, without keeping their draws, and gives them to `sink` in order, on the calling thread.
void fit_sources(const OpenSurvey& open, std::span<const std::uint32_t> sources, const faraday::QuRequest& request,
                 const std::function<void(const SourceFits&)>& sink, const Control& control = {});

/// "poor_fit" and "not_converged", where they apply, with semicolons between.
std::string warnings_of(const faraday::QuFit& fit);

/// What `verdet-cli fit` prints for one source.
nlohmann::ordered_json qu_fits_as_json(const SourceFits& fitted);

/// The summary of one of a source's fits, without its request and conditions.
formats::KeptFit summary_of(const faraday::QuFit& fit, bool fractional);

}  // namespace verdet
