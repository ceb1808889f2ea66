#include "core/formats/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QRandomGenerator>
#include <algorithm>
#include <cerrno>

#include "core/formats/error.h"

namespace verdet::formats {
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

}  // namespace

void check_output(const fs::path& path, std::span<const fs::path> inputs) {
    const fs::path target = real_target(path);
    std::error_code error;
    if (fs::exists(target, error)) {
        if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(input, target, error); })) {
            throw FormatError(FormatError::Kind::unwritable, path,
                              Text::tr("This file is an input, so it is not replaced."),
                              Text::tr("Choose another name for the output."));
        }
        if (!fs::is_regular_file(target, error)) {
            throw FormatError(FormatError::Kind::unwritable, path,
                              Text::tr("This is a folder or a device, not a file."),
                              Text::tr("Choose another name for the output."));
        }
        if (::access(target.c_str(), W_OK) != 0) fail_to_write(path, errno);
    }
    if (::access(target.parent_path().c_str(), W_OK) != 0) fail_to_write(path, errno);
}

// QSaveFile would do for bytes, but it does not lend its temporary file to libraries that write by name.
OutputFile::OutputFile(fs::path path, std::span<const fs::path> inputs)
    : path_(std::move(path)), target_(real_target(path_)) {
    check_output(path_, inputs);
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
    if (::fsync(descriptor_) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(path_, errno);
    temporary_.clear();
}

void write_file(const fs::path& path, std::string_view bytes, std::span<const fs::path> inputs) {
    OutputFile file(path, inputs);
    file.write(bytes);
    file.commit();
}

}  // namespace verdet::formats
