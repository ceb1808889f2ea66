#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "core/demix/array.h"
#include "tests/support/paths.h"

namespace verdet::demix {

/// The cells of a plain CSV among the LOFAR samples, without its header. Empty when the samples are absent.
inline std::vector<std::vector<std::string>> lofar_sample_rows(const std::string& name) {
    std::ifstream file(test::sample_path("lofar/" + name));
    std::vector<std::vector<std::string>> rows;
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    return rows;
}

/// Every `step`th station of the built-in array.
inline Array thinned_array(Antenna antenna, std::size_t step) {
    Array array{antenna, {}};
    const auto& all = built_in_array(antenna).stations;
    for (std::size_t i = 0; i < all.size(); i += step) array.stations.push_back(all[i]);
    return array;
}

/// CasA is 8 degrees from this target, CygA 30 and TauA 80. VirA and HerA have set.
inline Observation near_casa(double freq_hz) {
    return {{340.720833, 53.018058}, 1424533261, {freq_hz, freq_hz, freq_hz}, freq_hz < 100e6 ? 46 : 62};
}

inline constexpr Subset casa = only(0);
inline constexpr Subset cyga = only(1);
inline constexpr Subset taua = only(2);

}  // namespace verdet::demix
