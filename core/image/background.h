#pragma once

#include "core/image/block.h"
#include "core/spectra/surroundings.h"

namespace verdet::image {

/// The ring around a pixel that predicts the diffuse emission in it, in widths of the beam.
inline constexpr double ring_inner_widths = 1.5;
inline constexpr double ring_outer_widths = 3;

/// What lies between the sources in one part of a field: the noise, and the diffuse polarised emission.
class Background {
public:
    Background(const Block& block, const Box& region, const Beam& beam);

    /// For each channel, and undefined for one with too few pixels. Empty if that is all of them.
    std::array<std::vector<float>, all_stokes.size()> noise;

    /// Stokes I over the band, less its level between the sources. Empty without Stokes I, or without noise.
    Picture brightness;
    float brightness_level = 0, brightness_noise = 0;

    /// The principal components of Q + iU between the sources that stand above the noise.
    std::vector<std::vector<std::complex<float>>> modes;

    /// The result refers to `modes`.
    std::vector<DiffuseMode> diffuse_at(Point point) const;

private:
    void keep_off_source(const Block& block, const Box& region);
    void separate_polarisation(const Block& block, double independent_share);

    void check_predictions();

    Beam beam_;
    std::vector<float> variance_scales_;
    std::vector<Pixel> samples_;
    std::vector<std::complex<float>> factors_;  ///< Of each mode, for one sample after another.
    float factor_noise_ = 0;                    ///< Their variance from noise.
};

}  // namespace verdet::image
