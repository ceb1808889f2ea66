#pragma once

#include "core/formats/spectra/reading.h"

/// Readers fill a spectrum's arrays with the columns as they stand: with shares of Stokes I, with p and its angle in
/// the places of Q and U, and with whatever marks a blank. These two make fluxes of Stokes parameters out of them.
namespace verdet::formats {

/// For spectra in memory. Throws FormatError if the headings and the numbers leave the meaning open.
void make_stokes_fluxes(std::span<Spectrum> spectra, const std::vector<Heading>& headings, Reading& reading);

/// For spectra that are read when asked for. The first few settle what the headings leave open.
SourcePtr with_stokes_fluxes(SourcePtr source, const std::vector<Heading>& headings, Reading& reading);

}  // namespace verdet::formats
