#pragma once

#include <complex>
#include <span>
#include <string>
#include <vector>

#include "core/common/control.h"
#include "core/faraday/analysis.h"
#include "core/faraday/qu_fit/qu_model.h"
#include "core/faraday/screen.h"

namespace verdet::faraday {

struct QuParameter {
    std::string name;  ///< RM-Tools' name, such as "RM1_radm2".
    double value = undefined;
    double error = undefined;  ///< One standard deviation.
};

/// One model at its least-squares optimum.
struct QuFit {
    QuModel model = QuModel::m1;
    /// The deepest first. Amplitudes are fractions of Stokes I or, without it, fluxes at the reference frequency.
    std::vector<Screen> screens;
    std::vector<QuParameter> parameters;  ///< Without Stokes I, "spectral_index" is the last.

    double chi2 = undefined;          ///< Against the file's own error bars, over the channels used.
    double reduced_chi2 = undefined;  ///< After Measurement::noise_scale: near 1 for a good fit.
    double bic = undefined;           ///< χ² after noise_scale, plus k ln n. Only differences mean anything.
    int degrees_of_freedom = 0;

    double tilt = 0;  ///< Without Stokes I: the fitted spectral index less that of ChannelView::divisor.
    double lambda0_sq_m2 = 1;

    /// The model, on the scale of ChannelView::polarisation.
    std::complex<double> at(double lambda2_m2) const {
        return polarisation(screens, lambda2_m2) * std::pow(lambda2_m2 / lambda0_sq_m2, -tilt / 2);
    }
};

/// Fits the models and returns them by rising BIC. A model with as many parameters as there are data is left out, and
/// so are all when the spectrum has a Problem. A model's fit does not depend on which others are asked for.
std::vector<QuFit> fit_qu(const Inspection& inspection, std::span<const QuModel> models = all_qu_models,
                          const Control& control = {});

}  // namespace verdet::faraday
