#pragma once

#include <QByteArray>
#include <QStringList>

#include <cstdint>

#include "core/common/control.h"
#include "core/spectra/spectrum.h"

namespace verdet::formats {

struct Fingerprint {
    QByteArray content;   ///< Survives moving and copying. Large files are sampled, so it can miss a small change...
    QByteArray modified;  ///< ...which this digest of the modification times does not.
    bool operator==(const Fingerprint&) const = default;
};

/// Takes a bounded time however large the files are.
Fingerprint fingerprint_of(const QStringList& files, const Control& control = {});

/// A digest of the frequencies, Q and U, the same in every file format that keeps single precision. It is 0 for a
/// spectrum without data, since blank spectra are all alike.
std::uint64_t digest_of(const Spectrum& spectrum);

}  // namespace verdet::formats
