#pragma once

#include <cstddef>
#include <cstdint>

/// What the readers refuse. Each is well above real use, and is listed in docs/formats.md.
namespace verdet::formats::limits {

inline constexpr std::size_t sources = 200'000'000;
inline constexpr std::size_t columns = 10'000;
inline constexpr std::size_t line_bytes = 1 << 20;
inline constexpr std::size_t string_bytes = 1 << 16;
inline constexpr std::size_t nesting = 64;  ///< Of XML and YAML.

/// For what is parsed whole into memory: text, VOTable, and an HDF5 dataset that is read at once.
inline constexpr std::uint64_t loaded_bytes = std::uint64_t{4} << 30;

inline constexpr std::uint64_t unpacked_bytes = std::uint64_t{256} << 30;
/// Measurements shrink a few times under gzip, and blank ones some tens of times.
inline constexpr std::uint64_t unpack_ratio = 200;
/// Below this size any ratio is accepted.
inline constexpr std::uint64_t unpack_allowance_bytes = 64 << 20;

}  // namespace verdet::formats::limits
