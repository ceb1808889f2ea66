#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verdet::formats {

/// What a column of a file of spectra holds. dqu is one error for both Q and U. A polarised intensity p with its angle
/// can stand for Q and U, and a wavelength or its square for the frequency.
enum class Role {
    freq,
    i,
    q,
    u,
    v,
    di,
    dq,
    du,
    dv,
    dqu,
    p,
    dp,
    angle,
    dangle,
    lambda,
    lambda2,
    width,
    leakage,
    name,
    ra,
    dec,
    skip
};

/// The word for a role in a column list: "freq", "dq", and "-" for skip.
std::string_view role_word(Role role);

/// Whether the roles give each channel's frequency and polarisation in one way, and none is there twice.
bool describes_spectra(std::span<const Role> roles);

/// Parses a list such as "freq,i,q,u,-,dq,du". Throws std::invalid_argument, with a translated message, when a word is
/// unknown or repeated, or the list does not describe spectra.
std::vector<Role> parse_roles(std::string_view list);
std::string format_roles(const std::vector<Role>& roles);

}  // namespace verdet::formats
