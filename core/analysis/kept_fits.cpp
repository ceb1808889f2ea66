#include "core/analysis/kept_fits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/analysis/fit_request.h"
#include "core/models/settings_json.h"

namespace verdet {
namespace {

/// Defaults are left out, so that a new setting does not outdate old fits.
std::string settings_for_fits(const OpenSurvey& open) {
    const nlohmann::json defaults = settings_to_json({}), chosen = settings_to_json(open.setup().method.settings);
    auto changed = nlohmann::json::object();
    for (const auto& item : chosen.items()) {
        if (!defaults.contains(item.key()) || defaults[item.key()] != item.value()) changed[item.key()] = item.value();
    }
    if (!open.inputs().subtract_rm.empty()) changed["subtract_rm"] = open.inputs().subtract_rm;
    return changed.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string fit_conditions(const std::string& settings, const std::vector<std::uint32_t>& mask) {
    return fmt::format("{}{}", settings, fmt::join(mask, ","));
}

}  // namespace

std::shared_ptr<const formats::KeptFit> to_keep(const OpenSurvey& open, const SourceFits& fitted,
                                                const faraday::QuFit& fit, const faraday::QuRequest& request) {
    auto kept = std::make_shared<formats::KeptFit>(summary_of(fit, fitted.fractional));
    kept->request = to_text(request);
    kept->conditions = fit_conditions(settings_for_fits(open), open.mask(fitted.source));
    return kept;
}

FitOfSource kept_fits(const OpenSurvey& open) {
    return [records = std::make_shared<const RecordsByRow>(open.ledger().own.records),
            settings = settings_for_fits(open)](std::size_t source) {
        const formats::Annotation& annotation = records->annotation(source);
        const bool holds = annotation.fit && annotation.fit->conditions == fit_conditions(settings, annotation.mask);
        return holds ? annotation.fit.get() : nullptr;
    };
}

std::optional<faraday::QuFit> fit_to_show(const OpenSurvey& open, std::uint32_t source, const Control& control) {
    faraday::QuRequest request;
    if (const formats::KeptFit* kept = kept_fits(open)(source)) {
        request = qu_request_from(kept->request);
        request.models = {qu_model_from(kept->model)};
        request.search = false;
    }
    const SourceFits fitted = fit_source(open, source, request, control);
    return fitted.fits.empty() ? std::nullopt : std::optional(fitted.fits.front());
}

bool has_kept_fits(const OpenSurvey& open) {
    const RecordsByRow& records = open.ledger().own.records;
    return std::ranges::any_of(records.rows(),
                               [&](std::uint32_t row) { return records.annotation(row).fit != nullptr; });
}

}  // namespace verdet
