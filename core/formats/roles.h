#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verdet::formats {

/// What a column of a file of spectra holds.
enum class Role { freq, i, q, u, v, di, dq, du, dv, width, leakage, name, ra, dec, skip };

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
};
Heading parse_heading(std::string_view heading);

/// The factor to Hz, Jy or degrees, or nothing when the unit is absent or not of that kind.
std::optional<double> unit_factor(Role role, std::string_view unit);

/// The factor to Hz for frequencies without a unit, from a typical one: GHz below 20, MHz below 1e6, else Hz.
double factor_from_magnitude(double frequency);

}  // namespace verdet::formats
