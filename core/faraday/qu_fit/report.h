#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "core/faraday/qu_fit/sampler.h"

namespace verdet::faraday::qu {

/// Turns one model's solutions into RM-Tools' parameters.
class Report {
public:
    Report(const Inspection& inspection, const Samples& samples, const QuModel& model, const Space& space);

    /// Without values.
    const std::vector<QuParameter>& parameters() const { return parameters_; }
    int degrees_of_freedom() const { return static_cast<int>(samples_.values()) - free_count_; }
    double bic(const Solution& solution) const;

    QuFit of(const Solution& optimum, double noise_variance = 1) const;
    /// `vary_stokes_i` lets the error of Stokes I into the amplitudes.
    void add_posterior(QuFit& fit, const Marginal& marginal, const Sampled& sampled, bool vary_stokes_i,
                       Random& random) const;

private:
    double value_of(const QuParameter& parameter, const Screens& screens) const;
    double error_of(const QuParameter& parameter, const Screens& screens, const MatrixXd& covariance) const;

    QuEstimate propagated(double (*quantity)(const QuScreen&), std::size_t component, const Screens& screens,
                          const MatrixXd& covariance) const;

    const Inspection& inspection_;
    const Samples& samples_;
    const QuModel& model_;
    const Space& space_;
    std::vector<QuParameter> parameters_;
    int free_count_ = 0;
    double stokes_i_error_ = 0;  ///< Relative.
};

}  // namespace verdet::faraday::qu
