#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

#include "core/demix/training.h"

namespace verdet {

/// The advisers that are compiled into the program.
const demix::AdviserSet& shipped_advisers();

/// Both throw formats::FormatError.
demix::AdviserSet load_advisers(const std::filesystem::path& path);
void save_advisers(const std::filesystem::path& path, const demix::AdviserSet& set);

/// What `demix train` prints: each policy's mean regret, and the paper's conclusions as found.
nlohmann::ordered_json training_report(const demix::AdviserSet& set);

/// What `demix evaluate` prints: the same on other examples, and the floor if they repeat their geometries.
nlohmann::ordered_json evaluation_report(const demix::AdviserSet& set, std::span<const demix::Example> examples);

}  // namespace verdet
