#include "core/table/kinds.h"

#include <algorithm>
#include <cmath>

#include <numeric>
#include "core/ml/loss.h"
#include "core/table/text.h"

namespace verdet {
namespace {

struct KindInfo {
    std::string_view name;
    const char* label;
    const char* definition;
};

const KindInfo& info_of(faraday::Kind kind) {
    static constexpr std::array<KindInfo, faraday::all_kinds.size()> kinds{{
        {"thin", QT_TRANSLATE_NOOP("Text", "Thin"),
         QT_TRANSLATE_NOOP("Text", "One thin screen, and nothing else to be seen.")},
        {"screens", QT_TRANSLATE_NOOP("Text", "Screens"),
         QT_TRANSLATE_NOOP("Text", "Two or more components at different Faraday depths.")},
        {"thick", QT_TRANSLATE_NOOP("Text", "Thick"),
         QT_TRANSLATE_NOOP("Text", "One component that depolarises toward long wavelengths.")},
        {"spectrum", QT_TRANSLATE_NOOP("Text", "Spectrum"),
         QT_TRANSLATE_NOOP("Text", "One thin screen whose polarised spectrum differs from Stokes I's.")},
        {"leakage", QT_TRANSLATE_NOOP("Text", "Leakage"),
         QT_TRANSLATE_NOOP("Text", "Stokes I that leaks into Q and U, alone or beside one thin screen.")},
        {"calibration", QT_TRANSLATE_NOOP("Text", "Calibration"),
         QT_TRANSLATE_NOOP("Text", "One thin screen, with errors of angle or of the cross-hand phase.")},
        {"blend", QT_TRANSLATE_NOOP("Text", "Blend"),
         QT_TRANSLATE_NOOP("Text",
                           "A neighbour that the beam carries into this pixel, alone or beside one thin screen.")},
        {"diffuse", QT_TRANSLATE_NOOP("Text", "Diffuse"),
         QT_TRANSLATE_NOOP("Text",
                           "The diffuse emission that lies around this pixel, alone or beside one thin screen.")},
    }};
    return kinds[static_cast<std::size_t>(kind)];
}

}  // namespace

KindProbabilities kind_probabilities(const Result& result, const Thresholds& thresholds) {
    using enum faraday::Kind;
    const faraday::Clues& clues = result.measurement.clues;
    const double p_complex = p_complex_of(result, thresholds);
    KindProbabilities p{};
    const auto of = [&](faraday::Kind kind) -> double& { return p[static_cast<std::size_t>(kind)]; };

    // Every source has some of each error, so it is named only as far as it shows: by its Bayes factor less 1, at these
    // odds, which noise alone overcomes in about one source of fifty.
    constexpr double prior_odds = 0.1;
    const double highest = std::max(
        {clues.leakage_log_odds, clues.spectrum_log_odds, clues.calibration_log_odds, clues.diffuse_log_odds, 0.0F});
    const auto shown = [&](double log_odds) {
        return prior_odds * std::max(std::exp(log_odds - highest) - std::exp(-highest), 0.0);
    };
    if (clues.may_be_foreign()) {
        of(clues.foreign) = 1;
    } else {
        of(thin) = std::exp(-highest);
        of(leakage) = shown(clues.leakage_log_odds);
        of(spectrum) = shown(clues.spectrum_log_odds);
        of(calibration) = shown(clues.calibration_log_odds);
        of(diffuse) = shown(clues.diffuse_log_odds);
        // A neighbour that shows is named whatever else does, since it is the one cause that a user can go and look at.
        constexpr double known_neighbour_odds = 0.7;
        const double blend_odds =
            known_neighbour_odds * std::max(std::expm1(std::min<double>(clues.blend_log_odds, 50)), 0.0);
        of(blend) = blend_odds * std::accumulate(p.begin(), p.end(), 0.0);
    }
    const double scale =
        (1 - p_complex) / (of(thin) + of(leakage) + of(spectrum) + of(calibration) + of(blend) + of(diffuse));
    for (double& each : p) each *= scale;
    of(thick) = p_complex * ml::probability(clues.thick_log_odds);
    of(screens) = p_complex - of(thick);
    return p;
}

std::optional<faraday::Kind> kind_of(const Result& result, const Thresholds& thresholds) {
    const double p_complex = p_complex_of(result, thresholds);
    if (std::isnan(p_complex)) return std::nullopt;
    if (result.measurement.clues.may_be_foreign()) return result.measurement.clues.foreign;
    const KindProbabilities p = kind_probabilities(result, thresholds);
    return std::ranges::max(faraday::all_kinds, {}, [&](faraday::Kind kind) {
        return is_complex(kind) == (p_complex > 0.5) ? p[static_cast<std::size_t>(kind)] : -1;
    });
}

double p_kind_of(const Result& result, const Thresholds& thresholds) {
    const auto kind = kind_of(result, thresholds);
    return kind ? kind_probabilities(result, thresholds)[static_cast<std::size_t>(*kind)] : undefined;
}

std::string_view name_of(faraday::Kind kind) { return info_of(kind).name; }

std::optional<faraday::Kind> source_kind_named(std::string_view name) {
    const auto* found = std::ranges::find(faraday::all_kinds, name, [](faraday::Kind kind) { return name_of(kind); });
    return found == faraday::all_kinds.end() ? std::nullopt : std::optional(*found);
}

QString label_of(faraday::Kind kind) { return Text::tr(info_of(kind).label); }
QString definition_of(faraday::Kind kind) { return Text::tr(info_of(kind).definition); }

}  // namespace verdet
