#include "core/models/settings_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/models/instrument_json.h"
#include "core/table/text.h"

namespace verdet {
namespace {

void require_setting(bool sound, const QString& message) {
    if (!sound) throw std::invalid_argument(message.toStdString());
}

QString unreadable_setting(const char* key) { return Text::tr("The setting “%1” cannot be understood.").arg(key); }

/// Leaves `target` alone when the key is absent or null.
template <class T>
void read_setting(const nlohmann::json& json, const char* key, T& target) {
    if (!json.contains(key) || json[key].is_null()) return;
    try {
        json[key].get_to(target);
    } catch (const nlohmann::json::exception&) {
        require_setting(false, unreadable_setting(key));
    }
}

bool is_within(double value, double low, double high) { return value >= low && value <= high; }

}  // namespace

nlohmann::json settings_to_json(const faraday::Settings& settings) {
    nlohmann::json json{{"as_given", settings.as_given},
                        {"weights", settings.weighting == faraday::Weighting::uniform ? "uniform" : "variance"},
                        {"phi_max", settings.phi_max_rad_m2},
                        {"phi_step", settings.phi_step_rad_m2},
                        {"clean_sigma", settings.clean_sigma},
                        {"exclude_depths", nullptr},
                        {"leakage", nullptr}};
    json["instrument"] = instruments_name(settings.instruments);
    if (json["instrument"] == "file") json["instrument_levels"] = instruments_to_json(*settings.instruments);
    if (settings.excluded) json["exclude_depths"] = {settings.excluded->low_rad_m2, settings.excluded->high_rad_m2};
    // Through a float's seven digits, so that 0.003 does not become 0.003000000026.
    if (!std::isnan(settings.leakage)) json["leakage"] = QString::number(settings.leakage, 'g', 7).toDouble();
    return json;
}

faraday::Settings settings_from_json(const nlohmann::json& json) {
    faraday::Settings settings;
    read_setting(json, "as_given", settings.as_given);
    read_setting(json, "phi_max", settings.phi_max_rad_m2);
    read_setting(json, "phi_step", settings.phi_step_rad_m2);
    read_setting(json, "clean_sigma", settings.clean_sigma);
    read_setting(json, "leakage", settings.leakage);

    std::string weights = "variance";
    read_setting(json, "weights", weights);
    require_setting(weights == "variance" || weights == "uniform", unreadable_setting("weights"));
    if (weights == "uniform") settings.weighting = faraday::Weighting::uniform;

    std::string instrument = "auto";
    read_setting(json, "instrument", instrument);
    if (json.contains("instrument_levels")) {
        settings.instruments = std::make_shared<faraday::Instruments>(instruments_from_json(json["instrument_levels"]));
    } else if (instrument != "auto") {
        const auto* found =
            std::ranges::find(faraday::all_telescopes, instrument, [](auto each) { return name_of(each); });
        require_setting(found != faraday::all_telescopes.end(), unreadable_setting("instrument"));
        settings.assume(instrument_of(*found));
    }

    std::vector<double> ends;
    read_setting(json, "exclude_depths", ends);
    require_setting(ends.empty() || ends.size() == 2, unreadable_setting("exclude_depths"));
    if (!ends.empty()) settings.excluded = faraday::DepthRange{ends[0], ends[1]};
    check(settings);
    return settings;
}

nlohmann::json thresholds_to_json(const Thresholds& thresholds) {
    return {{"complex_above", thresholds.complex_p},
            {"simple_below", thresholds.simple_p},
            {"detection_snr", thresholds.detection_snr},
            {"reliable_snr", thresholds.reliable_snr},
            {"prior", thresholds.prior}};
}

Thresholds thresholds_from_json(const nlohmann::json& json) {
    Thresholds thresholds;
    read_setting(json, "complex_above", thresholds.complex_p);
    read_setting(json, "simple_below", thresholds.simple_p);
    read_setting(json, "detection_snr", thresholds.detection_snr);
    read_setting(json, "reliable_snr", thresholds.reliable_snr);
    read_setting(json, "prior", thresholds.prior);
    check(thresholds);
    return thresholds;
}

void check(const faraday::Settings& settings) {
    constexpr double max_depth_rad_m2 = 1e9;
    require_setting(is_within(settings.phi_max_rad_m2, 0, max_depth_rad_m2) &&
                        is_within(settings.phi_step_rad_m2, 0, max_depth_rad_m2),
                    Text::tr("The largest depth and the depth step must lie between 0 and 10⁹ rad m⁻²."));
    if (settings.phi_max_rad_m2 > 0 && settings.phi_step_rad_m2 > 0) {
        const double samples = 2 * settings.phi_max_rad_m2 / settings.phi_step_rad_m2 + 1;
        require_setting(is_within(samples, 3, faraday::max_depth_samples),
                        Text::tr("The largest depth and the depth step must give from 3 to %1 samples.")
                            .arg(faraday::max_depth_samples));
    }
    require_setting(settings.clean_sigma > 0 && std::isfinite(settings.clean_sigma),
                    Text::tr("RM-CLEAN's cutoff must be a positive multiple of the noise."));
    require_setting(!settings.excluded || settings.excluded->low_rad_m2 <= settings.excluded->high_rad_m2,
                    Text::tr("The excluded depths must run from the lower to the higher."));
    require_setting(std::isnan(settings.leakage) || is_within(settings.leakage, 0, 1),
                    Text::tr("Leakage is a fraction of Stokes I, from 0 to 1."));
}

void check(const Thresholds& thresholds) {
    require_setting(
        is_within(thresholds.complex_p, 0, 1) && is_within(thresholds.simple_p, 0, thresholds.complex_p),
        Text::tr("The thresholds are probabilities, and that for simple cannot be above that for complex."));
    require_setting(thresholds.prior > 0 && thresholds.prior < 1,
                    Text::tr("The prior share of complex sources must be above 0 and below 1."));
    require_setting(thresholds.detection_snr >= 0 && thresholds.reliable_snr >= 0,
                    Text::tr("A limit on S/N cannot be negative."));
}

}  // namespace verdet
