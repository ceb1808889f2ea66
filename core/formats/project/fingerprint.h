#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

#include "core/common/control.h"
#include "core/spectra/spectrum.h"

namespace verdet::formats {

struct Fingerprint {
    QByteArray content;   ///< Survives moving and copying. Large files are sampled, so it can miss a small change...
    QByteArray modified;  ///< ...which this digest of the modification times does not.
    bool operator==(const Fingerprint&) const = default;
};

/// Of a file, or of the files under a folder other than projects. The time does not grow with their sizes.
Fingerprint fingerprint_of(const QString& path, const Control& control = {});

/// A digest of the frequencies, Q and U, the same in every file format that keeps single precision. It is 0 for a
/// spectrum without data, since blank spectra are all alike.
std::uint64_t digest_of(const Spectrum& spectrum);

}  // namespace verdet::formats
