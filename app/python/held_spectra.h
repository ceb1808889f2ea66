#pragma once

#include <map>

#include "core/formats/survey.h"

namespace verdet::python {

/// Floats or doubles with a row for each source and a column for each channel. A stride may be zero or negative.
struct FluxView {
    const char* first = nullptr;
    std::ptrdiff_t row_stride_bytes = 0, channel_stride_bytes = 0;
    bool doubles = false;
    std::string unit;
};

/// Spectra in the caller's memory, under the names of the HDF5 layout.
struct HeldSpectra {
    std::size_t rows = 0;
    std::vector<double> freq_hz, channel_width_hz;
    std::map<std::string, FluxView> fluxes;
    std::vector<std::string> name;  ///< These four have a value for each source, or none.
    std::vector<double> ra_deg, dec_deg, leakage;
};

/// The fluxes must outlive the survey. Floats in Jy and in order of frequency are read where they lie, and any others
/// are converted a batch at a time. Blanks and units mean what they do in a file. Throws cli::UsageError.
formats::Survey survey_of(HeldSpectra spectra, std::vector<std::string>& notes);

}  // namespace verdet::python
