#include <array>
#include <cmath>

#include "core/table/columns.h"
#include "core/table/flags.h"
#include "core/table/galactic.h"
#include "core/table/kinds.h"
#include "core/table/text.h"

namespace verdet {
namespace {

using faraday::Evidence;
using faraday::Measurement;
using faraday::Peak;
using faraday::SigmaAdd;
using faraday::StokesIFit;
using Type = Column::Type;

constexpr bool opinion = true;

/// Follows a path of members from the measurement.
template <auto... members>
double measured(const Result& result, const Thresholds& /*unused*/) {
    return (result.measurement.*....*members);
}

template <double (*judge)(const Result&, const Thresholds&)>
double judged(const Result& result, const Thresholds& thresholds) {
    return judge(result, thresholds);
}

template <double Galactic::* coordinate>
double galactic_cell(const Result& result, const Thresholds& /*unused*/) {
    return galactic(result.ra_deg, result.dec_deg).*coordinate;
}

double fraction_error(const Result& result, const Thresholds& /*unused*/) {
    const Peak& peak = result.measurement.peak;
    const StokesIFit& stokes_i = result.measurement.stokes_i;
    return std::hypot(peak.noise, peak.fraction * stokes_i.flux_error) / stokes_i.flux;
}

double stokes_i_frequency(const Result& result, const Thresholds& /*unused*/) {
    return std::isnan(result.measurement.stokes_i.flux) ? undefined : result.measurement.reference_freq_hz;
}

std::string name_cell(const Result& result, const Thresholds& /*unused*/) { return result.name; }

std::string flags_cell(const Result& result, const Thresholds& thresholds) { return flag_names(result, thresholds); }

std::string verdict_cell(const Result& result, const Thresholds& thresholds) {
    return std::string(name_of(verdict_of(result, thresholds)));
}

std::string kind_cell(const Result& result, const Thresholds& thresholds) {
    const auto kind = kind_of(result, thresholds);
    return kind ? std::string(name_of(*kind)) : std::string();
}

std::string complex_flag_cell(const Result& result, const Thresholds& thresholds) {
    const Verdict verdict = verdict_of(result, thresholds);
    if (verdict == Verdict::complex) return "Y";
    return verdict == Verdict::simple ? "N" : "U";
}

template <bool (*says_complex)(const Measurement&)>
std::string rule_cell(const Result& result, const Thresholds& thresholds) {
    if (!(result.measurement.peak.snr >= thresholds.detection_snr)) return "U";
    return says_complex(result.measurement) ? "Y" : "N";
}

constexpr auto column_list = std::to_array<ColumnInfo>({
    {"name", "", QT_TRANSLATE_NOOP("Text", "The catalogue name, or the file name without its extension."), Type::text,
     nullptr, name_cell},
    {"verdict", "", QT_TRANSLATE_NOOP("Text", "One of simple, complex, uncertain, undetected and bad_data."),
     Type::text, nullptr, verdict_cell, opinion},
    {"p_complex", "",
     QT_TRANSLATE_NOOP("Text",
                       "The probability of Faraday complexity, at even prior odds unless others were set. Empty for "
                       "undetected and bad_data."),
     Type::real32, judged<p_complex_of>, nullptr, opinion},
    {"departure", "",
     QT_TRANSLATE_NOOP("Text",
                       "How much the spectrum differs from its best thin screen: the rms residual over the polarised "
                       "amplitude, with the noise removed."),
     Type::real32, measured<&Measurement::departure>},
    {"flags", "", QT_TRANSLATE_NOOP("Text", "Reasons for care, or for bad_data, separated by semicolons."), Type::text,
     nullptr, flags_cell},
    {"snr", "", QT_TRANSLATE_NOOP("Text", "The FDF's peak over its noise."), Type::real32,
     measured<&Measurement::peak, &Peak::snr>},
    {"phi_a", "rad.m-2", QT_TRANSLATE_NOOP("Text", "φ_a: the Faraday depth at which |F| peaks."), Type::real32,
     measured<&Measurement::phi_a_rad_m2>},
    {"phi_w", "rad.m-2",
     QT_TRANSLATE_NOOP("Text", "φ_w: the depth of the simple FDF that is nearest in 2-Wasserstein distance."),
     Type::real32, measured<&Measurement::phi_w_rad_m2>},
    {"sigma_add", "",
     QT_TRANSLATE_NOOP(
         "Text",
         "The scatter about a thin screen beyond the noise, in units of the channel noise, as RM-Tools' sigmaAddC."),
     Type::real32, measured<&Measurement::sigma_add, &SigmaAdd::value>},
    {"m2", "rad.m-2",
     QT_TRANSLATE_NOOP("Text",
                       "The spread in depth (second moment) of the RM-CLEAN components. Empty when there are none."),
     Type::real32, measured<&Measurement::m2_rad_m2>},
    {"rm", "rad.m-2", QT_TRANSLATE_NOOP("Text", "The rotation measure: the fitted depth of the FDF's peak."),
     Type::real32, measured<&Measurement::peak, &Peak::depth_rad_m2>},
    {"rm_err", "rad.m-2", QT_TRANSLATE_NOOP("Text", "The 1σ error of rm."), Type::real32,
     measured<&Measurement::peak, &Peak::depth_error_rad_m2>},
    {"polint", "Jy",
     QT_TRANSLATE_NOOP("Text",
                       "The polarised intensity at the peak, debiased, at reffreq_pol. It is in the file's own unit if "
                       "the file states none."),
     Type::real32, measured<&Measurement::peak, &Peak::debiased_amplitude>},
    {"polint_err", "Jy", QT_TRANSLATE_NOOP("Text", "The 1σ error of polint, which is the FDF's noise."), Type::real32,
     measured<&Measurement::peak, &Peak::noise>},
    {"fracpol", "", QT_TRANSLATE_NOOP("Text", "polint as a fraction of Stokes I. Empty without a usable Stokes I."),
     Type::real32, measured<&Measurement::peak, &Peak::fraction>},
    {"fracpol_err", "", QT_TRANSLATE_NOOP("Text", "The 1σ error of fracpol."), Type::real32, fraction_error},
    {"polangle", "deg", QT_TRANSLATE_NOOP("Text", "The polarisation angle at reffreq_pol, from 0 to 180."),
     Type::real32, measured<&Measurement::peak, &Peak::angle_deg>},
    {"polangle_err", "deg", QT_TRANSLATE_NOOP("Text", "The 1σ error of polangle."), Type::real32,
     measured<&Measurement::peak, &Peak::angle_error_deg>},
    {"derot_polangle", "deg",
     QT_TRANSLATE_NOOP("Text", "The polarisation angle taken back to zero wavelength, from 0 to 180."), Type::real32,
     measured<&Measurement::peak, &Peak::derotated_angle_deg>},
    {"derot_polangle_err", "deg", QT_TRANSLATE_NOOP("Text", "The 1σ error of derot_polangle."), Type::real32,
     measured<&Measurement::peak, &Peak::derotated_angle_error_deg>},
    {"stokesI", "Jy", QT_TRANSLATE_NOOP("Text", "The fit to Stokes I, at reffreq_I."), Type::real32,
     measured<&Measurement::stokes_i, &StokesIFit::flux>},
    {"stokesI_err", "Jy", QT_TRANSLATE_NOOP("Text", "The 1σ error of stokesI."), Type::real32,
     measured<&Measurement::stokes_i, &StokesIFit::flux_error>},
    {"spectral_index", "", QT_TRANSLATE_NOOP("Text", "The slope of log I against log frequency, at reffreq_I."),
     Type::real32, measured<&Measurement::stokes_i, &StokesIFit::spectral_index>},
    {"spectral_index_err", "", QT_TRANSLATE_NOOP("Text", "The 1σ error of spectral_index."), Type::real32,
     measured<&Measurement::stokes_i, &StokesIFit::spectral_index_error>},
    {"ra", "deg", QT_TRANSLATE_NOOP("Text", "Right ascension (ICRS)."), Type::real64,
     [](const Result& result, const Thresholds&) { return result.ra_deg; }},
    {"dec", "deg", QT_TRANSLATE_NOOP("Text", "Declination (ICRS)."), Type::real64,
     [](const Result& result, const Thresholds&) { return result.dec_deg; }},
    {"l", "deg", QT_TRANSLATE_NOOP("Text", "Galactic longitude."), Type::real64, galactic_cell<&Galactic::l_deg>},
    {"b", "deg", QT_TRANSLATE_NOOP("Text", "Galactic latitude."), Type::real64, galactic_cell<&Galactic::b_deg>},
    {"log_odds", "",
     QT_TRANSLATE_NOOP("Text",
                       "ln(p_complex / (1 − p_complex)). It tells apart sources whose probabilities round to 1."),
     Type::real32, judged<log_odds_of>, nullptr, opinion},
    {"complex_flag", "",
     QT_TRANSLATE_NOOP("Text",
                       "RMTable's flag: Y for complex, N for simple, and otherwise U. It follows your label where "
                       "there is one, and else the verdict."),
     Type::text, nullptr, complex_flag_cell, opinion},
    {"spice_racs_flag", "",
     QT_TRANSLATE_NOOP("Text",
                       "The rule of SPICE-RACS: Y if sigma_add is over ten times its error or m2 is over rmsf_fwhm, "
                       "else N. U without a detection."),
     Type::text, nullptr, rule_cell<faraday::spice_racs_says_complex>, opinion},
    {"possum_flag", "",
     QT_TRANSLATE_NOOP("Text",
                       "The rule of the POSSUM pilot: Y if sigma_add is over 1 or m2 is over 0.3 rmsf_fwhm, else N. U "
                       "without a detection."),
     Type::text, nullptr, rule_cell<faraday::possum_says_complex>, opinion},
    {"sigma_add_minus", "", QT_TRANSLATE_NOOP("Text", "The distance from sigma_add down to its 16th percentile."),
     Type::real32, measured<&Measurement::sigma_add, &SigmaAdd::minus>},
    {"sigma_add_plus", "", QT_TRANSLATE_NOOP("Text", "The distance from sigma_add up to its 84th percentile."),
     Type::real32, measured<&Measurement::sigma_add, &SigmaAdd::plus>},
    {"clean_cutoff", "Jy", QT_TRANSLATE_NOOP("Text", "The level at which RM-CLEAN stopped, on which m2 depends."),
     Type::real32, measured<&Measurement::clean_cutoff>},
    {"second_rm", "rad.m-2",
     QT_TRANSLATE_NOOP("Text", "The depth of the best second screen, whether or not it is significant."), Type::real32,
     measured<&Measurement::evidence, &Evidence::second_depth_rad_m2>},
    {"second_strength", "",
     QT_TRANSLATE_NOOP("Text", "The amplitude of the best second screen over that of the first."), Type::real32,
     measured<&Measurement::evidence, &Evidence::second_strength>},
    {"rmsf_fwhm", "rad.m-2",
     QT_TRANSLATE_NOOP("Text", "The resolution in depth: 3.8 over the span of λ² of the channels used."), Type::real32,
     measured<&Measurement::rmsf_fwhm_rad_m2>},
    {"largest_scale", "rad.m-2", QT_TRANSLATE_NOOP("Text", "The thickest structure in depth that the band can see."),
     Type::real32, measured<&Measurement::largest_scale_rad_m2>},
    {"max_rm", "rad.m-2",
     QT_TRANSLATE_NOOP("Text", "The largest |RM| that was searched. By default the channel width sets it."),
     Type::real32, measured<&Measurement::phi_max_rad_m2>},
    {"noise_scale", "",
     QT_TRANSLATE_NOOP("Text", "The factor by which the error bars were multiplied to match the scatter of the data."),
     Type::real32, measured<&Measurement::noise_scale>},
    {"Nchan", "", QT_TRANSLATE_NOOP("Text", "The number of channels used."), Type::integer,
     measured<&Measurement::channels_used>},
    {"Nchan_masked", "", QT_TRANSLATE_NOOP("Text", "The number of channels left out as outliers."), Type::integer,
     measured<&Measurement::channels_masked>},
    {"minfreq", "Hz", QT_TRANSLATE_NOOP("Text", "The lowest frequency used."), Type::real64,
     measured<&Measurement::min_freq_hz>},
    {"maxfreq", "Hz", QT_TRANSLATE_NOOP("Text", "The highest frequency used."), Type::real64,
     measured<&Measurement::max_freq_hz>},
    {"channelwidth", "Hz",
     QT_TRANSLATE_NOOP("Text", "The width of a channel if the file gives it, and else their median spacing."),
     Type::real32, measured<&Measurement::channel_width_hz>},
    {"reffreq_pol", "Hz",
     QT_TRANSLATE_NOOP("Text", "The frequency of the weighted mean λ², to which the polarisation refers."),
     Type::real64, measured<&Measurement::reference_freq_hz>},
    {"reffreq_I", "Hz", QT_TRANSLATE_NOOP("Text", "The frequency to which stokesI and spectral_index refer."),
     Type::real64, stokes_i_frequency},
    {"kind", "",
     QT_TRANSLATE_NOOP("Text",
                       "What best explains the spectrum: thin, screens, thick or spectrum in the sky, and leakage or "
                       "calibration in the telescope. In cubes also blend and diffuse."),
     Type::text, nullptr, kind_cell, opinion},
    {"p_kind", "", QT_TRANSLATE_NOOP("Text", "The probability of that kind."), Type::real32, judged<p_kind_of>, nullptr,
     opinion},
    {"departure_err", "", QT_TRANSLATE_NOOP("Text", "The 1σ error of departure."), Type::real32,
     measured<&Measurement::departure_error>},
});

}  // namespace

std::span<const ColumnInfo> result_columns() { return column_list; }

}  // namespace verdet
