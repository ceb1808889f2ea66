#include "core/formats/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>
#include <QRandomGenerator>
#include <algorithm>
#include <cerrno>
#include <mutex>

#include "core/formats/error.h"

namespace verdet::formats {

/// Device, inode and time of change: the time tells a file from a later one that was given its inode.
using FileIdentity = std::optional<std::tuple<dev_t, ino_t, time_t, long>>;

struct Protection::File {
    std::string path;
    FileIdentity first_seen;  ///< Follows the file when it is renamed.
};

namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
    QString remedy = Text::tr("Choose another place.");
    if (error == ENOSPC || error == EDQUOT) remedy = Text::tr("Free some space, or choose another place.");
    if (error == ENOENT) remedy = Text::tr("Make its folder first, or choose another place.");
    throw FormatError(FormatError::Kind::unwritable, path,
                      Text::tr("The file cannot be written (%1), and nothing was changed.").arg(qt_error_string(error)),
                      remedy);
}

/// Where the bytes go: a link is followed, not replaced.
fs::path real_target(const fs::path& path) {
    std::error_code error;
    fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
    if (error) fail_to_write(path, error.value());
    return target;
}

FileIdentity identity_of(const char* path) {
    struct stat status{};
    if (::stat(path, &status) != 0) return {};
    return std::tuple(status.st_dev, status.st_ino, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::mutex protections_mutex;
std::vector<std::weak_ptr<const std::vector<Protection::File>>> protections;

bool is_protected(const fs::path& target) {
    const auto identity = identity_of(target.c_str());
    std::unique_lock lock(protections_mutex);
    const auto all = protections;
    lock.unlock();
    const auto is_target = [&](const Protection::File& file) {
        return file.first_seen == identity || identity_of(file.path.c_str()) == identity;
    };
    return identity && std::ranges::any_of(all, [&](const auto& each) {
               const auto files = each.lock();
               return files && std::ranges::any_of(*files, is_target);
           });
}

/// By SQLite's header, which holds the application's id at byte 68.
bool is_project(const fs::path& target) {
    QFile file(target);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(72) : QByteArray();
    return head.startsWith("SQLite format 3") && head.mid(68) == "VRDT";
}

}  // namespace

Protection::Protection(std::span<const fs::path> paths) {
    const auto files = std::make_shared<std::vector<File>>();
    std::error_code ignored;
    const std::string here = fs::current_path(ignored) / "";
    for (const fs::path& path : paths)
        files->push_back({path.is_absolute() ? path.native() : here + path.native(), identity_of(path.c_str())});
    files_ = files;
    const std::scoped_lock lock(protections_mutex);
    std::erase_if(protections, [](const auto& each) { return each.expired(); });
    protections.emplace_back(files_);
}

void check_output(const fs::path& path, OutputKind kind) {
    const auto refuse = [&](const QString& cause) {
        throw FormatError(FormatError::Kind::unwritable, path, cause, Text::tr("Choose another name for the output."));
    };
    const fs::path target = real_target(path);
    std::error_code error;
    if (fs::exists(target, error)) {
        if (!fs::is_regular_file(target, error)) refuse(Text::tr("This is a folder or a device, not a file."));
        // This comes first, since closing an open project's file would drop SQLite's locks on it.
        if (is_protected(target)) refuse(Text::tr("This file is an input or an open project, so it is not replaced."));
        if (kind != OutputKind::project && is_project(target))
            refuse(Text::tr("This file is a Verdet project, so it is not replaced."));
        if (::access(target.c_str(), W_OK) != 0) fail_to_write(path, errno);
    }
    if (::access(target.parent_path().c_str(), W_OK) != 0) fail_to_write(path, errno);
}

// QSaveFile would do for bytes, but it does not lend its temporary file to libraries that write by name.
OutputFile::OutputFile(fs::path path, OutputKind kind)
    : path_(std::move(path)), target_(real_target(path_)), kind_(kind) {
    check_output(path_, kind_);
    temporary_ = target_.parent_path() / fmt::format(".verdet-{:016x}.part", QRandomGenerator::global()->generate64());
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail_to_write(path_, errno);
    // A private file stays private. File systems without permissions refuse this, harmlessly.
    if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) ::fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
    ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail_to_write(path_, errno);
        if (written > 0) bytes.remove_prefix(written);
    }
}

void OutputFile::commit() {
    check_output(path_, kind_);  // It may have been opened meanwhile.
    if (::fsync(descriptor_) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(path_, errno);
    temporary_.clear();
}

void make_folder(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (!error) return;
    throw FormatError(FormatError::Kind::unwritable, path,
                      Text::tr("The folder cannot be made (%1).").arg(qt_error_string(error.value())),
                      Text::tr("Check its name and its permissions."));
}

void write_file(const fs::path& path, std::string_view bytes, OutputKind kind) {
    OutputFile file(path, kind);
    file.write(bytes);
    file.commit();
}

}  // namespace verdet::formats
