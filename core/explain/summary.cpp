#include "core/explain/summary.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

#include "core/explain/numbers.h"
#include "core/spectra/surroundings.h"
#include "core/table/flags.h"
#include "core/table/kinds.h"

namespace verdet {
namespace {

using faraday::Measurement;

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    Summary(const Result& result, const Thresholds& thresholds)
        : result_(result),
          measured_(result.measurement),
          clues_(measured_.clues),
          thresholds_(thresholds),
          verdict_(verdict_of(result, thresholds)),
          kind_(kind_of(result, thresholds).value_or(faraday::Kind::thin)) {}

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
        if (clues_.may_be_foreign()) return foreign_reason();
        if (features == faraday::FeatureSet::paper) return paper_reason();
        if (verdict_ == Verdict::complex) return complex_reason();
        if (features == faraday::FeatureSet::vetting && hinted()) return overruled_reason();
        if (verdict_ == Verdict::simple) return thin_reason();
        return uncertain_reason();
    }

    QStringList details(faraday::FeatureSet features) const {
        QStringList sentences{peak()};
        if (features == faraday::FeatureSet::paper && verdict_ != Verdict::simple) {
            if (!hinted()) {
                sentences << tr("The paper's features take noise and the telescope's errors for complexity. Measured "
                                "against those, all the clues together have a χ² of only %1.")
                                 .arg(total());
            } else {
                sentences << sky_sentence();
            }
        }
        constexpr double telling_log_odds = 3;
        if (clues_.blend_log_odds > telling_log_odds && kind_ != faraday::Kind::blend)
            sentences << tr("What the beam carries in from %1 was allowed for.").arg(neighbour());
        if (clues_.diffuse_log_odds > telling_log_odds && kind_ != faraday::Kind::diffuse)
            sentences << tr("The diffuse emission around the source was allowed for.");
        if (measured_.departure > 2 * measured_.departure_error) {
            sentences << tr("The spectrum departs from its best thin screen by %1 ± %2 of the polarised amplitude.")
                             .arg(percent_text(measured_.departure), percent_text(measured_.departure_error));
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
    double slope_chi2() const { return clues_.fading_chi2 + clues_.brightening_chi2; }
    double curves_chi2() const { return clues_.beating_chi2 + clues_.bending_chi2; }
    /// Whether any clue is above the noise line.
    bool hinted() const {
        return slope_chi2() > slope_noise_chi2 ||
               std::max(clues_.beating_chi2, clues_.bending_chi2) > curve_noise_chi2 ||
               clues_.second_chi2 > peak_noise_chi2;
    }
    /// Whether the spectrum is plainly more than a thin screen and noise, whatever the cause.
    bool departs() const { return measured_.evidence.second_gain_chi2 > hint_chi2 || clues_.excused_chi2 > hint_chi2; }

    QString total() const { return figure_text(clues_.total_chi2()); }
    QString hidden_strength() const { return percent_text(std::min(1.0, 4.0 * clues_.hidden)); }
    QString depth() const { return signed_text(measured_.peak.depth_rad_m2, measured_.peak.depth_error_rad_m2); }
    QString rough_depth(double depth_rad_m2) const {
        return signed_text(depth_rad_m2, measured_.rmsf_fwhm_rad_m2 / 10);
    }

    QString peak() const {
        const auto& peak = measured_.peak;
        const QString sentence = peak.fraction > 0
                                     ? tr("The main peak is at %1 ± %2 rad m⁻², with S/N %3, and is %4 polarised.")
                                     : tr("The main peak is at %1 ± %2 rad m⁻², with S/N %3.");
        const QString filled = sentence.arg(depth(), format_to_error(peak.depth_error_rad_m2, peak.depth_error_rad_m2),
                                            figure_text(peak.snr));
        return peak.fraction > 0 ? filled.arg(percent_text(peak.fraction)) : filled;
    }

    /// What the clues say of the sky.
    QString sky_sentence() const {
        if (clues_.thick_log_odds > 0 && clues_.slope < 0) {
            // The means of the band's two halves lie 0.87 standard deviations to either side.
            const double step = std::min(-0.87 * clues_.slope, 0.98);
            return tr("It fades and its angle stays straight, as in a turbulent or thick screen: the polarisation is "
                      "%1 weaker in the long-wavelength half of the band.")
                .arg(percent_text(2 * step / (1 + step)));
        }
        // The clue sees only what is left beyond the smooth shapes, so a nearer component is placed by its own search.
        const faraday::Evidence& pair = measured_.evidence;
        const double apart_fwhm = std::abs(pair.second_depth_rad_m2 - clues_.depth_rad_m2) / measured_.rmsf_fwhm_rad_m2;
        const bool is_same_peak =
            std::abs(pair.second_depth_rad_m2 - clues_.second_depth_rad_m2) < measured_.rmsf_fwhm_rad_m2;
        const bool is_beyond_leakage = clues_.total_chi2() > 2 * clues_.excused_chi2 ||
                                       pair.second_strength * measured_.peak.fraction > 4 * clues_.leakage_level;
        const QString resolved = tr("A second component at %1 rad m⁻², %2 as strong as the first, lowers χ² by %3.");
        if (clues_.second_chi2 > curves_chi2() && clues_.second_chi2 > peak_noise_chi2 && !is_same_peak)
            return resolved.arg(rough_depth(clues_.second_depth_rad_m2), percent_text(clues_.second_strength),
                                figure_text(clues_.second_chi2));
        if (apart_fwhm > 0.7 && (is_same_peak || (apart_fwhm < 2 && is_beyond_leakage)))
            return resolved.arg(rough_depth(pair.second_depth_rad_m2), percent_text(pair.second_strength), total());
        if (clues_.bending_chi2 > curve_noise_chi2)
            return tr(
                "The angle bends away from a straight line in λ², as it does when two components are too close to "
                "resolve.");
        if (clues_.beating_chi2 > curve_noise_chi2)
            return tr(
                "The polarised amplitude beats across the band, as it does when two components are too close to "
                "resolve.");
        return clues_.slope > 0 ? tr("The polarisation grows toward long wavelengths, as it does when two components "
                                     "are too close to resolve.")
                                : tr("The polarisation fades toward long wavelengths, most likely from two components "
                                     "that are too close to resolve.");
    }

    QString neighbour() const {
        if (!result_.neighbour) return tr("a neighbour");
        return tr("the neighbour %1 (%2″ away)")
            .arg(QString::fromStdString(result_.neighbour->name), figure_text(result_.neighbour->separation_arcsec));
    }

    QString foreign_reason() const {
        if (clues_.foreign == faraday::Kind::blend)
            return tr("All the polarisation here could be that of %1.").arg(neighbour());
        if (clues_.foreign == faraday::Kind::diffuse)
            return tr("The diffuse emission around this position could be all the polarisation in it.");
        return tr("Leakage alone could make this: only %1 of Stokes I is polarised, and leakage of about %2 is to be "
                  "expected.")
            .arg(percent_text(measured_.peak.fraction), percent_text(clues_.leakage_level));
    }

    QString complex_reason() const {
        if (hinted()) return sky_sentence();
        return tr("All the clues together have a χ² of only %1, so the verdict rests on the threshold, the prior and "
                  "the model more than on the data.")
            .arg(total());
    }

    /// For a model that learnt from labels, which may pass over structure that is plainly there.
    QString overruled_reason() const {
        return (verdict_ == Verdict::simple
                    ? tr("The labels that this model learnt from call such a source simple. %1")
                    : tr("The labels that this model learnt from leave such a source in doubt. %1"))
            .arg(sky_sentence());
    }

    QString thin_reason() const {
        switch (kind_) {
        case faraday::Kind::leakage:
            return tr("One thin screen at %1 rad m⁻² fits, with leakage: %2 of Stokes I appears in Q and U.")
                .arg(rough_depth(clues_.depth_rad_m2), percent_text(clues_.leakage));
        case faraday::Kind::spectrum:
            return tr("One thin screen at %1 rad m⁻² fits, with a polarised spectral index that differs from Stokes "
                      "I's by %2.")
                .arg(depth(), signed_text(clues_.index_offset, 0.05));
        case faraday::Kind::calibration:
            return tr("One thin screen at %1 rad m⁻² fits, with calibration errors in its angle or in the cross-hand "
                      "phase.")
                .arg(depth());
        case faraday::Kind::blend:
            return tr("One thin screen at %1 rad m⁻² fits, with what the beam carries in from %2: that is %3 as "
                      "strong.")
                .arg(rough_depth(clues_.depth_rad_m2), neighbour(), percent_text(clues_.blend_strength));
        case faraday::Kind::diffuse:
            return tr("One thin screen at %1 rad m⁻² fits, with the diffuse emission that lies around it: that is %2 "
                      "as strong.")
                .arg(rough_depth(clues_.depth_rad_m2), percent_text(clues_.diffuse_strength));
        default: break;
        }
        if (hinted())
            return tr("One thin screen at %1 rad m⁻² is the likelier reading, although the clues have a χ² of %2.")
                .arg(depth(), total());
        if (departs())
            return tr("One thin screen at %1 rad m⁻² fits, to within what the telescope's errors can account for.")
                .arg(depth());
        return tr("One thin screen at %1 rad m⁻² fits: all the clues together have a χ² of only %2, as noise alone "
                  "can.")
            .arg(depth(), total());
    }

    QString uncertain_reason() const {
        if (!is_complex(kind_) && kind_ != faraday::Kind::thin)
            return tr("Probably not complex, but not surely. %1").arg(thin_reason());
        if (hinted()) return tr("Only a hint. %1").arg(sky_sentence());
        if (departs())
            return tr(
                "The spectrum departs from a thin screen, but the telescope's errors could do that as well as the "
                "sky.");
        return tr("No clue stands out, but at S/N %1 a second component up to %2 as strong as the first could be "
                  "hidden.")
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
    const faraday::Clues& clues_;
    const Thresholds& thresholds_;
    Verdict verdict_;
    faraday::Kind kind_;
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
