#pragma once

#include "core/formats/headings.h"
#include "core/formats/input_file.h"
#include "core/formats/spectra_source.h"

namespace verdet::formats {

using SourcePtr = std::shared_ptr<const SpectraSource>;

/// Turns a column's frequencies, wavelengths or squared wavelengths into Hz.
struct SpectralAxis {
    Role role = Role::freq;
    double factor = 1;

    std::vector<double> to_hz(std::vector<double> values) const;

    /// A channel's width without a unit has that of the frequencies, and means nothing beside wavelengths.
    double width_factor(std::string_view unit) const;
};

/// One file while it is being opened.
struct Reading {
    InputPtr file;
    Control control;
    std::vector<QString> notes;
    std::uint64_t held_bytes = 0;  ///< Roughly the memory that its source keeps for spectra.
    bool is_in_memory = false;     ///< Its source has every spectrum, and needs the file no more.

    /// The factor to Hz: from the unit, unless there is none or it cannot be right; then from the size, with a note.
    double frequency_factor(std::string_view unit, std::span<const double> frequencies);

    SpectralAxis spectral_axis(const Heading& heading, std::span<const double> values);
};

/// The factor to Jy of each heading, and 1 for all that are not fluxes. An error without a unit has that of its Stokes
/// parameter, and a Stokes parameter without one has that of the others.
std::vector<double> flux_factors(const std::vector<Heading>& headings);

/// The arrays of a spectrum, from Role::i to Role::dv.
struct FluxArray {
    Role role;
    std::span<const float> Spectrum::* view;
    std::vector<float> SpectrumColumns::* owned;
};
std::span<const FluxArray> flux_arrays();

/// Gives a spectrum other fluxes in the same channels.
void set_fluxes(Spectrum& spectrum, SpectrumColumns columns);

inline bool is_radio(double freq_hz) { return freq_hz >= 1e6 && freq_hz <= 3e12; }

/// A file's channels as a band, and the file's index of each channel of the band.
struct SortedBand {
    BandPtr band;
    std::vector<std::uint32_t> order;
    bool is_as_given = true;
};

/// `width_hz` has no value, one, or one for each channel. Equal bands that are in use are shared, across all files.
SortedBand sort_band(std::span<const double> freq_hz, std::span<const double> width_hz);

/// Undefined when no value is finite.
float mean_of_finite(std::span<const double> values);
double median_of_finite(std::vector<double> values);

/// The file's name without its extension, or its two if it is gzipped.
std::string stem_of(const std::filesystem::path& path);

}  // namespace verdet::formats
