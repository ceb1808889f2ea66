#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verdet::formats {

/// What a column of a file of spectra holds.
/// dqu is one error for both Q and U.
enum class Role { freq, i, q, u, v, di, dq, du, dv, dqu, width, leakage, name, ra, dec, skip };

/// The word for a role in a column list: "freq", "dq", and "-" for skip.
std::string_view role_word(Role role);

/// Parses a list such as "freq,i,q,u,-,dq,du". Throws std::invalid_argument, with a translated message, when a word is
/// unknown or repeated, or freq, q or u is missing.
std::vector<Role> parse_roles(std::string_view list);
std::string format_roles(const std::vector<Role>& roles);

/// A column's heading, taken apart: "Q_err (mJy)" is Role::dq in "mJy".
struct Heading {
    Role role = Role::skip;
    std::string unit;
    int rank = 0;  ///< Of several columns that could name a source, the lowest rank does.
};
Heading parse_heading(std::string_view heading);

/// The headings of a whole table. Here a bare "err" after each Stokes column is that column's error, and only the best
/// of several names, frequencies or positions keeps its role.
std::vector<Heading> parse_headings(const std::vector<std::string>& headings);

/// Whether freq, q and u are there, and no role is there twice.
bool describes_spectra(const std::vector<Heading>& headings);

/// Whether the text is a unit of frequency, flux or angle.
bool is_unit(std::string_view text);

/// The factor to Hz, Jy or degrees, or nothing when the unit is absent or not of that kind.
std::optional<double> unit_factor(Role role, std::string_view unit);

/// The factor to Hz for frequencies without a unit, from a typical one: GHz below 20, MHz below 1e5,
/// kHz below 1e7, else Hz.
double factor_from_magnitude(double frequency);

}  // namespace verdet::formats
