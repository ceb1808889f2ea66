#include "core/formats/project/kept_fit.h"

#include <nlohmann/json.hpp>

namespace verdet::formats {
namespace {

using FitPart = KeptFit::Component;

constexpr std::array fit_texts{std::pair{"request", &KeptFit::request}, std::pair{"conditions", &KeptFit::conditions},
                               std::pair{"model", &KeptFit::model}, std::pair{"warnings", &KeptFit::warnings}};
constexpr std::array fit_numbers{std::pair{"reduced_chi2", &KeptFit::reduced_chi2},
                                 std::pair{"log_evidence", &KeptFit::log_evidence},
                                 std::pair{"probability", &KeptFit::probability}};
constexpr std::array component_numbers{
    std::pair{"rm", &FitPart::depth_rad_m2},       std::pair{"rm_err", &FitPart::depth_error_rad_m2},
    std::pair{"rm_width", &FitPart::width_rad_m2}, std::pair{"rm_width_err", &FitPart::width_error_rad_m2},
    std::pair{"amplitude", &FitPart::amplitude},   std::pair{"amplitude_err", &FitPart::amplitude_error},
    std::pair{"angle", &FitPart::angle_deg},       std::pair{"angle_err", &FitPart::angle_error_deg}};

double number_or_undefined(const nlohmann::json& json) { return json.is_null() ? undefined : json.get<double>(); }

}  // namespace

std::string to_text(const KeptFit& fit) {
    nlohmann::json json{{"fractional", fit.fractional}};
    for (const auto& [key, member] : fit_texts) json[key] = fit.*member;
    for (const auto& [key, member] : fit_numbers) json[key] = fit.*member;
    for (const FitPart& component : fit.components) {
        nlohmann::json& entry = json["components"].emplace_back();
        entry["kind"] = component.kind;
        for (const auto& [key, member] : component_numbers) entry[key] = component.*member;
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::shared_ptr<const KeptFit> kept_fit_from(const std::string& text) {
    try {
        const auto json = nlohmann::json::parse(text);
        KeptFit fit{.fractional = json.at("fractional").get<bool>()};
        for (const auto& [key, member] : fit_texts) fit.*member = json.at(key).get<std::string>();
        for (const auto& [key, member] : fit_numbers) fit.*member = number_or_undefined(json.at(key));
        for (const nlohmann::json& entry : json.at("components")) {
            FitPart& component = fit.components.emplace_back(FitPart{entry.at("kind").get<std::string>()});
            for (const auto& [key, member] : component_numbers) component.*member = number_or_undefined(entry.at(key));
        }
        return fit.components.empty() ? nullptr : std::make_shared<KeptFit>(std::move(fit));
    } catch (const nlohmann::json::exception&) {
        return nullptr;
    }
}

}  // namespace verdet::formats
