#pragma once

#include <filesystem>

#include "core/common/control.h"
#include "core/faraday/simulator.h"
#include "core/formats/survey.h"

namespace verdet {

inline constexpr std::size_t demo_sources = 320;

/// Gathers what simulated sources really are, as columns that no classifier reads.
class TruthColumns {
public:
    void add(const faraday::Truth& truth);
    /// is_complex, and the columns that start with true_.
    Table table() &&;

private:
    std::vector<double> is_complex_, screens_, depth_rad_m2_, snr_;
    std::vector<double> second_depth_rad_m2_, second_strength_, thickness_rad_m2_, sigma_rad_m2_;
    std::vector<std::string> kinds_;
};

/// Sources [first, first + count), drawn in parallel.
std::vector<Spectrum> simulate_spectra(const faraday::Simulation& simulation, std::size_t first, std::size_t count,
                                       TruthColumns& truths, const Control& control = {});

/// A few hundred simulated sources, with their truth as columns.
formats::Survey demo_survey();

/// Streams a simulation, which must have a band, into the HDF5 layout. Throws formats::FormatError or Cancelled.
void write_simulation(const std::filesystem::path& path, const faraday::Simulation& simulation, std::size_t count,
                      const Control& control = {});

}  // namespace verdet
