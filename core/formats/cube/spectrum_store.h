#pragma once

#include <QTemporaryFile>

#include "core/formats/input_file.h"
#include "core/image/patch.h"

namespace verdet::formats {

/// Keeps the spectra that were taken from a field in a nameless temporary file, so that memory does not limit their
/// number. Safe from several threads. Every call throws FormatError.
class SpectrumStore {
public:
    struct Place {
        InputFile::Range shared, own;  ///< What all the spectra of a cell have, and the rest.
    };

    explicit SpectrumStore(BandPtr band) : band_(std::move(band)) {}

    std::vector<Place> put(const image::Patch& patch, std::span<const image::Pixel> pixels);
    /// As the patch gave it, but owning its arrays.
    std::pair<Spectrum, std::shared_ptr<Surroundings>> get(const Place& place);

private:
    InputFile::Range append(const std::vector<float>& record);
    [[noreturn]] void fail() const;

    BandPtr band_;
    std::mutex mutex_;
    QTemporaryFile file_;
};

}  // namespace verdet::formats
