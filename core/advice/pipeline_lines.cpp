#include "core/advice/pipeline_lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include "core/formats/error.h"
#include "core/table/text.h"

namespace verdet {
namespace {

using PatchesByOutlier = demix::PerOutlier<OutlierPatches>;

/// The sky models that are assumed when none is given. Neither has HerA.
constexpr auto usual_dp3_sky_model = "A-Team_lowres.skymodel";
constexpr auto usual_linc_sky_model = "A-Team.skymodel";
constexpr auto linc_patch_suffix = "_Gaussian";

/// The simulator's solution interval, over one subband. DP3 needs a resolution that divides the channels evenly, which
/// a whole subband does however it was averaged.
constexpr auto dp3_resolution_lines = "demix.demixtimeresolution=10\ndemix.demixfreqresolution=195.3125kHz\n";

PatchesByOutlier usual_patches(AdviceFormat format) {
    PatchesByOutlier patches;
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        const std::string name(demix::outliers()[k].name);
        if (format == AdviceFormat::json || name != "HerA")
            patches[k].parts = {format == AdviceFormat::linc ? name + linc_patch_suffix : name};
    }
    return patches;
}

std::vector<std::string> patch_names(const PatchesByOutlier& patches, demix::Subset subset) {
    std::vector<std::string> names;
    for (std::size_t k = 0; k < demix::outlier_count; ++k)
        if (demix::holds(subset, k)) std::ranges::copy(patches[k].parts, std::back_inserter(names));
    return names;
}

QStringList patch_warnings(const PatchesByOutlier& patches, demix::Subset selected) {
    const auto listed = [](const std::vector<std::string>& names) {
        QStringList shown;
        for (const std::string& name : std::span(names).first(std::min(names.size(), most_outlier_parts)))
            shown << formats::excerpt(name);
        return shown.join(", ") + (names.size() > most_outlier_parts ? ", …" : "");
    };
    QStringList messages;
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        if (!demix::holds(selected, k)) continue;
        const QString name = QString::fromUtf8(demix::outliers()[k].name);
        const OutlierPatches& found = patches[k];
        if (found.parts.empty())
            messages
                << Text::tr(
                       "%1 is advised, but the sky model has no patch for it, so the pipeline's lines leave it out.")
                       .arg(name);
        if (found.parts.size() > 1)
            messages << Text::tr("%1 is split over the patches %2, which are all subtracted.")
                            .arg(name, listed(found.parts));
        if (!found.others.empty()) {
            messages << Text::tr("%1 is subtracted as %2. The sky model has more for it, which is left out: %3.")
                            .arg(name, listed(found.parts), listed(found.others));
        }
    }
    return messages;
}

/// A parset has quotes but no escapes, so some text cannot be written in one.
std::optional<std::string> parset_value(const std::string& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./+-]+\z)");
    static const QRegularExpression impossible(R"(["\\\p{Cc}])");
    const QString value = QString::fromStdString(text);
    if (value.contains(impossible)) return std::nullopt;
    return value.contains(plain) ? text : '"' + text + '"';
}

/// The first reason why DP3 could not demix these outliers with this sky model.
std::optional<formats::FormatError> dp3_refusal(const PipelineSkyModel& model, demix::Subset used) {
    std::optional<formats::Dp3Fault> fault = model.fault;
    for (std::size_t k = 0; k < demix::outlier_count && !fault; ++k)
        if (demix::holds(used, k)) fault = model.patches[k].fault;
    if (!fault) return std::nullopt;
    return formats::FormatError(formats::FormatError::Kind::malformed, model.path, fault->cause,
                                Text::tr("DP3 would reject this sky model, so correct it first."),
                                {.line = fault->line});
}

