#include "core/faraday/qu_fit/qu_fit.h"

#include <algorithm>

#include "core/faraday/qu_fit/search.h"

namespace verdet::faraday {
namespace {

using qu::Shape;

/// Turns a solution and its covariance into RM-Tools' parameters.
class ParameterList {
public:
    ParameterList(const qu::Samples& samples, const QuForm& form, const qu::Solution& solution)
        : form_(form), solution_(solution), solver_(samples, form), covariance_(solver_.covariance(solution)) {
        // χ² depends on a width through its square, so the linear error of a width near zero is far too large. The
        // error that holds is how far the width moves when its square moves by one σ.
        for (std::size_t j = 0; j < solver_.variables().size(); ++j) {
            const auto& variable = solver_.variables()[j];
            if (!variable.member || variable.member == &Shape::centre) continue;
            const auto row = static_cast<Eigen::Index>(2 * form.screens + j);
            const double width = std::max(std::abs(solution.shapes[variable.first_screen].*variable.member),
                                          qu::least_width * samples.fading_rad_m2);
            const double shrink = 1 / std::sqrt(1 + std::sqrt(covariance_(row, row)) / (2 * width));
            covariance_.row(row) *= shrink;
            covariance_.col(row) *= shrink;
        }
    }

    void add_screen(std::size_t k, const Screen& screen, double stokes_i_error, std::vector<QuParameter>& list) const {
        const std::string number = form_.screens > 1 ? std::to_string(k + 1) : "";
        const auto real = static_cast<Eigen::Index>(2 * k);
        const std::complex<double> along = std::polar(1.0, 2 * screen.angle_rad);
        const double amplitude_error = error({{real, along.real()}, {real + 1, along.imag()}});
        const double angle_error_rad =
            error({{real, -along.imag()}, {real + 1, along.real()}}) / (2 * screen.amplitude);
        const double unknown_angle_deg = 180 / std::sqrt(12.0);
        list.push_back(
            {"fracPol" + number, screen.amplitude, std::hypot(amplitude_error, screen.amplitude * stokes_i_error)});
        list.push_back({"psi0" + number + "_deg", screen.angle_rad / rad_per_deg,
                        std::min(unknown_angle_deg, angle_error_rad / rad_per_deg)});

        const bool m12 = form_.internal && form_.external;
        const Eigen::Index centre = row_of(k, &Shape::centre);
        list.push_back(
            {m12 ? "RM_screen" : "RM" + number + "_radm2", screen.depth_rad_m2,
             form_.thick ? error({{centre, 1}, {row_of(k, &Shape::thickness), -0.5}}) : error({{centre, 1}})});
        if (form_.thick) list.push_back(width("deltaRM" + number + "_radm2", k, &Shape::thickness));
        if (form_.internal) list.push_back(width("sigmaRM_radm2", k, &Shape::internal));
        if (form_.external && !form_.shared) {
            list.push_back(width("sigmaRM" + number + (m12 ? "_radm2_FG" : "_radm2"), k, &Shape::external));
        }
    }

    QuParameter width(std::string name, std::size_t k, double Shape::* member) const {
        return {std::move(name), solution_.shapes[k].*member, error({{row_of(k, member), 1}})};
    }

    double tilt_error() const { return error({{row_of(0, nullptr), 1}}); }

private:
    Eigen::Index row_of(std::size_t k, double Shape::* member) const {
        const auto& variables = solver_.variables();
        const auto found = std::ranges::find_if(
            variables, [&](const auto& variable) { return variable.member == member && variable.first_screen == k; });
        return static_cast<Eigen::Index>(2 * form_.screens) + (found - variables.begin());
    }

    /// The error of a weighted sum of the solver's parameters.
    double error(std::initializer_list<std::pair<Eigen::Index, double>> terms) const {
        double variance = 0;
        for (const auto& [row, a] : terms) {
            for (const auto& [column, b] : terms) variance += a * b * covariance_(row, column);
        }
        return std::sqrt(variance);
    }

    const QuForm& form_;
    const qu::Solution& solution_;
    qu::Solver solver_;
    Eigen::MatrixXd covariance_;
};

QuFit report_fit(const Measurement& measured, const qu::Samples& samples, QuModel model, const qu::Solution& solution) {
    const QuForm& form = form_of(model);
    QuFit fit{.model = model, .tilt = solution.tilt, .lambda0_sq_m2 = measured.lambda0_sq_m2};
    const ParameterList list(samples, form, solution);
    const double relative = measured.stokes_i.flux_error / measured.stokes_i.flux;
    const double stokes_i_error = !samples.divisor_index && std::isfinite(relative) ? relative : 0;
    for (std::size_t k = 0; k < form.screens; ++k) {
        const Shape& shape = solution.shapes[k];
        fit.screens.push_back({.amplitude = std::abs(solution.amplitudes[k]),
                               .depth_rad_m2 = shape.centre - shape.thickness / 2,
                               .angle_rad = std::fmod(std::arg(solution.amplitudes[k]) / 2 + pi, pi),
                               .external_sigma_rad_m2 = shape.external,
                               .thickness_rad_m2 = shape.thickness,
                               .internal_sigma_rad_m2 = shape.internal});
        list.add_screen(k, fit.screens.back(), stokes_i_error, fit.parameters);
    }
    if (form.shared) fit.parameters.push_back(list.width("sigmaRM_radm2", 0, &Shape::external));
    if (samples.divisor_index) {
        fit.parameters.push_back({"spectral_index", *samples.divisor_index + solution.tilt, list.tilt_error()});
    }

    const auto count = static_cast<double>(samples.data.size());
    const auto free = static_cast<double>(fit.parameters.size());
    const double noise_scale = measured.has(Flag::noise_estimated) ? 1 : measured.noise_scale;
    fit.chi2 = solution.chi2 * noise_scale * noise_scale;
    fit.degrees_of_freedom = static_cast<int>(count - free);
    fit.reduced_chi2 = solution.chi2 / fit.degrees_of_freedom;
    fit.bic = solution.chi2 + solution.index_penalty + free * std::log(count);
    return fit;
}

}  // namespace

std::vector<QuFit> fit_qu(const Inspection& inspection, std::span<const QuModel> models, const Control& control) {
    const Measurement& measured = inspection.measurement;
    if (measured.problem != Problem::none || !std::isfinite(measured.peak.depth_rad_m2)) return {};
    const qu::Samples samples(inspection);
    qu::Search search(samples, control);
    std::vector<QuFit> fits;
    for (const QuModel model : all_qu_models) {
        if (std::ranges::find(models, model) == models.end()) continue;
        QuFit fit = report_fit(measured, samples, model, search.optimum(model));
        if (fit.degrees_of_freedom > 0 && std::isfinite(fit.bic)) fits.push_back(std::move(fit));
        control.report(static_cast<double>(fits.size()) / static_cast<double>(models.size()));
    }
    std::ranges::stable_sort(fits, {}, &QuFit::bic);
    return fits;
}

}  // namespace verdet::faraday
