#pragma once

#include "core/analysis/classify.h"
#include "core/formats/cube/field_spectra.h"

namespace verdet {

/// A source of the survey, on an image.
struct SourceMark {
    std::size_t source = 0;
    std::string name;
    image::Point at;
};

/// The field around one source or pixel. Images are in Jy per beam.
struct Cutout {
    formats::FieldRows field;
    image::Point centre;
    image::Picture stokes_i;   ///< The mean over the band; empty without it.
    image::Picture polarised;  ///< The peak of each pixel's FDF.
    double noise_peak_jy = 0;  ///< A peak that noise alone exceeds in nearly every pixel.
    std::vector<SourceMark> others;
    std::vector<image::Point> unlisted;  ///< Neighbours that Stokes I shows, and the survey lacks.
    faraday::DepthCurve off_source;      ///< The median of |F| in the ring around the centre.
    /// |F| at one Faraday depth.
    std::function<image::Picture(double depth_rad_m2)> slice;

    /// The top of a scale that suits the centre of one of its pictures, whatever else is in view.
    double top_jy(const image::Picture& picture) const;
};

/// Null for a spectrum that is not from cubes. Throws formats::FormatError or Cancelled.
std::shared_ptr<const Cutout> cutout_of(const Examination& examination, const Control& control = {});

}  // namespace verdet
