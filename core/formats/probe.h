#pragma once

#include <cstdint>
#include <filesystem>

/// Some libraries trust their files, and crash or loop for ever on a damaged one. Such a file is tried in another
/// process first.
namespace verdet::formats {

class InputFile;

/// Keeps that process while it lives. Make one at the very start of main(), since forking is only sound before any
/// thread has started. Without one, no file is tried.
class ProbeProcess {
public:
    ProbeProcess();
    ProbeProcess(const ProbeProcess&) = delete;
    ProbeProcess& operator=(const ProbeProcess&) = delete;
    ~ProbeProcess();

private:
    int id_ = -1;
};

/// Does with a file what its reader will do. Its exceptions are dropped, since the reader will meet them again.
using Trial = void (*)(const std::filesystem::path& path);

/// Throws FormatError if the trial crashes, or computes for far longer than the input's size explains.
void try_apart(Trial trial, const InputFile& file);
void try_apart(Trial trial, const std::filesystem::path& folder, std::uint64_t bytes);

}  // namespace verdet::formats
