#include "core/faraday/qu_fit/qu_screen.h"

#include <algorithm>
#include <numeric>

#include "core/common/constants.h"
#include "core/faraday/kernels/qu_kernels.h"

namespace verdet::faraday {
namespace {

constexpr std::array<double QuScreen::*, all_qu_quantities.size()> screen_members{&QuScreen::amplitude,
                                                                                  &QuScreen::angle_rad,
                                                                                  &QuScreen::depth_rad_m2,
                                                                                  &QuScreen::thickness_rad_m2,
                                                                                  &QuScreen::internal_sigma_rad_m2,
                                                                                  &QuScreen::width_rad_m2,
                                                                                  &QuScreen::order,
                                                                                  &QuScreen::external_sigma_rad_m2,
                                                                                  &QuScreen::index};

}  // namespace

double QuScreen::get(QuQuantity quantity) const {
    const double value = this->*screen_members[static_cast<std::size_t>(quantity)];
    return quantity == QuQuantity::angle ? value / rad_per_deg : value;
}

void QuScreen::set(QuQuantity quantity, double value) {
    this->*screen_members[static_cast<std::size_t>(quantity)] =
        quantity == QuQuantity::angle ? value * rad_per_deg : value;
}

std::vector<std::complex<double>> polarisation(std::span<const QuScreen> screens, std::span<const double> lambda2_m2,
                                               double lambda0_sq_m2) {
    const QuChannels channels(lambda2_m2, lambda0_sq_m2);
    Doubles columns(2 * channels.rows());
    std::vector<std::complex<double>> sum(lambda2_m2.size());
    for (const QuScreen& screen : screens) {
        qu_kernels().curve(screen, channels, false, columns.data());
        const auto amplitude = screen.amplitude * std::polar(1.0, 2 * screen.angle_rad);
        for (std::size_t c = 0; c < sum.size(); ++c) {
            sum[c] += amplitude * std::complex(columns[c], columns[channels.half() + c]);
        }
    }
    return sum;
}

double spread_rad_m2(const QuScreen& screen) {
    const double n = screen.order;
    const double super_gaussian =
        screen.width_rad_m2 == 0 ? 0 : std::pow(2, 2 / n) * std::tgamma(3 / n) / std::tgamma(1 / n);
    return std::sqrt(std::pow(screen.thickness_rad_m2, 2) / 12 + std::pow(screen.internal_sigma_rad_m2, 2) / 2 +
                     std::pow(screen.external_sigma_rad_m2, 2) + super_gaussian * std::pow(screen.width_rad_m2, 2));
}

DepthProfile profile_of(const QuScreen& screen) {
    constexpr int layers = 400, points = 301;
    const double reach = 4 * spread_rad_m2(screen), step = 2 * reach / (points - 1);
    if (!(reach > 0)) return {};
    DepthProfile profile{std::vector<double>(points), std::vector<double>(points)};
    for (int k = 0; k < points; ++k) profile.depth_rad_m2[k] = screen.centre_rad_m2() - reach + k * step;

    // Each layer is a Gaussian, widened by the turbulence in front of it, and by enough to be seen on the grid.
    for (int layer = 0; layer < layers; ++layer) {
        const double z = (layer + 0.5) / layers, x = 8 * z - 4;
        const double share = screen.width_rad_m2 > 0 ? std::exp(-std::pow(std::abs(x), screen.order) / 2) : 1;
        const double depth = screen.depth_rad_m2 + z * screen.thickness_rad_m2 + x * screen.width_rad_m2;
        const double variance = z * std::pow(screen.internal_sigma_rad_m2, 2) +
                                std::pow(screen.external_sigma_rad_m2, 2) + 0.4 * step * step;
        for (int k = 0; k < points; ++k) {
            const double exponent = std::pow(profile.depth_rad_m2[k] - depth, 2) / (2 * variance);
            if (exponent < 20) profile.density[k] += share * std::exp(-exponent) / std::sqrt(variance);
        }
    }
    const double total = step * std::reduce(profile.density.begin(), profile.density.end());
    for (double& value : profile.density) value /= total;
    return profile;
}

}  // namespace verdet::faraday
