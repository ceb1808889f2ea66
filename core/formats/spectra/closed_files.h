#pragma once

#include <deque>
#include <mutex>

#include "core/formats/spectra/open_file.h"

namespace verdet::formats {

/// Opens files again for ClosedFiles, and keeps the last few open.
class Reopener {
public:
    explicit Reopener(ReadOptions options) : options_(std::move(options)) {}

    /// Throws FormatError if the file no longer has this many rows.
    SourcePtr open(const VersionPtr& version, std::size_t rows);

private:
    ReadOptions options_;
    std::mutex mutex_;
    std::deque<std::pair<VersionPtr, SourcePtr>> recent_;
};

/// Files that cost no descriptors, however many they are. Their labels are kept, and so are the spectra of those marked
/// `is_in_memory`. The others are opened again when they are read.
class ClosedFiles final : public SpectraSource {
public:
    ClosedFiles(std::span<const OpenedFile> files, std::shared_ptr<Reopener> reopener);

    std::size_t size() const override { return names_.size(); }
    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override;
    std::string name(std::size_t row) const override { return names_[row]; }
    SkyPosition position(std::size_t row) const override { return positions_[row]; }
    Table extras() const override { return extras_; }

private:
    struct File {
        VersionPtr version;
        std::size_t first, count;
        std::vector<Spectrum> spectra;  ///< All or none.
    };

    std::shared_ptr<Reopener> reopener_;
    std::vector<File> files_;
    std::vector<std::string> names_;
    std::vector<SkyPosition> positions_;
    Table extras_;
};

}  // namespace verdet::formats
