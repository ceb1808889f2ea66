#include "core/explain/summary.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

#include "core/explain/numbers.h"
#include "core/table/flags.h"

namespace verdet {
namespace {

using faraday::Measurement;

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    Summary(const Result& result, const Thresholds& thresholds)
        : result_(result),
          measured_(result.measurement),
          evidence_(measured_.evidence),
          thresholds_(thresholds),
          verdict_(verdict_of(result, thresholds)) {}

    bool judged() const { return verdict_ != Verdict::bad_data && verdict_ != Verdict::undetected; }

    QString reason(faraday::FeatureSet features) const {
        if (verdict_ == Verdict::bad_data) return reason_of(result_);
        if (verdict_ == Verdict::undetected) {
            // Rounded down, so that it never reads as reaching the threshold.
            return tr("The highest peak has S/N %1, short of the %2 that a detection needs, so there is nothing to "
                      "judge.")
                .arg(figure_text(std::floor(10 * measured_.peak.snr) / 10),
                     QLocale().toString(thresholds_.detection_snr));
        }
        if (features == faraday::FeatureSet::paper) return paper_reason();
        if (verdict_ == Verdict::complex) return complex_reason();
        return verdict_ == Verdict::simple ? simple_reason() : uncertain_reason();
    }

    QStringList details(faraday::FeatureSet features) const {
        QStringList sentences{peak()};
        if (features == faraday::FeatureSet::paper && verdict_ != Verdict::simple) {
            if (!hinted()) {
                sentences << tr("The paper's features take noise for complexity. Measured against the noise, the best "
                                "second component lowers χ² by only %1.")
                                 .arg(gain());
            } else {
                sentences << finding_sentence();
            }
        }
        if (measured_.departure > 0 && hinted()) {
            sentences << tr("The spectrum departs from its best thin screen by %1 of the polarised amplitude.")
                             .arg(percent_text(measured_.departure));
        }
        if (verdict_ == Verdict::simple && !hinted()) {
            sentences << tr("A second component under about %1 of the first, or much closer to it than %2 rad m⁻², "
                            "would not show.")
                             .arg(hidden_strength(), figure_text(measured_.rmsf_fwhm_rad_m2 / 2));
        }
        if (thresholds_.prior != 0.5) {
            sentences << tr("The prior, that %1 of sources are complex, adds %2 to the log-odds.")
                             .arg(percent_text(thresholds_.prior), signed_text(prior_log_odds(thresholds_), 0.5));
        }
        return sentences;
    }

private:
    static constexpr double decisive_chi2 = 30;
    static constexpr double calibration_level = 0.03;

    double fading_chi2() const { return evidence_.fading_sigma * evidence_.fading_sigma; }
    bool hinted() const { return evidence_.log_bayes_factor > 1 || decisive(); }
    bool decisive() const { return std::fmax(evidence_.second_gain_chi2, fading_chi2()) > decisive_chi2; }
    bool at_calibration_level() const { return decisive() && measured_.departure < calibration_level; }

    /// A second screen has two more parameters than a change of amplitude, and must earn them.
    bool fades() const { return fading_chi2() > 6 && fading_chi2() + 5 > 0.9 * evidence_.second_gain_chi2; }

    QString gain() const { return figure_text(evidence_.second_gain_chi2); }
    QString hidden_strength() const { return percent_text(std::min(1.0, 4.0 / measured_.peak.snr)); }
    QString depth() const { return signed_text(measured_.peak.depth_rad_m2, measured_.peak.depth_error_rad_m2); }
    QString second_depth() const { return signed_text(evidence_.second_depth_rad_m2, measured_.rmsf_fwhm_rad_m2 / 10); }

    QString peak() const {
        const auto& peak = measured_.peak;
        const QString sentence = peak.fraction > 0
                                     ? tr("The main peak is at %1 ± %2 rad m⁻², with S/N %3, and is %4 polarised.")
                                     : tr("The main peak is at %1 ± %2 rad m⁻², with S/N %3.");
        const QString filled = sentence.arg(depth(), format_to_error(peak.depth_error_rad_m2, peak.depth_error_rad_m2),
                                            figure_text(peak.snr));
        return peak.fraction > 0 ? filled.arg(percent_text(peak.fraction)) : filled;
    }

