#include "core/analysis/measure.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "core/faraday/analysis.h"
#include "core/table/flags.h"

namespace verdet {
namespace {

/// Writes floats with their own shortest digits, where a JSON library would widen them to seventeen.
class JsonObjectText {
public:
    template <class T>
    void number(std::string_view key, T value) {
        start(key);
        if (std::isfinite(value)) {
            fmt::format_to(std::back_inserter(text_), FMT_COMPILE("{}"), value);
        } else {
            text_.append(std::string_view("null"));
        }
    }

    void value(std::string_view key, const nlohmann::json& value) {
        start(key);
        text_.append(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }

    std::string finish() const { return fmt::to_string(text_) + '}'; }

private:
    void start(std::string_view key) {
        text_.append(std::string_view(text_.size() == 0 ? "{\"" : ",\""));
        text_.append(key);
        text_.append(std::string_view("\":"));
    }

    fmt::basic_memory_buffer<char, 2048> text_;
};

void write_peak(JsonObjectText& json, const faraday::Measurement& measurement) {
    const faraday::Peak& peak = measurement.peak;
    json.number("phiPeakPIfit_rm2", peak.depth_rad_m2);
    json.number("dPhiPeakPIfit_rm2", peak.depth_error_rad_m2);
    json.number("ampPeakPIfit", peak.amplitude);
    json.number("ampPeakPIfitEff", peak.debiased_amplitude);
    json.number("dAmpPeakPIfit", peak.noise);
    json.number("snrPIfit", peak.snr);
    json.number("indxPeakPIfit", peak.index);
    json.number("peakFDFrealFit", peak.real);
    json.number("peakFDFimagFit", peak.imaginary);
    json.number("polAngleFit_deg", peak.angle_deg);
    json.number("dPolAngleFit_deg", peak.angle_error_deg);
    json.number("polAngle0Fit_deg", peak.derotated_angle_deg);
    json.number("dPolAngle0Fit_deg", peak.derotated_angle_error_deg);
    json.number("fracPol", peak.fraction);
    json.number("dFDFth", peak.noise);
    json.number("dFDFcorMAD", measurement.fdf_noise_mad);

    const float observed = measurement.fdf_noise_mad / peak.noise;
    json.number("dPhiObserved_rm2", observed * peak.depth_error_rad_m2);
    json.number("dAmpObserved", measurement.fdf_noise_mad);
    json.number("dPolAngleFitObserved_deg", observed * peak.angle_error_deg);
    json.number("dPolAngleFit0Observed_deg", observed * peak.derotated_angle_error_deg);
}

void write_stokes_i(JsonObjectText& json, const faraday::Measurement& measurement) {
    const faraday::StokesIFit& fit = measurement.stokes_i;
    const bool fitted = std::isfinite(fit.flux);
    const auto when_fitted = [&](nlohmann::json value) { return fitted ? std::move(value) : nlohmann::json(); };
    // Six numbers, from the highest order down; an order that was not fitted is 0.
    const auto coefficients = [&](float second, float first, float constant) {
        const auto known = [](float value) { return std::isfinite(value) ? value : 0; };
        return when_fitted(fmt::format(FMT_COMPILE("0,0,0,{},{},{}"), known(second), known(first), known(constant)));
    };
    json.number("Ifreq0", fit.flux);
    json.value("polyCoeffs", coefficients(fit.curvature, fit.spectral_index, fit.flux));
    json.value("polyCoefferr", coefficients(fit.curvature_error, fit.spectral_index_error, fit.flux_error));
    json.value("polyOrd", when_fitted(int{fit.spectral_index_error > 0} + int{fit.curvature_error > 0}));
    // RM-Tools' codes for a fit that converged, and for one that failed and was not used.
    json.value("IfitStat", measurement.has(faraday::Flag::bad_stokes_i) ? nlohmann::json(9) : when_fitted(1));
    json.number("IfitChiSqRed", fit.reduced_chi2);
    json.value("fit_function", when_fitted("log"));
}

void write_sigma_add(JsonObjectText& json, const std::string& suffix, const faraday::SigmaAdd& sigma_add) {
    json.number("sigmaAdd" + suffix, sigma_add.value);
    json.number("dSigmaAddMinus" + suffix, sigma_add.minus);
    json.number("dSigmaAddPlus" + suffix, sigma_add.plus);
}

}  // namespace

std::string measure_as_json(const Spectrum& spectrum, faraday::Settings settings) {
    settings.extent = faraday::Extent::everything;
    const Result result{
        .measurement = faraday::measure(spectrum, settings), .log_odds = 0, .unreadable = spectrum.size() == 0};
    const faraday::Measurement& measurement = result.measurement;

    JsonObjectText json;
    json.value("name", spectrum.name);
    json.value("flags", flag_names(result));
    write_peak(json, measurement);
    write_stokes_i(json, measurement);
    json.number("lam0Sq_m2", measurement.lambda0_sq_m2);
    json.number("freq0_Hz", measurement.reference_freq_hz);
    json.number("fwhmRMSF", measurement.rmsf_fwhm_rad_m2);
    json.number("dQU", measurement.channel_noise);
    json.value("units", "Jy/beam");
    json.number("min_freq", measurement.min_freq_hz);
    json.number("max_freq", measurement.max_freq_hz);
    json.number("N_channels", measurement.channels_used);
    json.number("median_channel_width", measurement.channel_width_hz);
    write_sigma_add(json, "Q", measurement.sigma_add_q);
    write_sigma_add(json, "U", measurement.sigma_add_u);
    write_sigma_add(json, "C", measurement.sigma_add);
    json.number("cleanCutoff", measurement.clean_cutoff);
    json.value("nIter", measurement.problem == faraday::Problem::none ? nlohmann::json(measurement.clean_iterations)
                                                                      : nlohmann::json());
    json.number("mom2CCFDF", measurement.m2_rad_m2);
    json.number("noise_scale", measurement.noise_scale);
    json.number("masked_channels", measurement.channels_masked);
    return json.finish();
}

}  // namespace verdet
