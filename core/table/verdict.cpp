#include "core/table/verdict.h"

#include <cmath>

#include "core/ml/loss.h"
#include "core/table/text.h"

namespace verdet {
namespace {

struct VerdictInfo {
    std::string_view name;
    const char* label;
    const char* definition;
};

const VerdictInfo& info_of(Verdict verdict) {
    static constexpr std::array<VerdictInfo, all_verdicts.size()> verdicts{{
        {"simple", QT_TRANSLATE_NOOP("Text", "Simple"),
         QT_TRANSLATE_NOOP("Text", "One thin Faraday screen explains the spectrum.")},
        {"complex", QT_TRANSLATE_NOOP("Text", "Complex"),
         QT_TRANSLATE_NOOP("Text", "One thin Faraday screen does not explain the spectrum.")},
        {"uncertain", QT_TRANSLATE_NOOP("Text", "Uncertain"),
         QT_TRANSLATE_NOOP("Text", "The probability lies between the thresholds for simple and complex.")},
        {"undetected", QT_TRANSLATE_NOOP("Text", "Undetected"),
         QT_TRANSLATE_NOOP("Text", "The FDF's peak is too faint to be told from noise.")},
        {"bad_data", QT_TRANSLATE_NOOP("Text", "Bad data"),
         QT_TRANSLATE_NOOP("Text", "The spectrum could not be measured; a flag says why.")},
    }};
    return verdicts[static_cast<std::size_t>(verdict)];
}

bool is_measured(const Result& result) {
    return !result.unreadable && result.measurement.problem == faraday::Problem::none;
}

bool is_detected(const Result& result, const Thresholds& thresholds) {
    return is_measured(result) && result.measurement.peak.snr >= thresholds.detection_snr;
}

}  // namespace

Verdict verdict_of(const Result& result, const Thresholds& thresholds) {
    if (!is_measured(result)) return Verdict::bad_data;
    if (!is_detected(result, thresholds)) return Verdict::undetected;
    const double p_complex = p_complex_of(result, thresholds);
    if (std::isnan(p_complex)) return Verdict::bad_data;
    if (p_complex >= thresholds.complex_p)
        return result.measurement.clues.may_be_foreign() ? Verdict::uncertain : Verdict::complex;
    return p_complex <= thresholds.simple_p ? Verdict::simple : Verdict::uncertain;
}

double prior_log_odds(const Thresholds& thresholds) { return std::log(thresholds.prior / (1 - thresholds.prior)); }

double log_odds_of(const Result& result, const Thresholds& thresholds) {
    return is_detected(result, thresholds) ? result.log_odds + prior_log_odds(thresholds) : undefined;
}

double p_complex_of(const Result& result, const Thresholds& thresholds) {
    return ml::probability(log_odds_of(result, thresholds));
}

std::string_view name_of(Verdict verdict) { return info_of(verdict).name; }
QString label_of(Verdict verdict) { return Text::tr(info_of(verdict).label); }
QString definition_of(Verdict verdict) { return Text::tr(info_of(verdict).definition); }

}  // namespace verdet
