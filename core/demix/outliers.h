#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/demix/sky.h"

namespace verdet::demix {

inline constexpr std::size_t outlier_count = 5;

/// The outliers in the order of outliers(), then the target.
inline constexpr std::size_t direction_count = outlier_count + 1;
inline constexpr std::size_t target_direction = outlier_count;

template <typename T>
using PerOutlier = std::array<T, outlier_count>;

/// A choice of outliers: bit k stands for outlier k.
using Subset = unsigned;
inline constexpr Subset subset_count = 1U << outlier_count;

constexpr Subset only(std::size_t outlier) { return 1U << outlier; }
constexpr bool holds(Subset subset, std::size_t outlier) { return (subset & only(outlier)) != 0; }

/// An elliptical Gaussian part of an outlier.
struct Lobe {
    double flux_share = 1;
    double major_fwhm_arcsec = 0;
    double minor_fwhm_arcsec = 0;
    double offset_arcsec = 0;  ///< From the outlier's position, along the major axis.
};

struct Outlier {
    std::string_view name;
    SkyPosition position;
    std::array<double, 5> spectrum{};  ///< log10(S / Jy) as a polynomial in log10(f / GHz).
    double position_angle_deg = 0;     ///< Of the major axis, from north through east.
    std::vector<Lobe> lobes;

    double flux_jy(double freq_hz) const;
    bool never_sets() const { return position.dec_deg > 90 - site_latitude_deg; }
};

/// CasA, CygA, TauA, VirA and HerA.
const PerOutlier<Outlier>& outliers();

std::vector<std::string_view> outlier_names(Subset subset);

}  // namespace verdet::demix
