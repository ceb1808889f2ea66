#pragma once

#include "core/analysis/band_groups.h"

namespace verdet {

/// The survey with one spectrum for each group, in the place of the group's first, and with the column n_bands. The
/// other columns are the first's.
formats::Survey join_bands(const formats::Survey& survey, std::vector<BandGroup> groups);

}  // namespace verdet
