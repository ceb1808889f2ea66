#pragma once

#include <initializer_list>
#include <optional>

#include "core/formats/roles.h"

namespace verdet::formats {

/// A name or a unit in small letters, without spaces and punctuation, and with Greek letters and signs spelled out.
std::string letters_and_digits(std::string_view text);

bool among(std::initializer_list<std::string_view> words, std::string_view word);

/// Whether a word is a unit of frequency, wavelength, flux or angle, and could not be a column's name.
bool is_unit(std::string_view text);

bool is_per_cent(std::string_view unit);

/// From Role::i to Role::dp.
inline bool is_flux(Role role) { return role >= Role::i && role <= Role::dp; }

/// The factor to Hz, Jy, degrees, m or m², or nothing when the unit is absent or not of the role's kind.
std::optional<double> unit_factor(Role role, std::string_view unit);

/// The factor to seconds, likewise.
std::optional<double> duration_factor(std::string_view unit);

}  // namespace verdet::formats
