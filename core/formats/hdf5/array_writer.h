#pragma once

#include "core/formats/hdf5/file.h"
#include "core/formats/output_file.h"
#include "core/spectra/array.h"

namespace verdet::formats {

/// Streams arrays into the groups of an HDF5 file, without knowing how many rows will come. A group is "" for the root.
/// Use it from one thread at a time. Every call throws FormatError.
class Hdf5ArrayWriter {
public:
    Hdf5ArrayWriter(const std::filesystem::path& path, const Provenance& provenance);

    /// Adds rows to the dataset of the array's name. With `ragged`, they may be wider or narrower than those before,
    /// and the shorter are padded: with NaN or, for bytes, with 255.
    void append(const std::string& group, const Array& array, bool ragged = false);
    /// Starts the disk on what has been appended, and lets the system reuse the memory of what it has finished.
    void release_written() const;
    void commit();

private:
    Hdf5Handle create(const std::string& name, const Array& array, std::int64_t type, bool ragged);

    OutputFile output_;
    Hdf5File file_;
};

}  // namespace verdet::formats
