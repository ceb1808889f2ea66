#pragma once

#include <Eigen/Core>

#include <optional>
#include <vector>

#include "core/faraday/analysis.h"
#include "core/faraday/kernels/qu_kernels.h"

namespace verdet::faraday::qu {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The channels that are fitted. Columns are laid out as QuChannels says, and divided by the error bars.
class Samples {
public:
    explicit Samples(const Inspection& inspection);

    /// Makes these columns, each times a standard normal factor, part of the noise.
    void allow_for(std::span<const VectorXd> terms);

    Index rows() const { return data.size(); }
    /// The number of values, which is twice that of the channels.
    double values() const { return 2.0 * static_cast<double>(band_channels.size()); }

    Index term_count() const { return term_count_; }

    /// The products of consecutive columns with one another, under the covariance of noise and instrument.
    void gram(const double* columns, Index count, MatrixXd& out) const;
    /// The part of a residual that the instrument explains.
    VectorXd instrument_part(const VectorXd& residual) const;

    std::vector<std::size_t> band_channels;  ///< The place of each channel in the band.
    QuChannels channels;
    VectorXd data;
    double log_normalisation = 0;  ///< Of the Gaussian likelihood.

    /// Without Stokes I, the spectral index that the data were divided by. The fits then vary it.
    std::optional<double> divisor_index;
    double rms_amplitude = 0;

    double resolution_rad_m2 = 1;
    double fading_rad_m2 = 1;    ///< The width that visibly depolarises the longest wavelength: 1 / λ²max.
    double hiding_rad_m2 = 1;    ///< The width that depolarises even the shortest: 1 / λ²min.
    double thickest_rad_m2 = 1;  ///< The thickest slab that is looked for, unless a range says otherwise.
    double peak_rad_m2 = 0;
    std::vector<double> far_peaks_rad_m2;  ///< Other peaks of the FDF that noise would not make.
    QuRange plausible_depths;

private:
    Doubles terms_;  ///< The columns V in the inverse covariance 1 − VVᵀ.
    Index term_count_ = 0;
};

/// Screens are sought this many RMSF widths to each side of the peak, and beyond that only at far peaks. Noise
/// somewhere in the whole depth range would otherwise pass for a second screen in one thin source out of twenty.
inline constexpr int near_widths = 12;

}  // namespace verdet::faraday::qu
