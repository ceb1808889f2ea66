#pragma once

#include "core/faraday/settings.h"
#include "core/formats/survey.h"

namespace verdet {

/// Streams every source's CurveArrays into an HDF5 file. The root has the depth grid of the first source that can be
/// measured, and each other grid has a group. A source that cannot be measured has curves of NaN.
/// Throws formats::FormatError or Cancelled.
void write_curves(const std::filesystem::path& path, const formats::Survey& survey, const faraday::Settings& settings,
                  const Control& control = {});

}  // namespace verdet
