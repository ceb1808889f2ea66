#pragma once

#include <memory>

#include "core/formats/spectra_set.h"

namespace verdet::formats {

/// The opened inputs, as one run of sources whose spectra are read when asked for. Cheap to copy, and safe to use from
/// several threads at once.
class Survey final : public SpectraSource {
public:
    /// With no sources.
    Survey();
    /// Spectra that are already in memory. `extras` has a row for each, or no columns.
    explicit Survey(std::vector<Spectrum> spectra, bool simulated = false, Table extras = {});
    explicit Survey(std::shared_ptr<const SpectraSource> source) : source_(std::move(source)), size_(source_->size()) {}

    /// A file that cannot be read becomes a problem; only Cancelled is thrown.
    static Survey open(std::span<const std::filesystem::path> paths, const ReadOptions& options = {},
                       const Control& control = {});

    std::size_t size() const override { return size_; }
    bool simulated() const { return simulated_; }

    /// A source whose file fails now comes back without channels, and the file joins problems().
    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override;
    /// The same for long runs: where reading is slow it uses every thread, and can be stopped.
    std::vector<Spectrum> read(std::size_t first, std::size_t count, const Control& control) const;
    /// Scattered sources. Neighbours are read together, which files do fastest.
    std::vector<Spectrum> read_each(std::span<const std::uint32_t> sources, const Control& control = {}) const;
    Spectrum spectrum(std::size_t source) const { return read(source, 1).front(); }
    /// The same, but it throws the file's FormatError too.
    Spectrum spectrum_or_throw(std::size_t source) const;
    std::string name(std::size_t source) const override;
    SkyPosition position(std::size_t source) const override;
    /// The files' own columns. A cell that cannot be read throws FormatError, and its file joins problems().
    Table extras() const override;

    /// Empty for spectra in memory.
    std::filesystem::path file_of(std::size_t source) const;
    std::span<const Note> notes() const;
    std::vector<FormatError> problems() const;
    /// The files, with the rows of each before any slice(). Null for spectra in memory.
    const SpectraSet* files() const { return files_.get(); }

    /// Without spectra for a source that is not from cubes.
    FieldRows field_of(std::size_t source) const;

    Survey slice(std::size_t first, std::size_t count) const;
    /// Other sources in the place of this whole survey's, which keep its files. Each counts as from the file of its row
    /// in `origins` or, if that is empty, of its own row.
    Survey remade(std::shared_ptr<const SpectraSource> source, std::vector<std::uint32_t> origins = {}) const;

private:
    std::size_t row_in_files(std::size_t source) const {
        return origins_ ? (*origins_)[first_ + source] : first_ + source;
    }

    std::shared_ptr<const SpectraSource> source_;
    std::shared_ptr<const SpectraSet> files_;
    std::shared_ptr<const std::vector<std::uint32_t>> origins_;
    std::size_t first_ = 0;
    std::size_t size_ = 0;
    bool simulated_ = false;
};

}  // namespace verdet::formats
