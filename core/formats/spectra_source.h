#pragma once

#include <string>
#include <vector>

#include "core/spectra/spectrum.h"
#include "core/spectra/table.h"

namespace verdet::formats {

struct SkyPosition {
    double ra_deg = undefined;
    double dec_deg = undefined;
};

/// Spectra that stay in their file until they are asked for. Every call is safe from several threads at once.
class SpectraSource {
public:
    virtual ~SpectraSource() = default;

    virtual std::size_t size() const = 0;

    /// Rows [first, first + count), with names and positions. Rows with equal channels share a band.
    virtual std::vector<Spectrum> read(std::size_t first, std::size_t count) const = 0;

    /// These two read no spectrum.
    virtual std::string name(std::size_t row) const = 0;
    virtual SkyPosition position(std::size_t row) const = 0;

    /// The file's other scalar columns, a row a source. They load on first use, which may throw FormatError, and
    /// outlive the source.
    virtual Table extras() const = 0;
};

}  // namespace verdet::formats
