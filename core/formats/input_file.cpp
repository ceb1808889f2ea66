#include "core/formats/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <QDir>
#include <QLocale>

#include <QTemporaryFile>
#include <algorithm>
#include <cerrno>
#include <numeric>

#include "core/formats/limits.h"
#include "core/formats/text/charset.h"
#include "core/formats/text/delimited.h"
#include "core/spectra/band.h"

namespace verdet::formats {
namespace {

constexpr std::string_view hdf5_signature = "\x89HDF\r\n\x1a\n";

}  // namespace

InputFile::Descriptor::~Descriptor() {
    if (number >= 0) ::close(number);
}

InputFile::InputFile(VersionPtr version, const Control& control)
    : path_(version->path()), version_(std::move(version)) {
    // Without O_NONBLOCK, opening a pipe would wait for its writer.
    descriptor_.number = ::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status{};
    if (descriptor_.number < 0 || ::fstat(descriptor_.number, &status) != 0) fail_to_read(path_, errno);
    if (!S_ISREG(status.st_mode)) {
        throw FormatError(FormatError::Kind::unreadable, path_, Text::tr("This is a folder, a pipe or a device."),
                          Text::tr("Give an ordinary file."));
    }
    size_ = status.st_size;
    if (head(2) == "\x1f\x8b") unpack(control);
}

void InputFile::unpack(const Control& control) {
    const auto fail_to_store = [&](const QTemporaryFile& file) {
        throw FormatError(
            FormatError::Kind::unreadable, path_,
            Text::tr("The file cannot be unpacked into %1 (%2).").arg(QDir::tempPath(), file.errorString()),
            Text::tr("Free some space there, or unpack the file yourself."));
    };
    const auto copy = std::make_shared<QTemporaryFile>();
    QTemporaryFile& plain = *copy;
    if (!plain.open()) fail_to_store(plain);
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> packed(gzdopen(::dup(descriptor_.number), "rb"), gzclose);
    if (!packed) fail_to_read(path_, errno);

    std::vector<char> block(1 << 18);
    std::uint64_t total = 0;
    int count = 0;
    while ((count = gzread(packed.get(), block.data(), block.size())) > 0) {
        control.check();
        total += count;
        const std::uint64_t by_ratio = limits::unpack_allowance_bytes + limits::unpack_ratio * gzoffset(packed.get());
        if (total > std::min(by_ratio, limits::unpacked_bytes)) {
            throw FormatError(FormatError::Kind::over_limit, path_,
                              Text::tr("The file unpacks to over %1 times its size, or to over %2 GiB.")
                                  .arg(limits::unpack_ratio)
                                  .arg(limits::unpacked_bytes >> 30),
                              Text::tr("If you trust it, unpack it yourself."));
        }
        if (plain.write(block.data(), count) != count) fail_to_store(plain);
    }
    int status = Z_OK;
    gzerror(packed.get(), &status);
    if (status == Z_BUF_ERROR) fail_truncated();
    if (status != Z_OK) fail_damaged(Text::tr("The gzip data are damaged."));
    if (!plain.flush()) fail_to_store(plain);

    ::close(std::exchange(descriptor_.number, ::fcntl(plain.handle(), F_DUPFD_CLOEXEC, 0)));
    size_ = total;
    unpacked_ = true;
    if (head(hdf5_signature.size()) == hdf5_signature && !plain.fileName().isEmpty()) named_copy_ = copy;
}

std::string InputFile::head(std::size_t size) const {
    std::string bytes(std::min<std::uint64_t>(size, size_), '\0');
    read_unchecked(0, bytes.size(), bytes.data());
    return bytes;
}

InputFile::Format InputFile::format() const {
    const std::string start = head(4096 + hdf5_signature.size());
    if (start.starts_with("SIMPLE  =")) return Format::fits;
    // A user block may come first, as in MATLAB's files.
    for (std::size_t at = 0; at < start.size(); at = std::max<std::size_t>(512, 2 * at)) {
        if (start.compare(at, hdf5_signature.size(), hdf5_signature) == 0) return Format::hdf5;
    }
    if (start.starts_with("SQLite format 3")) {
        throw FormatError(FormatError::Kind::malformed, path_, Text::tr("This is a project or another database."),
                          Text::tr("Open a project in the window, or write its table with “verdet-cli export”."));
    }
    const std::string text = without_byte_order_mark(start);
    const std::string_view content = trimmed(text);
    if (content.starts_with("# %ECSV")) return Format::ecsv;
    if (content.starts_with("<?xml") || content.starts_with("<VOTABLE") || content.starts_with("<!"))
        return Format::votable;
    if (text.contains('\0')) {
        throw FormatError(FormatError::Kind::malformed, path_, Text::tr("This is not text, FITS, VOTable or HDF5."),
                          Text::tr("Save it in one of those formats; a spreadsheet can be saved as CSV."));
    }
    return text.contains("Byte-by-byte Description") ? Format::journal : Format::text;
}

std::filesystem::path InputFile::library_path() const {
    if (named_copy_) return to_path(named_copy_->fileName());
    if (unpacked_) return "/proc/" + std::to_string(::getpid()) + "/fd/" + std::to_string(descriptor_.number);
    return std::filesystem::absolute(path_);
}

void InputFile::read_unchecked(std::uint64_t offset, std::size_t size, char* bytes) const {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = ::pread(descriptor_.number, bytes + done, size - done, static_cast<off_t>(offset + done));
        if (count == 0) fail_truncated();
        if (count < 0 && errno != EINTR) fail_to_read(path_, errno);
        if (count > 0) done += count;
    }
}

