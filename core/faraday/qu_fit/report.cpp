#include "core/faraday/qu_fit/report.h"

#include <algorithm>

namespace verdet::faraday::qu {
namespace {

constexpr std::size_t most_quantile_draws = 6000, most_value_draws = 3000, most_screen_draws = 300;

/// Moves angles by whole half turns to lie around their mean direction, with the median in [0°, 180°).
void unwrap_angles(std::vector<double>& angles_deg) {
    std::complex<double> direction;
    for (const double angle : angles_deg) direction += std::polar(1.0, 2 * angle * rad_per_deg);
    const double mean = std::arg(direction) / 2 / rad_per_deg;
    for (double& angle : angles_deg) angle -= 180 * std::round((angle - mean) / 180);
    const auto below_zero = std::ranges::count_if(angles_deg, [](double angle) { return angle < 0; });
    if (static_cast<std::size_t>(below_zero) <= angles_deg.size() / 2) return;
    for (double& angle : angles_deg) angle += 180;
}

std::array<double, 3> quantiles_of(std::vector<double> values) {
    std::array shares{0.16, 0.5, 0.84};
    auto from = values.begin();
    for (double& share : shares) {
        const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
        std::nth_element(from, place, values.end());
        share = *(from = place);
    }
    return shares;
}

QuEstimate estimate_from(const std::array<double, 3>& quantiles) {
    return {quantiles[1], (quantiles[2] - quantiles[0]) / 2};
}

double centre_of(const QuScreen& screen) { return screen.centre_rad_m2(); }

/// Copies each component's amplitude and angle from the parameters into its outline.
void outline_amplitudes(QuFit& fit) {
    for (const QuParameter& parameter : fit.parameters) {
        if (parameter.quantity > QuQuantity::angle) continue;
        QuOutline& outline = fit.outlines[parameter.component];
        (parameter.quantity == QuQuantity::angle ? outline.angle_deg : outline.amplitude) =
            fit.posterior ? estimate_from(parameter.quantiles) : QuEstimate{parameter.value, parameter.error};
    }
}

}  // namespace

Report::Report(const Inspection& inspection, const Samples& samples, const QuModel& model, const Space& space)
    : inspection_(inspection), samples_(samples), model_(model), space_(space) {
    for (std::size_t k = 0; k < model.components.size(); ++k) {
        const QuComponent& component = model.components[k];
        for (const QuQuantity quantity : all_qu_quantities) {
            const bool shared_index = quantity == QuQuantity::index && !component.own_index && samples.divisor_index;
            if (!component.has(quantity) && !shared_index) continue;
            const std::string name = shared_index ? std::string(shared_index_name) : parameter_name(model, k, quantity);
            if (std::ranges::count(parameters_, name, &QuParameter::name) > 0) continue;
            const bool shared = shared_index || (quantity == QuQuantity::external &&
                                                 component.foreground == QuComponent::Foreground::shared);
            parameters_.push_back({name, k, quantity, shared, space.range_of(k, quantity)});
            free_count_ += !parameters_.back().fixed();
        }
    }
    std::ranges::stable_sort(parameters_, {}, [](const QuParameter& parameter) {
        return parameter.shared ? static_cast<int>(parameter.quantity) : 0;
    });
    const StokesIFit& stokes_i = inspection.measurement.stokes_i;
    const double relative = stokes_i.flux_error / stokes_i.flux;
    if (inspection.fractional && std::isfinite(relative)) stokes_i_error_ = relative;
}

double Report::value_of(const QuParameter& parameter, const Screens& screens) const {
    if (parameter.fixed() && parameter.quantity != QuQuantity::angle) return parameter.range.low;
    const double value = screens[parameter.component].get(parameter.quantity);
    return parameter.quantity == QuQuantity::index ? value + samples_.divisor_index.value_or(0) : value;
}

double Report::error_of(const QuParameter& parameter, const Screens& screens, const MatrixXd& covariance) const {
    if (parameter.fixed()) return 0;
    const QuScreen& screen = screens[parameter.component];
    const bool angle = parameter.quantity == QuQuantity::angle;
    double error = 0;
    if (const Index variable = space_.index_of(parameter.component, parameter.quantity); variable >= 0) {
        const auto row = static_cast<Index>(2 * screens.size()) + variable;
        error = std::sqrt(covariance(row, row)) * (parameter.quantity == QuQuantity::order ? screen.order : 1);
    } else {
        const auto row = static_cast<Index>(2 * parameter.component);
        const auto along = std::polar(1.0, 2 * screen.angle_rad + (angle ? pi / 2 : 0));
        error = std::sqrt(along.real() * along.real() * covariance(row, row) +
                          2 * along.real() * along.imag() * covariance(row, row + 1) +
                          along.imag() * along.imag() * covariance(row + 1, row + 1));
        if (angle) error /= 2 * screen.amplitude * rad_per_deg;
    }
    if (angle) return std::min(180 / std::sqrt(12.0), error);
    return parameter.quantity == QuQuantity::amplitude ? std::hypot(error, screen.amplitude * stokes_i_error_) : error;
}

QuEstimate Report::propagated(double (*quantity)(const QuScreen&), std::size_t component, const Screens& screens,
                              const MatrixXd& covariance) const {
    const VectorXd x = space_.pack(screens);
    VectorXd slopes(x.size());
    Screens moved;
    for (Index j = 0; j < x.size(); ++j) {
        const double step = 1e-5 * space_.variables()[j].scale;
        space_.unpack(VectorXd(x + step * VectorXd::Unit(x.size(), j)).data(), moved);
        slopes[j] = (quantity(moved[component]) - quantity(screens[component])) / step;
    }
    const double variance = slopes.dot(covariance.bottomRightCorner(x.size(), x.size()).lazyProduct(slopes));
    return {quantity(screens[component]), std::sqrt(std::max(variance, 0.0))};
}

double Report::bic(const Solution& solution) const {
    return solution.chi2 + solution.index_penalty + free_count_ * std::log(samples_.values());
}

QuFit Report::of(const Solution& optimum, double noise_variance) const {
    const Measurement& measured = inspection_.measurement;
    const double noise_scale = measured.has(Flag::noise_estimated) ? 1 : measured.noise_scale;
    QuFit fit{.model = model_,
              .screens = optimum.screens,
              .parameters = parameters_,
              .chi2 = optimum.chi2 * noise_scale * noise_scale,
              .reduced_chi2 = optimum.chi2 / degrees_of_freedom(),
              .bic = bic(optimum),
              .degrees_of_freedom = degrees_of_freedom(),
              .lambda0_sq_m2 = measured.lambda0_sq_m2};
    Solver solver(samples_, space_);
    const MatrixXd covariance = solver.covariance(optimum, noise_variance);
    for (QuParameter& parameter : fit.parameters) {
        parameter.value = value_of(parameter, optimum.screens);
        parameter.error = error_of(parameter, optimum.screens, covariance);
    }

    for (std::size_t k = 0; k < fit.screens.size(); ++k) {
        fit.outlines.push_back({.centre_rad_m2 = propagated(centre_of, k, fit.screens, covariance),
                                .spread_rad_m2 = propagated(spread_rad_m2, k, fit.screens, covariance)});
    }
    outline_amplitudes(fit);

    const VectorXd part = samples_.instrument_part(solver.residual(optimum));
    if (part.isZero(0)) return fit;
    fit.instrument.resize(inspection_.channels.size());
    const std::size_t half = samples_.channels.half();
    for (std::size_t c = 0; c < samples_.band_channels.size(); ++c) {
        fit.instrument[samples_.band_channels[c]] =
            std::complex(part[c] / samples_.channels.weight[c], part[half + c] / samples_.channels.weight[half + c]);
    }
    return fit;
}

void Report::add_posterior(QuFit& fit, const Marginal& marginal, const Sampled& sampled, bool vary_stokes_i,
                           Random& random) const {
    QuDraws draws{std::vector<std::vector<double>>(parameters_.size()), {}};
    std::vector<std::vector<double>> centres(fit.screens.size()), spreads = centres;
    for (const Draw& draw : std::span(sampled.draws).first(std::min(sampled.draws.size(), most_quantile_draws))) {
        Screens screens = marginal.screens_of(draw);
        if (draws.screens.size() < most_screen_draws) draws.screens.push_back(screens);
        const double gain = vary_stokes_i ? std::exp(random.normal(0, stokes_i_error_)) : 1;
        for (std::size_t k = 0; k < screens.size(); ++k) {
            screens[k].amplitude *= gain;
            centres[k].push_back(centre_of(screens[k]));
            spreads[k].push_back(spread_rad_m2(screens[k]));
        }
        for (std::size_t j = 0; j < parameters_.size(); ++j)
            draws.values[j].push_back(value_of(parameters_[j], screens));
    }
    for (std::size_t j = 0; j < parameters_.size() && !sampled.draws.empty(); ++j) {
        std::vector<double>& values = draws.values[j];
        if (parameters_[j].quantity == QuQuantity::angle) unwrap_angles(values);
        fit.parameters[j].quantiles = quantiles_of(values);
        values.resize(std::min(values.size(), most_value_draws));
    }
    fit.posterior = {.log_evidence = sampled.log_evidence,
                     .log_evidence_error = sampled.log_evidence_error,
                     .converged = sampled.converged,
                     .draws = std::make_shared<QuDraws>(std::move(draws))};
    if (sampled.draws.empty()) return;
    outline_amplitudes(fit);
    for (std::size_t k = 0; k < fit.outlines.size(); ++k) {
        fit.outlines[k].centre_rad_m2 = estimate_from(quantiles_of(centres[k]));
        fit.outlines[k].spread_rad_m2 = estimate_from(quantiles_of(spreads[k]));
    }
}

}  // namespace verdet::faraday::qu
