#include "core/table/flags.h"

#include <cmath>

#include "core/table/text.h"

namespace verdet {
namespace {

template <faraday::Problem problem>
bool has_problem(const Result& result, const Thresholds& /*unused*/) {
    return !result.unreadable && result.measurement.problem == problem;
}

template <faraday::Flag flag>
bool has_flag(const Result& result, const Thresholds& /*unused*/) {
    return result.measurement.has(flag);
}

bool lacks_score(const Result& result, const Thresholds& thresholds) {
    return std::isnan(result.log_odds) && result.measurement.peak.snr >= thresholds.detection_snr;
}

bool is_faint(const Result& result, const Thresholds& thresholds) {
    const float snr = result.measurement.peak.snr;
    return snr >= thresholds.detection_snr && snr < thresholds.reliable_snr;
}

bool is_outside_training(const Result& result, const Thresholds& thresholds) {
    return result.outside_training && result.measurement.peak.snr >= thresholds.detection_snr;
}

// The reasons for `bad_data` come first.
constexpr auto flag_list = std::to_array<FlagInfo>({
    {"unreadable", QT_TRANSLATE_NOOP("Text", "The source's file failed while it was being read."),
     [](const Result& result, const Thresholds&) { return result.unreadable; }},
    {"no_usable_channels", QT_TRANSLATE_NOOP("Text", "Every channel is blank, flagged or masked."),
     has_problem<faraday::Problem::no_usable_channels>},
    {"too_few_channels", QT_TRANSLATE_NOOP("Text", "Fewer than four channels are usable."),
     has_problem<faraday::Problem::too_few_channels>},
    {"depth_grid_too_large",
     QT_TRANSLATE_NOOP(
         "Text",
         "The depth grid would be too large. Narrow its range, widen its step, or check the unit of frequency."),
     has_problem<faraday::Problem::depth_grid_too_large>},
    {"all_depths_excluded", QT_TRANSLATE_NOOP("Text", "The excluded depths cover the whole range that is searched."),
     has_problem<faraday::Problem::all_depths_excluded>},
    {"depth_step_too_coarse",
     QT_TRANSLATE_NOOP(
         "Text",
         "The depth step is over half the RMSF's width, so the peak could fall between samples. Choose a finer step."),
     has_problem<faraday::Problem::depth_step_too_coarse>},
    {"not_scored", QT_TRANSLATE_NOOP("Text", "A feature could not be computed, so there is no probability."),
     lacks_score},
    {"low_snr",
     QT_TRANSLATE_NOOP("Text", "The peak is detected, but so faint (by default, S/N under 8) that it may be noise."),
     is_faint},
    {"leakage",
     QT_TRANSLATE_NOOP("Text", "A component near depth 0 is faint enough to be Stokes I leaking into Q and U."),
     has_flag<faraday::Flag::leakage>},
    {"leakage_peak",
     QT_TRANSLATE_NOOP("Text",
                       "The peak may be leakage alone, so its RM may not be the source's. It is left out of rm_grid."),
     has_flag<faraday::Flag::leakage_peak>},
    {"surroundings_peak",
     QT_TRANSLATE_NOOP("Text",
                       "The peak may be a neighbour or diffuse emission, so its RM may not be the source's. It is left "
                       "out of rm_grid."),
     has_flag<faraday::Flag::surroundings_peak>},
    {"over_polarised",
     QT_TRANSLATE_NOOP("Text",
                       "The polarised flux is above Stokes I, which cannot be. Check the columns and their units."),
     has_flag<faraday::Flag::over_polarised>},
    {"unexplained_power",
     QT_TRANSLATE_NOOP("Text",
                       "No peak was found, yet Q and U exceed their error bars. The search may be too narrow: try a "
                       "larger depth, or check the errors."),
     has_flag<faraday::Flag::unexplained_power>},
    {"peak_at_edge",
     QT_TRANSLATE_NOOP("Text", "The peak is at the end of the depths that were searched, or beyond it."),
     has_flag<faraday::Flag::peak_at_edge>},
    {"bandwidth_depolarisation",
     QT_TRANSLATE_NOOP(
         "Text",
         "At this depth the widest channel loses over 1% of its polarisation, which can imitate a thick screen."),
     has_flag<faraday::Flag::bandwidth_depolarisation>},
    {"bad_stokes_i", QT_TRANSLATE_NOOP("Text", "Stokes I is negative or too faint to divide by, so it was not used."),
     has_flag<faraday::Flag::bad_stokes_i>},
    {"stokes_i_structure",
     QT_TRANSLATE_NOOP(
         "Text", "No smooth curve fits Stokes I, as in a burst or scintillation, so the screen follows its channels."),
     has_flag<faraday::Flag::stokes_i_structure>},
    {"no_stokes_i",
     QT_TRANSLATE_NOOP("Text", "The file has no Stokes I, so the spectral index was fitted along with the screen."),
     has_flag<faraday::Flag::no_stokes_i>},
    {"few_channels", QT_TRANSLATE_NOOP("Text", "Fewer than 20 channels are usable."),
     has_flag<faraday::Flag::few_channels>},
    {"outliers_masked", QT_TRANSLATE_NOOP("Text", "Channels far from a smooth spectrum were left out."),
     has_flag<faraday::Flag::outliers_masked>},
    {"noise_rescaled",
     QT_TRANSLATE_NOOP("Text", "The error bars disagree with the scatter of the data, which was used instead."),
     has_flag<faraday::Flag::noise_rescaled>},
    {"noise_estimated",
     QT_TRANSLATE_NOOP("Text", "The file has no error bars, so the noise was estimated from the data."),
     has_flag<faraday::Flag::noise_estimated>},
    {"outside_training",
     QT_TRANSLATE_NOOP("Text",
                       "A feature, or the band for the paper's features, is beyond what the model was trained on, so "
                       "the probability is an extrapolation."),
     is_outside_training},
});

}  // namespace

QString FlagInfo::definition() const { return Text::tr(source_text); }

std::span<const FlagInfo> all_flags() { return flag_list; }

std::vector<const FlagInfo*> flags_of(const Result& result, const Thresholds& thresholds) {
    std::vector<const FlagInfo*> raised;
    for (const FlagInfo& flag : flag_list) {
        if (flag.raised(result, thresholds)) raised.push_back(&flag);
    }
    return raised;
}

std::string flag_names(const Result& result, const Thresholds& thresholds) {
    std::string names;
    for (const FlagInfo* flag : flags_of(result, thresholds)) {
        if (!names.empty()) names += ';';
        names += flag->name;
    }
    return names;
}

QString reason_of(const Result& result) {
    const Thresholds detect_all{.detection_snr = 0};
    const auto raised = flags_of(result, detect_all);
    return verdict_of(result, detect_all) == Verdict::bad_data && !raised.empty() ? raised.front()->definition()
                                                                                  : QString();
}

}  // namespace verdet
