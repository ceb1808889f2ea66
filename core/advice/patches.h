#pragma once

#include <QStringList>

#include "core/demix/outliers.h"
#include "core/formats/lofar/sky_model.h"

namespace verdet {

/// What a sky model holds of one outlier.
struct OutlierPatches {
    std::vector<std::string> parts;          ///< Together they model it once. In the order of the file.
    std::vector<std::string> others;         ///< Further models of the same emission, or faint neighbours.
    std::optional<formats::Dp3Fault> fault;  ///< Of a part.
};

/// Each part is a direction that DP3 solves for, so more than this are components that were never grouped.
inline constexpr std::size_t most_outlier_parts = 8;

/// Finds patches by where their sources lie, and by name where they have no position. Flux and extent tell the parts
/// of a split source from rival models of the whole.
OutlierPatches find_patches(const demix::Outlier& outlier, const formats::SkyModel& model);

}  // namespace verdet
