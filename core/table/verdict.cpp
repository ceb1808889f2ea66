#include "core/table/verdict.h"

#include <algorithm>
#include <bit>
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

bool is_measured(const Finding& finding) {
    return !finding.unreadable && finding.measurement.problem == faraday::Problem::none;
}

bool is_detected(const Finding& finding, const Thresholds& thresholds) {
    return is_measured(finding) && finding.measurement.peak.snr >= thresholds.detection_snr;
}

}  // namespace

Verdict verdict_of(const Finding& finding, const Thresholds& thresholds) {
    if (!is_measured(finding)) return Verdict::bad_data;
    if (!is_detected(finding, thresholds)) return Verdict::undetected;
    const double p_complex = p_complex_of(finding, thresholds);
    if (std::isnan(p_complex)) return Verdict::bad_data;
    if (p_complex >= thresholds.complex_p) return Verdict::complex;
    return p_complex <= thresholds.simple_p ? Verdict::simple : Verdict::uncertain;
}

double prior_log_odds(const Thresholds& thresholds) { return std::log(thresholds.prior / (1 - thresholds.prior)); }

double log_odds_of(const Finding& finding, const Thresholds& thresholds) {
    return is_detected(finding, thresholds) ? finding.log_odds + prior_log_odds(thresholds) : undefined;
}

double p_complex_of(const Finding& finding, const Thresholds& thresholds) {
    return ml::probability(log_odds_of(finding, thresholds));
}

std::string_view name_of(Verdict verdict) { return info_of(verdict).name; }
QString label_of(Verdict verdict) { return Text::tr(info_of(verdict).label); }
QString definition_of(Verdict verdict) { return Text::tr(info_of(verdict).definition); }

std::uint32_t rank_key(Verdict verdict, float log_odds) {
    if (verdict == Verdict::undetected) return UINT32_MAX - 1;
    if (verdict == Verdict::bad_data) return UINT32_MAX;
    // A float's bits rise with its magnitude. Adding zero turns −0 into +0.
    const auto bits = std::bit_cast<std::uint32_t>(log_odds + 0.0F);
    return log_odds < 0 ? bits : INT32_MAX - bits;
}

std::vector<std::uint32_t> rows_by_key(const std::vector<std::uint32_t>& keys) {
    std::vector<std::uint64_t> pairs(keys.size());
    for (std::size_t row = 0; row < keys.size(); ++row) pairs[row] = std::uint64_t{keys[row]} << 32 | row;
    std::ranges::sort(pairs);
    return {pairs.begin(), pairs.end()};
}

std::vector<std::uint32_t> ranked(const Results& results, const Thresholds& thresholds) {
    std::vector<std::uint32_t> keys(results.size());
    for (std::size_t source = 0; source < results.size(); ++source) {
        if (const Result* result = results.find(source)) {
            keys[source] =
                rank_key(verdict_of(*result, thresholds), static_cast<float>(log_odds_of(*result, thresholds)));
        }
    }
    std::vector<std::uint32_t> rows = rows_by_key(keys);
    if (!results.complete()) std::erase_if(rows, [&](std::uint32_t source) { return !results.find(source); });
    return rows;
}

}  // namespace verdet
