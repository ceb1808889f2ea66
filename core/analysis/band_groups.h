#pragma once

#include "core/formats/survey.h"

namespace verdet {

/// The spectra of one source in different bands.
struct BandGroup {
    std::string name;
    std::vector<std::uint32_t> rows;  ///< Ascending.
};

/// The groups of two spectra or more, by their first rows.
///
/// Spectra are of one source if they lie within `radius_arcsec` or, where one has no position, if their names agree but
/// for a word such as "L" or "band2". A few lone spectra with neither, all in different bands, are one source too. Two
/// in the same band are epochs, and stay apart.
std::vector<BandGroup> band_groups(const formats::Survey& survey, double radius_arcsec, const Control& control = {});

/// Whether there seem to be any such groups. It reads few spectra, however large the survey.
bool could_join(const formats::Survey& survey, double radius_arcsec, const Control& control = {});

}  // namespace verdet
