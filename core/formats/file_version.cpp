#include "core/formats/file_version.h"

#include <sys/stat.h>

#include <QFile>
#include <thread>

#include "core/formats/input_file.h"

namespace verdet::formats {

FileVersion::FileVersion(const std::string& path)
    : path_(path),
      absolute_path_(path.empty() || path.starts_with('/') ? path : std::filesystem::absolute(path).native()),
      first_(stamp_now()),
      compared_(first_) {}

FileVersion::Stamp FileVersion::stamp_now() const {
    struct stat status{};
    if (::stat(absolute_path_.c_str(), &status) != 0) fail_to_read(path_, errno);
    const auto in_ns = [](timespec time) { return time.tv_sec % 1'000'000'000 * 1'000'000'000 + time.tv_nsec; };
    return {status.st_size, in_ns(status.st_mtim), in_ns(status.st_ctim)};
}

/// 0 if the file cannot be read, was written meanwhile, or has no owner left but `wanted`.
std::size_t FileVersion::read_digest(Stamp expected, const VersionPtr& wanted) const {
    QFile file(std::filesystem::path{absolute_path_});
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return 0;
    std::string block(std::min<std::int64_t>(expected.bytes, 1 << 18), '\0');  // It stays in the processor's cache.
    std::size_t digest = 1;
    for (std::int64_t left = expected.bytes; left > 0; left -= std::ssize(block)) {
        block.resize(std::min(left, std::ssize(block)));
        if (wanted.use_count() == 1 || file.read(block.data(), std::ssize(block)) != std::ssize(block)) return 0;
        digest = 31 * digest + std::hash<std::string>()(block);
    }
    return stamp_now() == expected ? digest : 0;
}

void FileVersion::check() {
    const Stamp now = stamp_now();
    const std::scoped_lock lock(mutex_);
    if (now != compared_) {
        const std::size_t digest = digest_ != 0 && now.bytes == first_.bytes ? read_digest(now) : 0;
        if (digest == 0 && now.bytes == first_.bytes && now.modified_ns == first_.modified_ns) return;
        if (digest == 0) fail_changed(path_);
        compared_ = now;
        same_ = digest == digest_;
    }
    if (!same_) fail_changed(path_);
}

void FileVersion::remember(std::span<const VersionPtr> versions) {
    constexpr std::int64_t at_once_bytes = 16 << 20;    // About 5 ms.
    constexpr std::int64_t largest_bytes = 16LL << 30;  // Larger files are cubes, of which little is ever read.
    auto take = [files = std::vector<std::weak_ptr<FileVersion>>(versions.begin(), versions.end())] {
        for (const auto& each : files) {
            const VersionPtr file = each.lock();
            try {
                if (file && file->first_.bytes <= largest_bytes) file->digest_ = file->read_digest(file->first_, file);
            } catch (const FormatError&) {  // NOLINT(bugprone-empty-catch): the next check() reports it.
            }
        }
    };
    std::int64_t bytes = 0;
    for (const VersionPtr& file : versions) bytes += file->first_.bytes;
    if (bytes <= at_once_bytes) return take();
    // Nobody waits for it, since on a busy machine it hardly runs.
    std::thread([take = std::move(take)] {
        const sched_param none{};
        ::sched_setscheduler(0, SCHED_IDLE, &none);
        take();
    }).detach();
}

}  // namespace verdet::formats
