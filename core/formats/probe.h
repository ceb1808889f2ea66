#pragma once

#include <cstdint>
#include <filesystem>

/// Some libraries trust their files, and crash or loop for ever on a damaged one. Such a file is probed in another
/// process first. That process starts when this code is loaded, and needs nothing from the program.
namespace verdet::formats {

class InputFile;

/// Does with a file what its reader will do. Its exceptions are dropped, since the reader will meet them again. It runs
/// in a copy of the program from before main(), so it must use no global that needs a constructor, and no threads.
using Probe = void (*)(const std::filesystem::path& path);

/// Throws FormatError if `read` crashes, or computes for far longer than the input's size explains.
void probe(Probe read, const InputFile& file);
void probe(Probe read, const std::filesystem::path& folder, std::uint64_t bytes);

}  // namespace verdet::formats
