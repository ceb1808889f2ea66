#pragma once

#include <optional>

#include "core/image/background.h"
#include "core/image/components.h"
#include "core/spectra/spectrum.h"

namespace verdet::image {

/// Beyond this many widths the beam's response is 0.02%.
inline constexpr double beam_reach_widths = 1.75;
/// Two positions closer than this are one source.
inline constexpr double same_source_widths = 0.4;

/// One cell of a field, ready to give the spectrum of any of its pixels. It refers to the block and the beams,
/// and serves one thread.
class Patch {
public:
    /// `region` is the cell with its margin.
    Patch(const Block& block, const Box& cell, const Box& region, const Beams& beams);

    const Block& block() const { return block_; }
    const Box& cell() const { return cell_; }
    const Box& region() const { return region_; }
    const Beam& beam() const { return beams_.usual; }
    const Background& background() const { return background_; }

    /// The cell, and as much of its margin as sources can spill from.
    Box reach() const { return cell_.grown(beam().reach_pixels(beam_reach_widths + 0.75)).within(region_); }
    /// What Stokes I shows within that.
    const std::vector<Component>& components() const { return components_; }
    /// Tells of sources that Stokes I may not show.
    void add_sources(std::span<const Point> positions);

    /// The values and the noise. They stay in the block and the patch.
    Spectrum spectrum(Pixel pixel) const;
    /// Null when there is nothing to allow for. Neighbours have no names or separations yet.
    std::shared_ptr<Surroundings> surroundings(Pixel pixel) const;

private:
    const std::vector<std::complex<float>>& above_diffuse(std::size_t source) const;
    std::optional<Neighbour> spill_into(Pixel pixel, std::size_t own, std::size_t other) const;

    const Block& block_;
    Box cell_, region_;
    const Beams& beams_;
    Background background_;
    std::vector<Component> components_;
    std::vector<double> log_freq_;
    std::vector<Point> sources_;
    mutable std::vector<std::vector<std::complex<float>>> source_spectra_;  ///< Filled as they are needed.
};

}  // namespace verdet::image
