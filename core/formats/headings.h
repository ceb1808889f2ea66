#pragma once

#include "core/formats/units.h"
#include "core/spectra/table.h"

namespace verdet::formats {

/// How a column of fluxes relates to Stokes I.
enum class Share {
    none,
    fraction,
    per_cent,
    small_letter,  ///< As in "I q u", which by convention means a fraction.
};

/// A column's heading, taken apart: "Q_err (mJy)" is Role::dq in "mJy".
struct Heading {
    Role role = Role::skip;
    std::string unit;
    int rank = 0;  ///< Of several columns that could have a role, the lowest rank does.
    Share share_by_name = Share::none;

    /// A unit overrides the name.
    Share share() const;
};

Heading parse_heading(std::string_view heading);

/// The headings of a whole table. Here a bare "err" after a column is that column's error, and only the best of several
/// names, frequencies, positions or ways to give the polarisation keeps its role.
std::vector<Heading> parse_headings(const std::vector<std::string>& names);

/// The same, with the columns' own units.
std::vector<Heading> headings_of(const Table& table);

bool describes_spectra(const std::vector<Heading>& headings);

/// Where a role stands among headings, or what stands in for it: lambda for freq, p for q, angle for u, dqu for dq.
std::optional<std::size_t> find_role(const std::vector<Heading>& headings, Role role);

/// "RM (rad/m^2)" as a name and a unit. The unit is empty unless the heading ends in brackets.
std::pair<std::string_view, std::string_view> split_unit(std::string_view heading);

}  // namespace verdet::formats
