#pragma once

#include <string_view>

#include "core/faraday/screen.h"
#include "core/image/block.h"

namespace verdet::faraday {

struct FieldRecipe {
    long side_pixels = 320;
    double beam_pixels = 4;
    BandPtr band = even_band(800e6, 1088e6, 120);
    std::uint64_t seed = 1;
    std::size_t sources = 0;      ///< 0: one for every 60 square widths of the beam.
    double diffuse_share = 0.15;  ///< Of the field's area.
};

struct FieldSource {
    std::string_view kind;  ///< thin, screens, thick or blend.
    image::Point at;
    double flux_jy = 0, spectral_index = 0;
    std::vector<Screen> screens;  ///< Amplitudes are fractions of Stokes I.
    double snr = 0;
};

/// Point sources, blends, a radio galaxy with a gradient of RM, and diffuse emission, seen with noise of the beam's
/// shape, leakage that grows off axis, and some bad planes.
class SimulatedField {
public:
    explicit SimulatedField(FieldRecipe recipe);

    const std::vector<FieldSource>& sources() const { return sources_; }
    /// The galaxy's, and undefined away from it.
    const image::Picture& galaxy_rm_rad_m2() const { return galaxy_rm_; }

    /// Stokes I, Q and U of one channel, in Jy per beam. It depends on no other.
    std::array<image::Picture, 3> planes(std::size_t channel) const;

private:
    struct DiffuseLayer {
        image::Picture real, imaginary, depth_rad_m2;
    };

    void draw_galaxy();
    void draw_sources();
    void draw_diffuse();
    void add_sky(std::size_t channel, std::array<image::Picture, 3>& planes) const;

    FieldRecipe recipe_;
    image::Box box_;
    double fwhm_rad_m2_ = 0, fdf_noise_jy_ = 0;
    std::vector<FieldSource> sources_;
    image::Picture galaxy_jy_, galaxy_rm_, galaxy_angle_rad_;
    std::vector<DiffuseLayer> diffuse_;
};

}  // namespace verdet::faraday
