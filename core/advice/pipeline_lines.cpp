#include "core/advice/pipeline_lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include "core/formats/error.h"
#include "core/formats/lofar/sky_model.h"
#include "core/table/text.h"

namespace verdet {
namespace {

/// The best patch for an outlier: of exactly its name, else starting with its name, else nearest to it.
std::string patch_for(const demix::Outlier& outlier, const std::vector<formats::SkyPatch>& patches) {
    static const QRegularExpression separators("[ _-]");
    constexpr double farthest_deg = 0.25;
    const QString wanted = QString::fromUtf8(outlier.name);
    std::pair best{2, farthest_deg};
    std::string best_name;
    for (const formats::SkyPatch& patch : patches) {
        const QString name = QString::fromStdString(patch.name).remove(separators);
        const bool named = name.startsWith(wanted, Qt::CaseInsensitive);
        const double distance_deg =
            patch.ra_deg && patch.dec_deg
                ? angle_between_deg(icrs_vector(outlier.position), demix::icrs_vector({*patch.ra_deg, *patch.dec_deg}))
                : 180;
        const std::pair rank{!named ? 2 : name.size() == wanted.size() ? 0 : 1, distance_deg};
        if (rank < best) std::tie(best, best_name) = std::pair(rank, patch.name);
    }
    return best_name;
}

/// A parset has quotes but no escapes, so some text cannot be written in one.
std::optional<std::string> parset_value(const std::string& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./+-]+\z)");
    static const QRegularExpression impossible(R"(["\\\p{Cc}])");
    const QString value = QString::fromStdString(text);
    if (value.contains(impossible)) return std::nullopt;
    return value.contains(plain) ? text : '"' + text + '"';
}

std::string dp3_lines(demix::Subset selected, const PatchNames& patches) {
    std::vector<std::string> names = patches.of(selected);
    for (std::string& name : names) name = parset_value(name).value();
    std::string lines = "steps=[demix]\ndemix.type=demixer\n";
    if (!patches.sky_model.empty())
        lines += "demix.skymodel=" + parset_value(patches.sky_model.string()).value() + '\n';
    return lines + fmt::format("demix.subtractsources=[{}]\n", fmt::join(names, ","));
}

nlohmann::ordered_json linc_inputs(demix::Subset selected, const PatchNames& patches) {
    const std::vector<std::string> names = patches.of(selected);
    return {{"demix", !names.empty()}, {"demix_sources", names}};
}

/// Four decimals are finer than both the geometry and the probabilities.
double rounded_for_json(double value) { return std::round(value * 1e4) / 1e4; }

nlohmann::ordered_json timeline_json(const demix::Timeline& timeline) {
    auto list = nlohmann::ordered_json::array();
    for (const auto& [unix_time_s, advice] : timeline.snapshots) {
        nlohmann::ordered_json entry{{"time", utc_text(unix_time_s).toStdString()},
                                     {"target_elevation_deg", rounded_for_json(advice.geometry.target().elevation_deg)},
                                     {"selected", demix::outlier_names(advice.selected())}};
        for (std::size_t k = 0; k < demix::outlier_count; ++k) {
            const std::string name(demix::outliers()[k].name);
            entry["probability"][name] = rounded_for_json(advice.probability[k]);
            entry["elevation_deg"][name] = rounded_for_json(advice.geometry.bearings[k].elevation_deg);
        }
        list.push_back(std::move(entry));
    }
    return list;
}

nlohmann::ordered_json advice_json(const DemixAdvice& advice, const PatchNames& patches) {
    const demix::Timeline& timeline = advice.timeline;
    const demix::Geometry& start = timeline.snapshots.front().advice.geometry;
    nlohmann::ordered_json json{{"selected", demix::outlier_names(timeline.selected())}};
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        json["outliers"][std::string(demix::outliers()[k].name)] = {
            {"probability", rounded_for_json(timeline.probability[k])},
            {"azimuth_deg", rounded_for_json(start.bearings[k].azimuth_deg)},
            {"elevation_deg", rounded_for_json(start.bearings[k].elevation_deg)},
            {"separation_deg", rounded_for_json(start.bearings[k].separation_deg)},
            {"advised_share", rounded_for_json(timeline.advised_share[k])},
            {"patch", patches.names[k].empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(patches.names[k])}};
    }
    const ObservingPlan& plan = advice.plan;
    json["target"] = {{"ra_deg", plan.target.ra_deg},
                      {"dec_deg", plan.target.dec_deg},
                      {"azimuth_deg", rounded_for_json(start.target().azimuth_deg)},
                      {"elevation_deg", rounded_for_json(start.target().elevation_deg)}};
    if (!plan.target_name.isEmpty()) json["target"]["name"] = plan.target_name.toStdString();
    json["start_time"] = utc_text(plan.start_unix_s).toStdString();
    json["duration_s"] = rounded_for_json(plan.duration_s);
    json["freq_mhz"] = rounded_for_json((plan.lowest_hz + plan.highest_hz) / 2e6);
    json["adviser"] = demix::policy_keys[index_of(advice.policy)];
    json["timeline"] = timeline_json(timeline);
    return json;
}

}  // namespace

PatchNames::PatchNames() {
    for (std::size_t k = 0; k < demix::outlier_count; ++k) names[k] = demix::outliers()[k].name;
}

PatchNames::PatchNames(const std::filesystem::path& sky_model_path) : sky_model(sky_model_path), protection(sky_model) {
    const std::vector<formats::SkyPatch> patches = formats::read_sky_patches(sky_model);
    const auto check = [&](const std::string& text) {
        if (parset_value(text)) return;
        throw formats::FormatError(formats::FormatError::Kind::malformed, sky_model,
                                   Text::tr("The name %1 cannot be written in a parset.").arg(formats::excerpt(text)),
                                   Text::tr("Rename it without double quotes, backslashes or control characters."));
    };
    check(sky_model.string());
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        names[k] = patch_for(demix::outliers()[k], patches);
        check(names[k]);
    }
    if (of(demix::subset_count - 1).empty()) {
        throw formats::FormatError(formats::FormatError::Kind::malformed, sky_model,
                                   Text::tr("It has no patch for CasA, CygA, TauA, VirA or HerA."),
                                   Text::tr("Give the sky model of the outliers, not that of the target field."));
    }
}

std::vector<std::string> PatchNames::of(demix::Subset subset) const {
    std::vector<std::string> found;
    for (std::size_t k = 0; k < demix::outlier_count; ++k)
        if (demix::holds(subset, k) && !names[k].empty()) found.push_back(names[k]);
    return found;
}

QStringList PatchNames::warnings(demix::Subset subset) const {
    QStringList messages;
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        if (!demix::holds(subset, k)) continue;
        const QString name = QString::fromUtf8(demix::outliers()[k].name);
        if (names[k].empty()) {
            messages << Text::tr(
                            "%1 is advised, but the sky model has no patch for it, so the pipeline's lines leave "
                            "it out.")
                            .arg(name);
        } else if (sky_model.empty() && name == QLatin1String("HerA")) {
            messages << Text::tr("%1 is advised, but common sky models have no patch for it. Check that yours does.")
                            .arg(name);
        }
    }
    return messages;
}

std::string advice_text(const DemixAdvice& advice, AdviceFormat format, const PatchNames& patches) {
    const demix::Subset selected = advice.timeline.selected();
    if (format == AdviceFormat::dp3) return dp3_lines(selected, patches);
    const auto json = format == AdviceFormat::linc ? linc_inputs(selected, patches) : advice_json(advice, patches);
    return json.dump() + '\n';
}

}  // namespace verdet
