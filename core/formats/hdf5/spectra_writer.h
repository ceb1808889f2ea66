#pragma once

#include "core/formats/hdf5/file.h"
#include "core/formats/output_file.h"
#include "core/spectra/spectrum.h"

namespace verdet::formats {

/// Streams spectra that share a band into the HDF5 layout. Every call throws FormatError.
class Hdf5SpectraWriter {
public:
    Hdf5SpectraWriter(const std::filesystem::path& path, const Band& band, std::size_t sources,
                      const Provenance& provenance = {});

    /// The next rows, from one thread at a time. The first spectrum decides which optional arrays the file has.
    void append(std::span<const Spectrum> spectra);

    /// Adds columns with a row a source, such as is_complex, and puts the file in place. All rows must be there by now.
    void commit(const Table& extras = {});

private:
    OutputFile output_;
    Hdf5File file_;
    std::size_t channels_;
    std::size_t sources_;
    std::vector<std::pair<std::span<const float> Spectrum::*, Hdf5Dataset>> arrays_;
    std::vector<std::string> names_;
    std::vector<double> ra_deg_, dec_deg_, leakage_;
};

}  // namespace verdet::formats
