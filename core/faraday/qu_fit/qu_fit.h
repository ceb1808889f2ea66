#pragma once

#include <complex>
#include <memory>
#include <string>
#include <vector>

#include "core/common/control.h"
#include "core/faraday/analysis.h"
#include "core/faraday/qu_fit/qu_screen.h"

namespace verdet::faraday {

/// The ranges of parameters that a model's formula does not limit.
struct QuPriors {
    bool rm_tools = false;  ///< Otherwise they scale with the band.
    /// By a parameter's name, such as "RM1_radm2". A name without a number serves every component.
    std::map<std::string, QuRange> ranges;
};

struct QuRequest {
    std::vector<QuModel> models = rm_tools_models();
    bool search = false;  ///< Also builds models, adding components for as long as they pay.
    bool posterior = false;
    QuPriors priors;
    bool as_given = false;  ///< Trusts the error bars and Stokes I.
    std::uint64_t seed = 1;
};

struct QuParameter {
    std::string name;           ///< RM-Tools' name, such as "RM1_radm2".
    std::size_t component = 0;  ///< The first, where several share it.
    QuQuantity quantity = QuQuantity::amplitude;
    bool shared = false;
    QuRange range;
    double value = undefined;  ///< At the optimum.
    double error = undefined;  ///< One standard deviation, from the curvature there.
    /// The posterior's 16th, 50th and 84th percentiles. An angle's median is in [0°, 180°), and the rest lie about it.
    std::array<double, 3> quantiles{undefined, undefined, undefined};

    bool fixed() const { return range.span() == 0; }
};

/// A best value and its standard deviation or, from a posterior, the median and half the width of the 68% interval.
struct QuEstimate {
    double value = undefined, error = undefined;
};

/// A component as a catalogue gives it, whatever its kind.
struct QuOutline {
    QuEstimate amplitude, angle_deg;
    QuEstimate centre_rad_m2, spread_rad_m2;  ///< The mean and the standard deviation of its emission in depth.
};

/// Points of equal weight from a posterior.
struct QuDraws {
    std::vector<std::vector<double>> values;     ///< For each parameter.
    std::vector<std::vector<QuScreen>> screens;  ///< For the first few hundred points.
};

struct QuPosterior {
    double log_evidence = undefined, log_evidence_error = undefined;
    double probability = undefined;  ///< Among the models fitted, at even prior odds.
    bool converged = false;
    std::shared_ptr<const QuDraws> draws = std::make_shared<QuDraws>();
};

struct QuFit {
    QuModel model;
    /// At the optimum. Of equal components the deepest comes first. Amplitudes are fractions of Stokes I or, without
    /// it, fluxes at the reference frequency.
    std::vector<QuScreen> screens;
    std::vector<QuParameter> parameters;  ///< Shared ones come last.
    std::vector<QuOutline> outlines;

    double chi2 = undefined;          ///< Against the file's own error bars, over the channels used.
    double reduced_chi2 = undefined;  ///< After Measurement::noise_scale: near 1 for a good fit.
    double bic = undefined;           ///< χ² after noise_scale, plus k ln n. Only differences mean anything.
    int degrees_of_freedom = 0;
    std::optional<QuPosterior> posterior;

    double lambda0_sq_m2 = 1;
    /// What the instrument's terms add to the model in each channel of the band. Empty where none were allowed for.
    std::vector<std::complex<float>> instrument;

    /// Whether noise would leave a χ² this high less than once in a thousand times.
    bool poor() const;
    /// The model, on the scale of ChannelView::polarisation.
    std::vector<std::complex<double>> at(std::span<const double> lambda2_m2) const {
        return polarisation(screens, lambda2_m2, lambda0_sq_m2);
    }
};

/// Fits the models and returns them best first: by evidence with posteriors, and otherwise by BIC. A model with as many
/// parameters as there are data is left out, and so are all when the spectrum has a Problem. A model's fit does not
/// depend on which others are asked for, nor on the number of threads.
std::vector<QuFit> fit_qu(const Inspection& inspection, const QuRequest& request = {}, const Control& control = {});

}  // namespace verdet::faraday
