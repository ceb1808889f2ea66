#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "core/common/control.h"
#include "core/formats/error.h"
#include "core/formats/file_version.h"
#include "core/formats/output_file.h"
#include "core/formats/roles.h"
#include "core/formats/spectra_source.h"

namespace verdet::image {
class Patch;
struct Point;
}  // namespace verdet::image

namespace verdet::formats {

class FieldSpectra;

/// Gives the polarised sources within the reach of one cell of a field. It is called from several threads at once.
using PeakFinder = std::function<std::vector<image::Point>(const image::Patch&)>;

struct ReadOptions {
    /// What the columns of text files hold, in order. When empty, headers and RM-Tools' layouts decide.
    std::vector<Role> columns;
    /// The same for single files, by SpectraFile::path or FormatError::path(). It overrides `columns`.
    std::map<std::filesystem::path, std::vector<Role>> columns_by_file;
    /// A table of positions at which to take spectra from the cubes among the inputs.
    std::filesystem::path positions;
    /// What stands in for that table.
    PeakFinder find_peaks;
    /// A list of the cubes' frequencies, which overrides their headers and any list beside them.
    std::filesystem::path frequencies;
};

/// The rows of a set that came from one field of cubes.
struct FieldRows {
    std::shared_ptr<const FieldSpectra> spectra;
    std::size_t first = 0;
};

/// The rows of a set that came from one file. Cubes of separate Stokes parameters stand under the path of Q.
struct SpectraFile {
    std::filesystem::path path;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// The spectra of many files, as one run of rows. It protects every file that it read or tried.
class SpectraSet final : public SpectraSource {
public:
    /// Opens files in the order given, and the files under a folder in the order of their paths. The format comes from
    /// the content. A file that cannot be read becomes a problem; only Cancelled is thrown.
    explicit SpectraSet(std::span<const std::filesystem::path> paths, const ReadOptions& options = {},
                        const Control& control = {});

    std::size_t size() const override { return size_; }

    /// A row that turns out to be unreadable comes back without what could not be read, and its file joins problems().
    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override;
    std::string name(std::size_t row) const override;
    SkyPosition position(std::size_t row) const override;

    /// This and the cells of extras() throw the FormatError as well.
    Spectrum read_or_throw(std::size_t row) const;
    Table extras() const override;

    const std::vector<SpectraFile>& files() const { return files_; }
    const SpectraFile& file_of(std::size_t row) const;
    const std::vector<Note>& notes() const { return notes_; }
    /// Also those without a source.
    const std::vector<FieldRows>& fields() const { return fields_; }
    /// The lists of frequencies that were found beside cubes, and used.
    const std::vector<std::filesystem::path>& frequency_lists() const { return frequency_lists_; }

    /// At most one for each file: those found on opening, then those that reading has met so far.
    std::vector<FormatError> problems() const;

private:
    struct Part {
        std::shared_ptr<const SpectraSource> source;
        std::size_t first = 0;
        VersionPtr version;  ///< Null where the source checks its own files.

        std::vector<Spectrum> read(std::size_t start, std::size_t count) const;
    };
    /// Shared with the columns of extras(), which may outlive the set.
    struct ReadProblems {
        std::mutex mutex;
        std::map<std::filesystem::path, FormatError> by_file;

        void add(const FormatError& error);
    };
    class Opener;

    const Part& part_of(std::size_t row) const;
    void read_part(const Part& part, std::size_t first, std::size_t count, std::vector<Spectrum>& spectra) const;

    std::size_t size_ = 0;
    std::vector<Part> parts_;
    std::vector<SpectraFile> files_;
    std::vector<FieldRows> fields_;
    std::vector<std::filesystem::path> frequency_lists_;
    Protection protection_;
    std::vector<Note> notes_;
    std::vector<FormatError> open_problems_;
    std::shared_ptr<ReadProblems> read_problems_ = std::make_shared<ReadProblems>();
};

}  // namespace verdet::formats
