#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace verdet::formats {

/// While any copy lives, nothing in this process replaces these files, under any name, or whatever later stands at
/// their paths. Whatever reads a file that must survive holds one. Safe from several threads.
class Protection {
public:
    struct File;

    Protection() = default;
    explicit Protection(std::span<const std::filesystem::path> paths);
    explicit Protection(const std::filesystem::path& path) : Protection(std::span(&path, 1)) {}

private:
    std::shared_ptr<const std::vector<File>> files_;
};

/// Only a project may take the place of a project.
enum class OutputKind { other, project };

/// Throws FormatError if `path` must not or plainly cannot be written. Call it before long work.
void check_output(const std::filesystem::path& path, OutputKind kind = OutputKind::other);

/// A file that takes the place of `path` in one step, on commit(). Until then, and after any failure, the old file is
/// whole, and nothing is left behind. Every call throws FormatError.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path, OutputKind kind = OutputKind::other);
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
    OutputKind kind_;
    int descriptor_ = -1;
};

/// Makes a folder and those above it, unless it is there. Throws FormatError.
void make_folder(const std::filesystem::path& path);

/// Replaces a file with `bytes`, through an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes, OutputKind kind = OutputKind::other);

}  // namespace verdet::formats