    /// The plainest account of how the spectrum differs from a thin screen.
    QString finding_sentence() const {
        if (fades()) {
            const QString sigma = figure_text(std::abs(evidence_.fading_sigma));
            return evidence_.fading_sigma > 0
                       ? tr("The polarisation fades toward long wavelengths, at %1σ, as it does through turbulence or "
                            "from screens too close to resolve.")
                             .arg(sigma)
                       : tr("The polarisation grows toward long wavelengths, at %1σ, as it does when screens too close "
                            "to resolve interfere.")
                             .arg(sigma);
        }
        // Within half an RMSF width, the second screen's strength trades against its distance.
        if (std::abs(evidence_.second_depth_rad_m2 - measured_.peak.depth_rad_m2) < measured_.rmsf_fwhm_rad_m2 / 2) {
            return tr("A second component near %1 rad m⁻², blended with the first, lowers χ² by %2.")
                .arg(second_depth(), gain());
        }
        return tr("A second component at %1 rad m⁻², %2 as strong as the first, lowers χ² by %3.")
            .arg(second_depth(), percent_text(evidence_.second_strength), gain());
    }

    QString complex_reason() const {
        if (hinted()) return finding_sentence();
        return tr("The best second component lowers χ² by only %1, so the verdict rests on the threshold, the prior "
                  "and the model more than on the data.")
            .arg(gain());
    }

    QString simple_reason() const {
        if (!hinted()) {
            return tr("One thin screen at %1 rad m⁻² fits: the best second component lowers χ² by only %2, as noise "
                      "alone can.")
                .arg(depth(), gain());
        }
        if (at_calibration_level()) {
            return tr("One thin screen at %1 rad m⁻² fits to within %2, which calibration errors can account for.")
                .arg(depth(), percent_text(measured_.departure));
        }
        return tr("One thin screen at %1 rad m⁻² is the likelier reading, although a second component lowers χ² by %2.")
            .arg(depth(), gain());
    }

    QString uncertain_reason() const {
        if (at_calibration_level()) {
            return tr("The spectrum clearly departs from a thin screen, but by only %1, which calibration errors could "
                      "also cause.")
                .arg(percent_text(measured_.departure));
        }
        if (decisive()) {
            return tr("A second component near %1 rad m⁻² lowers χ² by %2, but the probability stays under the "
                      "threshold for complex.")
                .arg(second_depth(), gain());
        }
        if (fades()) {
            return tr("The polarised amplitude changes across the band, but at %1σ that is only a hint.")
                .arg(figure_text(std::abs(evidence_.fading_sigma)));
        }
        if (evidence_.second_gain_chi2 > 0.6 * hint_chi2) {
            return tr("A second component near %1 rad m⁻² lowers χ² by %2, which noise sometimes does too.")
                .arg(second_depth(), gain());
        }
        return tr("No second component stands out, but at S/N %1 one up to %2 as strong as the first could be hidden.")
            .arg(figure_text(measured_.peak.snr), hidden_strength());
    }

    QString paper_reason() const {
        const QString sentence =
            verdict_ == Verdict::complex
                ? tr("The FDF is far from any simple one: the nearest is a W₂ distance of %1 rad m⁻² away, and centred "
                     "%2 rad m⁻² from the peak.")
            : verdict_ == Verdict::simple
                ? tr("The FDF is close to a simple one, which is a W₂ distance of %1 rad m⁻² away, and centred "
                     "%2 rad m⁻² from the peak.")
                : tr("Both simple and complex sources have FDFs like this: the nearest simple one is a W₂ distance of "
                     "%1 rad m⁻² away, and centred %2 rad m⁻² from the peak.");
        const auto distance = static_cast<std::size_t>(faraday::PaperFeature::transport_distance);
        return sentence.arg(figure_text(std::exp(measured_.paper_features[distance])),
                            figure_text(std::abs(measured_.phi_w_rad_m2 - measured_.phi_a_rad_m2)));
    }

    const Result& result_;
    const Measurement& measured_;
    const faraday::Evidence& evidence_;
    const Thresholds& thresholds_;
    Verdict verdict_;
};

}  // namespace

QString verdict_reason(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds) {
    return Summary(result, thresholds).reason(features);
}

QStringList summary_of(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds) {
    const Summary summary(result, thresholds);
    QStringList sentences{summary.reason(features)};
    if (summary.judged()) sentences << summary.details(features);
    for (const FlagInfo* flag : flags_of(result, thresholds)) sentences << flag->definition();
    sentences.removeDuplicates();
    return sentences;
}

}  // namespace verdet
