#pragma once

#include <Eigen/Core>

#include "core/faraday/measurement.h"
#include "core/faraday/steps/band_plan.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// I = unit · exp(c₀ + c₁x + c₂x²), with x = ln(ν / the band's central frequency).
struct StokesIModel {
    enum class State { absent, unusable, fitted };

    State state = State::absent;
    double unit = 1;
    bool has_curve = true;  ///< Otherwise no power law fits, and `unit` is a typical flux.
    Eigen::Vector3d c = Eigen::Vector3d::Zero();
    Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
    double reduced_chi2 = undefined;
    double index_scatter = undefined;  ///< The error of c₁ by the data's scatter, whatever the error bars say.
    Floats shape;                      ///< I / unit in each channel.
    std::vector<std::uint32_t> spikes;
    double misfit = 0;             ///< The rms of what the curve leaves beyond the noise, over the flux.
    bool followed = false;         ///< Whether `shape` is the channels themselves, and not the curve.
    double relative_variance = 0;  ///< Of the channels' weighted mean, when `followed`.

    bool fitted() const { return state == State::fitted; }
    double shape_at(double x) const;
    /// The fit about another reference frequency.
    StokesIFit about(double x) const;
};

/// Least squares on the flux itself. A robust fit leaves out channels that are wild by the scatter of the rest.
void fit_stokes_i(const Spectrum& spectrum, std::span<const std::uint32_t> masked, const BandPlan& plan, bool robust,
                  StokesIModel& model);

}  // namespace verdet::faraday
