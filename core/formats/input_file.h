#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/common/control.h"
#include "core/formats/error.h"
#include "core/formats/file_version.h"

class QTemporaryFile;

namespace verdet::formats {

/// An open file that any thread may read at any offset. A gzipped one is unpacked into a nameless temporary file.
class InputFile {
public:
    enum class Format { text, ecsv, journal, fits, votable, hdf5 };

    struct Range {
        std::uint64_t offset = 0;
        std::size_t size = 0;
    };

    explicit InputFile(const std::filesystem::path& path) : InputFile(std::make_shared<FileVersion>(path)) {}
    explicit InputFile(VersionPtr version, const Control& control = {});

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const { return size_; }
    const VersionPtr& version() const { return version_; }
    Format format() const;

    /// The name under which a library finds the unpacked bytes, in this process or in a probe's. It is absolute, so no
    /// library reads syntax into it.
    std::filesystem::path library_path() const;

    /// Fails if the file has changed since it was opened.
    void read(std::uint64_t offset, std::size_t size, void* bytes) const;

    /// Reads neighbouring ranges in one call. The results point into `buffer`.
    void read(std::span<const Range> ranges, std::vector<char>& buffer, std::vector<std::string_view>& results) const;

    std::string read_all() const;

    /// The whole file as UTF-8, without its byte-order mark.
    std::string text() const;

    [[noreturn]] void fail_damaged(const QString& cause, FormatError::Place place = {}) const;
    [[noreturn]] void fail_truncated() const;

private:
    struct Descriptor {
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor();
        int number = -1;
    };

    void unpack(const Control& control);
    std::string head(std::size_t size) const;
    void read_unchecked(std::uint64_t offset, std::size_t size, char* bytes) const;

    std::filesystem::path path_;
    Descriptor descriptor_;
    std::uint64_t size_ = 0;
    VersionPtr version_;
    bool unpacked_ = false;
    std::shared_ptr<QTemporaryFile> named_copy_;  ///< Only for HDF5, which cannot open a file without a name.
};
using InputPtr = std::shared_ptr<const InputFile>;

[[noreturn]] void fail_to_read(const std::filesystem::path& path, int error);
[[noreturn]] void fail_changed(const std::filesystem::path& path);

/// Throws FormatError if `count` is above `limit`. `cause` has %1 for the limit.
void check_limit(const std::filesystem::path& path, std::uint64_t count, std::uint64_t limit, const char* cause,
                 FormatError::Place place = {});
void check_channel_limit(const std::filesystem::path& path, std::uint64_t channels, FormatError::Place place = {});
void check_column_limit(const std::filesystem::path& path, std::uint64_t columns, FormatError::Place place = {});
void check_row_limit(const std::filesystem::path& path, std::uint64_t rows);
void check_string_limit(const std::filesystem::path& path, std::uint64_t bytes);
void check_nesting_limit(const std::filesystem::path& path, std::uint64_t depth);
void check_loaded_limit(const std::filesystem::path& path, std::uint64_t bytes);

/// The version of the tables and spectra that this layer writes, and the key that holds it.
inline constexpr int format_version = 1;
inline constexpr const char* format_version_key = "verdet_format_version";

/// Refuses a file whose stated version is above `newest`.
void check_version(const std::filesystem::path& path, std::string_view stated, int newest = format_version);

}  // namespace verdet::formats