std::string dp3_lines(const std::string& sky_model, std::vector<std::string> subtracted,
                      const std::vector<std::string>& target) {
    for (std::string& name : subtracted) name = parset_value(name).value();
    std::string lines = fmt::format("steps=[demix]\ndemix.type=demixer\ndemix.skymodel={}\n{}",
                                    parset_value(sky_model).value(), dp3_resolution_lines);
    // With its model, a bright target cannot leak into the solutions for the others. DP3 takes only one patch for it.
    if (target.size() == 1 && !subtracted.empty())
        lines += "demix.targetsource=" + parset_value(target[0]).value() + '\n';
    return lines + fmt::format("demix.subtractsources=[{}]\n", fmt::join(subtracted, ","));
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

nlohmann::ordered_json advice_json(const DemixAdvice& advice, const PatchesByOutlier& patches) {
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
            {"is_target", demix::holds(start.aimed_at, k)},
            {"patch",
             patches[k].parts.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(patches[k].parts[0])},
            {"patches", patches[k].parts}};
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
    json["band_mhz"] = {rounded_for_json(plan.lowest_hz / 1e6), rounded_for_json(plan.highest_hz / 1e6)};
    json["adviser"] = demix::policy_keys[index_of(advice.policy)];
    json["timeline"] = timeline_json(timeline);
    return json;
}

}  // namespace

PipelineSkyModel::PipelineSkyModel(const std::filesystem::path& file) : path(file), protection(file) {
    const auto refuse = [&](const QString& cause, const QString& remedy) {
        throw formats::FormatError(formats::FormatError::Kind::malformed, path, cause, remedy);
    };
    const auto check = [&](const std::string& text) {
        if (parset_value(text)) return;
        refuse(Text::tr("The name %1 cannot be written in a parset.").arg(formats::excerpt(text)),
               Text::tr("Rename it without double quotes, backslashes or control characters."));
    };
    const formats::SkyModel model = formats::read_sky_model(path);
    fault = model.fault;
    check(path.string());
    for (std::size_t k = 0; k < demix::outlier_count; ++k) {
        patches[k] = find_patches(demix::outliers()[k], model);
        std::ranges::for_each(patches[k].parts, check);
        if (patches[k].parts.size() > most_outlier_parts) {
            refuse(Text::tr("%1 is spread over more than %2 patches.")
                       .arg(QString::fromUtf8(demix::outliers()[k].name))
                       .arg(most_outlier_parts),
                   Text::tr("Give a text sky model whose sources are grouped in patches."));
        }
    }
    if (patch_names(patches, demix::subset_count - 1).empty()) {
        refuse(Text::tr("It has no patch for CasA, CygA, TauA, VirA or HerA."),
               Text::tr("Give the sky model of the outliers, not that of the target field."));
    }
}

AdviceText advice_text(const DemixAdvice& advice, AdviceFormat format,
                       const std::optional<PipelineSkyModel>& sky_model) {
    const demix::Subset selected = advice.timeline.selected();
    const demix::Subset target = advice.timeline.snapshots.front().advice.geometry.aimed_at;
    const PatchesByOutlier patches = sky_model ? sky_model->patches : usual_patches(format);
    AdviceText text{.warnings = advice.warnings};
    if (sky_model) {
        if (const auto refusal = dp3_refusal(*sky_model, selected | target)) {
            if (format == AdviceFormat::dp3) throw formats::FormatError(*refusal);
            text.warnings << refusal->message();
        }
    } else if (format != AdviceFormat::json) {
        text.warnings << Text::tr("No sky model was given, so the lines are for %1.")
                             .arg(format == AdviceFormat::dp3 ? usual_dp3_sky_model : usual_linc_sky_model);
    }
    text.warnings << patch_warnings(patches, selected);

    const std::vector<std::string> names = patch_names(patches, selected);
    if (format == AdviceFormat::dp3) {
        text.lines =
            dp3_lines(sky_model ? sky_model->path.string() : usual_dp3_sky_model, names, patch_names(patches, target));
    } else if (format == AdviceFormat::linc) {
        text.lines = nlohmann::ordered_json{{"demix", !names.empty()}, {"demix_sources", names}}.dump() + '\n';
    } else {
        text.lines = advice_json(advice, patches).dump() + '\n';
    }
    return text;
}

}  // namespace verdet
