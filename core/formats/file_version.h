#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace verdet::formats {

class FileVersion;
using VersionPtr = std::shared_ptr<FileVersion>;

/// What stood at a path when it was opened. Safe from several threads.
class FileVersion {
public:
    struct Stamp {
        std::int64_t bytes = 0, modified_ns = 0, status_changed_ns = 0;
        bool operator==(const Stamp&) const = default;
    };

    /// Throws FormatError if there is no such file.
    explicit FileVersion(const std::string& path);

    const std::string& path() const { return path_; }
    Stamp stamp() const { return first_; }

    /// Throws FormatError if the file has gone or changed. Until its digest is taken, a new time counts as a change.
    void check();

    /// Takes the digests: at once if the files are small, and otherwise when the processor has nothing else to do.
    static void remember(std::span<const VersionPtr> versions);

private:
    Stamp stamp_now() const;
    std::size_t read_digest(Stamp expected, const VersionPtr& wanted = {}) const;

    std::string path_, absolute_path_;  ///< A filesystem::path would also hold each of its components.
    Stamp first_;
    std::atomic<std::size_t> digest_ = 0;  ///< 0 until it is known.
    std::mutex mutex_;
    Stamp compared_;  ///< The last with which the digest was compared.
    bool same_ = true;
};

}  // namespace verdet::formats
