#include "core/advice/adviser_file.h"

#include <nlohmann/json.hpp>

#include <QResource>

#include "core/common/version.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "core/formats/text/delimited.h"
#include "core/ml/errors.h"
#include "core/table/text.h"

// nlohmann finds each conversion in its type's namespace.
namespace verdet::ml {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InputDiagnosis, influence, mean_influence, loss_increase, loss_increase_error,
                                   constant, redundant)
}

namespace verdet::demix {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, mean, error)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Premises, gain_variance, near_deg)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, best_aic, regret)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PaperDiagnoses, target_separation, angles, elevations)
}  // namespace verdet::demix

namespace verdet {
namespace {

constexpr std::string_view adviser_format = "verdet-demix-advisers";
constexpr int adviser_format_version = 2;

demix::AdviserSet advisers_from_json(const nlohmann::json& json) {
    demix::AdviserSet set{.examples = json.at("examples"),
                          .seed = json.at("seed"),
                          .outcomes = json.at("outcomes"),
                          .diagnoses = json.at("diagnoses")};
    // Version 1 knew only ideal stations, and left every choice to its networks.
    const auto premises = json.at("format_version") == 1 ? demix::Premises{.gain_variance = 0, .near_deg = 0}
                                                         : json.at("premises").get<demix::Premises>();
    for (std::size_t i = 0; i < demix::policy_count; ++i) {
        const nlohmann::json& policy = json.at("policies").at(std::string(demix::policy_keys[i]));
        set.mean_regret[i] = policy.at("regret");
        if (i >= demix::network_count) continue;
        set.advisers.emplace_back(static_cast<demix::Policy>(i), ml::Network::from_json(policy.at("network")),
                                  premises);
        for (const nlohmann::json& point : policy.at("losses"))
            set.histories[i].push_back({point.at(0), point.at(1), point.at(2)});
    }
    return set;
}

demix::AdviserSet parse_advisers(std::string_view text, const std::filesystem::path& origin) {
    using Kind = formats::FormatError::Kind;
    const auto refusal = [&](const QString& cause) {
        return formats::FormatError(Kind::malformed, origin, cause, Text::tr("Make one with verdet-cli demix train."));
    };
    const auto damaged = [&](const std::exception& error) {
        return refusal(Text::tr("The model is damaged (%1).").arg(formats::excerpt(error.what())));
    };
    const auto json = nlohmann::json::parse(text, nullptr, false);
    if (!json.contains("format") || json["format"] != adviser_format)
        throw refusal(Text::tr("This is not a model for demixing advice."));
    try {
        if (const int found = json.at("format_version"); found > adviser_format_version) {
            throw formats::FormatError(
                Kind::newer_version, origin,
                Text::tr("The model has format version %1, and this Verdet reads up to version %2.")
                    .arg(found)
                    .arg(adviser_format_version),
                Text::tr("Use a newer Verdet, or train the model again."));
        }
        return advisers_from_json(json);
    } catch (const nlohmann::json::exception& error) {
        throw damaged(error);
    } catch (const ml::BadModel& error) {
        throw damaged(error);
    }
}

nlohmann::ordered_json regret_report(std::size_t observations,
                                     const std::array<demix::Estimate, demix::policy_count>& regrets,
                                     const demix::PaperDiagnoses& diagnoses) {
    nlohmann::ordered_json report{{"observations", observations}};
    for (std::size_t i = 0; i < demix::policy_count; ++i) {
        const std::string key(demix::policy_keys[i]);
        report["mean_regret"][key] = regrets[i].mean;
        report["standard_error"][key] = regrets[i].error;
    }
    report["paper_conclusions"] = {
        {"target_separation_is_redundant", diagnoses.target_separation_is_redundant()},
        {"azimuth_matches_elevation", diagnoses.azimuth_matches_elevation()},
        {"separation_matters_least", diagnoses.separation_matters_least()},
        {"elevation_matters_less_if_never_set", diagnoses.elevation_matters_less_if_never_set()}};
    report["influence"] = {{"target_separation", diagnoses.target_separation.mean_influence},
                           {"elevation", diagnoses.influence(demix::Angle::elevation)},
                           {"azimuth", diagnoses.influence(demix::Angle::azimuth)},
                           {"separation", diagnoses.influence(demix::Angle::separation)}};
    for (std::size_t k = 0; k < demix::outlier_count; ++k)
        report["influence"]["elevation_of"][std::string(demix::outliers()[k].name)] =
            diagnoses.elevations[k].mean_influence;
    return report;
}

}  // namespace

const demix::AdviserSet& shipped_advisers() {
    static const demix::AdviserSet set =
        parse_advisers(QResource(":/models/demix.json").uncompressedData().toStdString(), "demix.json");
    return set;
}

demix::AdviserSet load_advisers(const std::filesystem::path& path) {
    return parse_advisers(formats::read_text(path), path);
}

void save_advisers(const std::filesystem::path& path, const demix::AdviserSet& set) {
    nlohmann::json json{{"format", adviser_format},
                        {"format_version", adviser_format_version},
                        {"verdet_version", version()},
                        {"examples", set.examples},
                        {"seed", set.seed},
                        {"premises", set[demix::Policy::tsk].premises()},
                        {"outcomes", set.outcomes},
                        {"diagnoses", set.diagnoses}};
    for (std::size_t i = 0; i < demix::policy_count; ++i) {
        nlohmann::json& policy = json["policies"][std::string(demix::policy_keys[i])];
        policy["regret"] = set.mean_regret[i];
        if (i >= demix::network_count) continue;
        policy["network"] = set.advisers[i].network().to_json();
        policy["losses"] = nlohmann::json::array();
        for (const ml::LossPoint& point : set.histories[i])
            policy["losses"].push_back({point.step, point.training, point.held_out});
    }
    formats::write_file(path, json.dump() + '\n');
}

nlohmann::ordered_json training_report(const demix::AdviserSet& set) {
    return regret_report(set.examples, set.mean_regret, set.diagnoses);
}

nlohmann::ordered_json evaluation_report(const demix::AdviserSet& set, std::span<const demix::Example> examples) {
    auto report = regret_report(examples.size(), demix::mean_regrets(demix::evaluate(set.advisers, examples)),
                                demix::diagnose(set[demix::Policy::paper_tsk], examples));
    if (const auto floor = demix::regret_floor(examples))
        report["floor"] = {{"low", floor->low}, {"high", floor->high}};
    return report;
}

}  // namespace verdet
