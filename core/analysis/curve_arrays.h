#pragma once

#include "core/faraday/analysis.h"
#include "core/spectra/array.h"

namespace verdet {

/// The curves of sources that share a depth grid: what `measure -o` writes and Python is given.
class CurveArrays {
public:
    /// With no row set yet. `channels` is the most that any of the sources has.
    CurveArrays(const faraday::DepthGrid& grid, std::size_t rows, std::size_t channels);

    /// `source` is its place in the survey. Curves on a wider grid of the same step are cut to this one.
    void set(std::size_t row, std::size_t source, const Spectrum& spectrum, const faraday::Inspection& inspection);

    const faraday::DepthGrid& grid() const { return grid_; }
    /// A row is one value, or one for each depth.
    const std::vector<Array>& of_sources() const { return of_sources_; }
    /// A row has a value for each channel, in order of frequency.
    const std::vector<Array>& of_channels() const { return of_channels_; }

private:
    faraday::DepthGrid grid_;
    std::vector<Array> of_sources_, of_channels_;
};

/// `depth_rad_m2`, the axis of the curves.
Array depth_array(const faraday::DepthGrid& grid);

}  // namespace verdet
