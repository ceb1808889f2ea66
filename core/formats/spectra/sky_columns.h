#pragma once

#include "core/formats/headings.h"
#include "core/formats/spectra_source.h"

namespace verdet::formats {

/// An angle as a number, or in sexagesimal form such as "12:30:45.1", "12h30m45s" or "-26 04 26".
double parse_angle_deg(std::string_view text, bool is_right_ascension);

/// Whether a heading, a unit or a header's value names the frame B1950, and not J2000 as well.
bool names_b1950(std::string_view text);

/// The columns of a table that give a position, in whatever frame and form.
struct SkyColumns {
    SkyColumns(const Table& table, const std::vector<Heading>& headings);

    std::vector<std::size_t> columns;  ///< Empty when the table has no positions.
    bool is_galactic = false;
    std::function<SkyPosition(std::size_t row)> icrs;  ///< Undefined for what is not on the sky.
};

}  // namespace verdet::formats
