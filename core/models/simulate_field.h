#pragma once

#include <filesystem>

#include "core/common/control.h"
#include "core/faraday/field/simulated_field.h"

namespace verdet {

inline constexpr double simulated_pixel_arcsec = 5;

/// The cubes of Stokes I, Q and U that write_field() puts in a folder.
std::vector<std::filesystem::path> field_cubes(const std::filesystem::path& folder);

/// Writes those, the point sources with their truth as sources.csv, and the galaxy's RM as true_rm.fits. Throws
/// formats::FormatError or Cancelled.
void write_field(const std::filesystem::path& folder, const faraday::FieldRecipe& recipe, const Control& control = {});

/// The cubes of the usual recipe, which are written to the user's cache folder on first use.
std::vector<std::filesystem::path> demo_field(const Control& control = {});

}  // namespace verdet
