#pragma once

#include <QString>

#include <optional>

#include "core/spectra/table.h"

namespace verdet {

struct SimulatedTruth {
    bool is_complex = false;
    QString text;  ///< Says what made it complex, or which of the telescope's errors shows.
};

/// From the columns that a simulation carries. Empty for real data.
std::optional<SimulatedTruth> simulated_truth(const Table& table, std::size_t source);

}  // namespace verdet
