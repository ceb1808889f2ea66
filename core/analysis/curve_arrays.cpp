#include "core/analysis/curve_arrays.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/table/flags.h"

namespace verdet {
namespace {

using faraday::ChannelView;
using faraday::Inspection;
using ArrayComplex = std::complex<float>;

constexpr ArrayComplex no_complex(undefined, undefined);

struct DepthCurveInfo {
    const char* name;
    const char* description;
    faraday::DepthCurve Inspection::* curve;
};

constexpr std::array<DepthCurveInfo, 4> depth_curve_infos{{
    {"fdf", "The dirty FDF, in the input's flux unit, with phases measured from lambda0_sq_m2.", &Inspection::dirty},
    {"rmsf", "The RMSF, with depth_rad_m2 as its offset.", &Inspection::rmsf},
    {"clean_fdf", "The restored components plus RM-CLEAN's residual.", &Inspection::clean},
    {"components", "RM-CLEAN's components.", &Inspection::components},
}};

void copy_middle(const faraday::DepthCurve& curve, std::span<ArrayComplex> row) {
    if (curve.values.empty() || curve.values.size() < row.size()) {
        std::ranges::fill(row, no_complex);
    } else {
        std::memcpy(row.data(), curve.values.data() + (curve.values.size() - row.size()) / 2, row.size_bytes());
    }
}

template <class T, class Value>
void set_channels(const Array& array, std::size_t row, const std::vector<Value>& channels, T padding, auto part) {
    const std::span<T> cells = array.row<T>(row);
    std::fill(std::ranges::transform(channels, cells.begin(), part).out, cells.end(), padding);
}

}  // namespace

CurveArrays::CurveArrays(const faraday::DepthGrid& grid, std::size_t rows, std::size_t channels) : grid_(grid) {
    using enum Array::Type;
    of_sources_ = {{"name", "", "The source's name.", text, rows},
                   {"flags", "", "Reasons for care, as in the table.", text, rows},
                   {"row", "", "The source's place in the input, from 0.", int64, rows},
                   {"lambda0_sq_m2", "m2", "The weighted mean of the squared wavelengths.", real64, rows},
                   {"fdf_noise", "", "The noise in the FDF's real and imaginary parts.", real32, rows}};
    for (const DepthCurveInfo& info : depth_curve_infos)
        of_sources_.push_back({info.name, "", info.description, complex64, rows, grid.size});
    of_channels_ = {
        {"channel_freq_hz", "Hz", "The channels' frequencies.", real64, rows, channels},
        {"polarisation", "", "Q + iU over the divisor.", complex64, rows, channels},
        {"polarisation_err", "", "The errors of q and u as real and imaginary parts, after any rescaling.", complex64,
         rows, channels},
        {"divisor", "", "The fit to Stokes I or, without one, a power law that is 1 at lambda0_sq_m2.", real32, rows,
         channels},
        {"mask", "", "0: used. 1: flagged in the input. 2: an outlier. 3: masked by the user. 255: no channel.", uint8,
         rows, channels}};
    for (std::vector<Array>* arrays : {&of_sources_, &of_channels_}) std::ranges::for_each(*arrays, &Array::allocate);
}

void CurveArrays::set(std::size_t row, std::size_t source, const Spectrum& spectrum, const Inspection& inspection) {
    const faraday::Measurement& measurement = inspection.measurement;
    auto next = of_sources_.begin();
    next++->texts[row] = spectrum.name;
    next++->texts[row] = flag_names({.measurement = measurement, .log_odds = 0, .unreadable = spectrum.size() == 0});
    next++->row<std::int64_t>(row)[0] = static_cast<std::int64_t>(source);
    next++->row<double>(row)[0] = measurement.lambda0_sq_m2;
    next++->row<float>(row)[0] = measurement.peak.noise;
    for (const DepthCurveInfo& info : depth_curve_infos)
        copy_middle(inspection.*info.curve, next++->row<ArrayComplex>(row));

    static const std::vector<double> no_band;
    const std::vector<ChannelView>& views = inspection.channels;
    next = of_channels_.begin();
    set_channels<double>(*next++, row, spectrum.size() > 0 ? spectrum.band->freq_hz : no_band, undefined,
                         std::identity());
    set_channels(*next++, row, views, no_complex, &ChannelView::polarisation);
    set_channels(*next++, row, views, no_complex,
                 [](const ChannelView& view) { return ArrayComplex(view.dq, view.du); });
    set_channels<float>(*next++, row, views, undefined, &ChannelView::divisor);
    set_channels<std::uint8_t>(*next, row, views, 255,
                               [](const ChannelView& view) { return static_cast<std::uint8_t>(view.state); });
}

Array depth_array(const faraday::DepthGrid& grid) {
    Array depths{"depth_rad_m2", "rad.m-2", "The Faraday depth of each column of the curves.", Array::Type::real64,
                 grid.size};
    depths.allocate();
    for (std::size_t k = 0; k < grid.size; ++k) depths.row<double>(k)[0] = grid.depth_rad_m2(static_cast<double>(k));
    return depths;
}

}  // namespace verdet