void InputFile::read(std::uint64_t offset, std::size_t size, void* bytes) const {
    read_unchecked(offset, size, static_cast<char*>(bytes));
    version_->check();
}

void InputFile::read(std::span<const Range> ranges, std::vector<char>& buffer,
                     std::vector<std::string_view>& results) const {
    // Reading this many unwanted bytes costs about as much as another call.
    constexpr std::uint64_t widest_gap = 4096;
    std::vector<std::uint32_t> order(ranges.size());
    std::iota(order.begin(), order.end(), 0);
    const auto offset_of = [&](std::uint32_t k) { return ranges[k].offset; };
    if (!std::ranges::is_sorted(order, {}, offset_of)) std::ranges::sort(order, {}, offset_of);

    std::vector<Range> runs;
    std::vector<std::size_t> starts(ranges.size());
    std::size_t run_start = 0;
    for (const std::uint32_t k : order) {
        const Range& range = ranges[k];
        if (range.size == 0) continue;
        if (runs.empty() || range.offset > runs.back().offset + runs.back().size + widest_gap) {
            if (!runs.empty()) run_start += runs.back().size;
            runs.push_back({range.offset, 0});
        }
        Range& run = runs.back();
        starts[k] = run_start + (range.offset - run.offset);
        run.size = std::max(run.size, range.offset - run.offset + range.size);
    }
    if (!runs.empty()) buffer.resize(std::max(buffer.size(), run_start + runs.back().size));
    char* next = buffer.data();
    for (const Range& run : runs) {
        read_unchecked(run.offset, run.size, next);
        next += run.size;
    }
    version_->check();
    results.resize(ranges.size());
    for (std::size_t k = 0; k < ranges.size(); ++k) results[k] = {buffer.data() + starts[k], ranges[k].size};
}

std::string InputFile::read_all() const {
    check_loaded_limit(path_, size_);
    return head(size_);
}

std::string InputFile::text() const { return decoded_text(read_all()); }

void InputFile::fail_damaged(const QString& cause, FormatError::Place place) const {
    version_->check();  // A change would explain it better.
    throw FormatError(FormatError::Kind::malformed, path_, cause, Text::tr("Copy the file again, or write it anew."),
                      place);
}

void InputFile::fail_truncated() const { fail_damaged(Text::tr("The file is cut short.")); }

void fail_to_read(const std::filesystem::path& path, int error) {
    throw FormatError(FormatError::Kind::unreadable, path,
                      Text::tr("The file cannot be read (%1).").arg(qt_error_string(error)),
                      Text::tr("Check its name and its permissions."));
}

void fail_changed(const std::filesystem::path& path) {
    throw FormatError(FormatError::Kind::unreadable, path, Text::tr("The file has changed since it was opened."),
                      Text::tr("Open it again."));
}

void check_limit(const std::filesystem::path& path, std::uint64_t count, std::uint64_t limit, const char* cause,
                 FormatError::Place place) {
    if (count <= limit) return;
    throw FormatError(FormatError::Kind::over_limit, path, Text::tr(cause).arg(QLocale().toString(qulonglong{limit})),
                      Text::tr("Check that it is the right file; if it is, split it or make it smaller."), place);
}

void check_channel_limit(const std::filesystem::path& path, std::uint64_t channels, FormatError::Place place) {
    check_limit(path, channels, max_channels,
                QT_TRANSLATE_NOOP("Text", "A spectrum has more than the limit of %1 channels."), place);
}

void check_column_limit(const std::filesystem::path& path, std::uint64_t columns, FormatError::Place place) {
    check_limit(path, columns, limits::columns,
                QT_TRANSLATE_NOOP("Text", "The table has more than the limit of %1 columns."), place);
}

void check_row_limit(const std::filesystem::path& path, std::uint64_t rows) {
    check_limit(path, rows, limits::sources,
                QT_TRANSLATE_NOOP("Text", "The table has more than the limit of %1 rows."));
}

void check_string_limit(const std::filesystem::path& path, std::uint64_t bytes) {
    check_limit(path, bytes, limits::string_bytes,
                QT_TRANSLATE_NOOP("Text", "A text column is wider than the limit of %1 bytes."));
}

void check_nesting_limit(const std::filesystem::path& path, std::uint64_t depth) {
    check_limit(path, depth, limits::nesting,
                QT_TRANSLATE_NOOP("Text", "The file nests deeper than the limit of %1 levels."));
}

void check_loaded_limit(const std::filesystem::path& path, std::uint64_t bytes) {
    check_limit(path, bytes, limits::loaded_bytes,
                QT_TRANSLATE_NOOP("Text", "The data are over the limit of %1 bytes that are loaded whole."));
}

void check_version(const std::filesystem::path& path, std::string_view stated, int newest) {
    if (!(parse_number(trimmed(stated)).value_or(0) > newest)) return;
    throw FormatError(FormatError::Kind::newer_version, path,
                      Text::tr("The file has format version %1, and this Verdet reads up to version %2.")
                          .arg(excerpt(stated), QString::number(newest)),
                      Text::tr("Open it with a newer Verdet."));
}

}  // namespace verdet::formats
