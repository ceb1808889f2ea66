#include "core/table/feature_info.h"

#include <cmath>

#include "core/faraday/clue_scales.h"
#include "core/faraday/vetting_features.h"
#include "core/table/text.h"

namespace verdet {
namespace {

double take_log(double quantity) { return std::log(quantity); }
double undo_log(double feature) { return std::exp(feature); }
double take_log1p(double quantity) { return std::log1p(quantity); }
double undo_log1p(double feature) { return std::expm1(feature); }
double take_asinh(double quantity) { return std::asinh(quantity); }
double undo_asinh(double feature) { return std::sinh(feature); }

template <faraday::Clue clue>
constexpr FeatureInfo clue_info(std::string_view name, const char* label, const char* definition) {
    constexpr bool is_share = clue == faraday::Clue::hidden;
    return {name,
            label,
            definition,
            is_share                         ? "%"
            : clue == faraday::Clue::excused ? ""
                                             : "χ²",
            [](double feature) { return faraday::clue_quantity(clue, feature) * (is_share ? 100 : 1); },
            [](double quantity) { return faraday::clue_feature(clue, quantity / (is_share ? 100 : 1)); }};
}

double undo_size(double feature) { return 100 * faraday::size_unit * std::sinh(std::fmax(feature, 0)); }
double take_size(double percent) { return std::asinh(percent / 100 / faraday::size_unit); }

/// The clues, then the sizes.
constexpr auto vetting_list = std::to_array<FeatureInfo>({
    clue_info<faraday::Clue::fading>(
        "clue_fading", QT_TRANSLATE_NOOP("Text", "Fading"),
        QT_TRANSLATE_NOOP("Text", "How surely the polarised amplitude falls toward long wavelengths.")),
    clue_info<faraday::Clue::brightening>(
        "clue_brightening", QT_TRANSLATE_NOOP("Text", "Brightening"),
        QT_TRANSLATE_NOOP("Text", "How surely the polarised amplitude rises toward long wavelengths.")),
    clue_info<faraday::Clue::beating>(
        "clue_beating", QT_TRANSLATE_NOOP("Text", "Beating"),
        QT_TRANSLATE_NOOP("Text", "How surely the amplitude curves, in its second and third orders in λ².")),
    clue_info<faraday::Clue::bending>(
        "clue_bending", QT_TRANSLATE_NOOP("Text", "Bending"),
        QT_TRANSLATE_NOOP("Text", "How surely the angle curves, in its second and third orders in λ².")),
    clue_info<faraday::Clue::second_peak>(
        "clue_second_peak", QT_TRANSLATE_NOOP("Text", "Second peak"),
        QT_TRANSLATE_NOOP("Text", "How surely a resolved screen stands in what the other clues leave.")),
    clue_info<faraday::Clue::excused>(
        "clue_excused", QT_TRANSLATE_NOOP("Text", "Excused misfit"),
        QT_TRANSLATE_NOOP("Text",
                          "How much misfit was put down to the telescope or to the spectral index, from 0 to 1.")),
    clue_info<faraday::Clue::hidden>(
        "clue_hidden", QT_TRANSLATE_NOOP("Text", "Room to hide"),
        QT_TRANSLATE_NOOP("Text", "How large a departure the noise and the telescope's errors would cover.")),
    {"size_departure", QT_TRANSLATE_NOOP("Text", "Sure departure"),
     QT_TRANSLATE_NOOP("Text", "The departure from a thin screen, counted as far as the clues show it to be real."),
     "%", undo_size, take_size},
    {"size_strength", QT_TRANSLATE_NOOP("Text", "Sure strength"),
     QT_TRANSLATE_NOOP(
         "Text", "The second screen's amplitude over the first's, counted as far as the clues show it to be real."),
     "%", undo_size, take_size},
    {"size_snr", QT_TRANSLATE_NOOP("Text", "Peak S/N"),
     QT_TRANSLATE_NOOP("Text", "ln of the peak's signal to noise over 6, and no less than 0."), "",
     [](double feature) { return faraday::size_least_snr * std::exp(feature); },
     [](double snr) { return std::log(snr / faraday::size_least_snr); }},
});
static_assert(vetting_list.size() == faraday::vetting_feature_count);

constexpr auto paper_feature_list = std::to_array<FeatureInfo>({
    {"marker_gap", QT_TRANSLATE_NOOP("Text", "Marker gap"),
     QT_TRANSLATE_NOOP(
         "Text",
         "ln |φ_w − φ_a|: how far the nearest simple FDF lies from the peak. The gap is at least half a sample."),
     "rad m⁻²", undo_log, take_log},
    {"height_w", QT_TRANSLATE_NOOP("Text", "Height at φ_w"),
     QT_TRANSLATE_NOOP("Text", "ln |F(φ_w)|, where |F| sums to 1 over the window."), "", undo_log, take_log},
    {"height_a", QT_TRANSLATE_NOOP("Text", "Height at φ_a"),
     QT_TRANSLATE_NOOP("Text", "ln |F(φ_a)|: the height of the peak, where |F| sums to 1 over the window."), "",
     undo_log, take_log},
    {"transport_distance", QT_TRANSLATE_NOOP("Text", "Transport distance"),
     QT_TRANSLATE_NOOP(
         "Text", "ln of the 2-Wasserstein distance from |F| to the nearest simple FDF: how far its flux must move."),
     "rad m⁻²", undo_log, take_log},
    {"euclidean_distance", QT_TRANSLATE_NOOP("Text", "Euclidean distance"),
     QT_TRANSLATE_NOOP("Text", "ln of the Euclidean distance from |F| to the nearest simple FDF."), "", undo_log,
     take_log},
});
static_assert(paper_feature_list.size() == faraday::paper_feature_count);

constexpr auto evidence_feature_list = std::to_array<FeatureInfo>({
    {"evidence", QT_TRANSLATE_NOOP("Text", "Log Bayes factor"),
     QT_TRANSLATE_NOOP("Text",
                       "asinh of the log Bayes factor for any second screen or turbulence, against one thin screen."),
     "", undo_asinh, take_asinh, true},
    {"second_gain", QT_TRANSLATE_NOOP("Text", "Second screen's Δχ²"),
     QT_TRANSLATE_NOOP("Text", "ln(1 + Δχ²), where Δχ² is the fall in χ² that the best second screen brings."), "",
     undo_log1p, take_log1p},
    {"fading", QT_TRANSLATE_NOOP("Text", "Fading"),
     QT_TRANSLATE_NOOP("Text",
                       "asinh of the significance, in σ, with which polarisation fades toward long wavelengths."),
     "σ", undo_asinh, take_asinh},
    {"separation", QT_TRANSLATE_NOOP("Text", "Separation"),
     QT_TRANSLATE_NOOP("Text", "ln of the distance from the first screen to the best second one, in RMSF widths."),
     "FWHM", undo_log, take_log},
    {"strength", QT_TRANSLATE_NOOP("Text", "Relative strength"),
     QT_TRANSLATE_NOOP("Text", "ln of the best second screen's amplitude over the first screen's."), "", undo_log,
     take_log},
    {"log_snr", QT_TRANSLATE_NOOP("Text", "Peak S/N"),
     QT_TRANSLATE_NOOP("Text", "ln of the signal to noise of the FDF's peak."), "", undo_log, take_log},
});
static_assert(evidence_feature_list.size() == faraday::evidence_feature_count);

}  // namespace

QString FeatureInfo::label() const { return Text::tr(source_label); }
QString FeatureInfo::definition() const { return Text::tr(source_definition); }

std::span<const FeatureInfo> features_of(faraday::FeatureSet set) {
    if (set == faraday::FeatureSet::paper) return paper_feature_list;
    if (set == faraday::FeatureSet::clues) return std::span(vetting_list).first(faraday::clue_count);
    if (set == faraday::FeatureSet::vetting) return vetting_list;
    return evidence_feature_list;
}

std::string_view name_of(faraday::FeatureSet set) {
    return std::array{"paper", "evidence", "clues", "vetting"}[static_cast<std::size_t>(set)];
}

std::optional<faraday::FeatureSet> feature_set_named(std::string_view name) {
    for (const auto set : faraday::all_feature_sets) {
        if (name_of(set) == name) return set;
    }
    return std::nullopt;
}

}  // namespace verdet
