#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace verdet::formats {

/// Throws FormatError if `path` is one of `inputs`, by any name, or plainly cannot be written. Call it before long
/// work.
void check_output(const std::filesystem::path& path, std::span<const std::filesystem::path> inputs = {});

/// A file that takes the place of `path` in one step, on commit(). Until then, and after any failure, the old file is
/// whole, and nothing is left behind. Every call throws FormatError.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path, std::span<const std::filesystem::path> inputs = {});
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    const std::filesystem::path& path() const { return path_; }

    /// An empty file, for a library that writes by name. It must be closed again before commit().
    const std::filesystem::path& temporary_path() const { return temporary_; }

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    int descriptor_ = -1;
};

/// Replaces a file with `bytes`, through an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                std::span<const std::filesystem::path> inputs = {});

}  // namespace verdet::formats
