#pragma once

#include <complex>
#include <vector>

#include "core/faraday/analysis.h"
#include "core/faraday/kernels/qu_kernels.h"

namespace verdet::accuracy {

/// The best that any classifier can do on the survey mix in one band, without using the flux scale or the range of RMs.
/// It knows that the telescope is perfect, and averages the likelihood over complex shapes drawn from the mix itself.
class IdealObserver {
public:
    IdealObserver(const BandPtr& band, std::size_t shapes);

    /// Of complex against thin, at even prior odds.
    double log_odds(const Spectrum& spectrum) const;

private:
    /// Shapes are smooth in λ², so a sum over channels becomes a shorter one over Chebyshev nodes.
    static constexpr std::size_t nodes = 56;

    void add_shape(std::span<const faraday::Screen> screens, const Band& band);

    std::vector<double> nodes_m2_;
    std::vector<std::array<double, nodes>> node_shares_;  ///< For each channel, the interpolation from the nodes.
    /// For each shape, its real and then its imaginary part at the nodes, and its squared size. The first is thin.
    faraday::Doubles values_, powers_;
};

}  // namespace verdet::accuracy
