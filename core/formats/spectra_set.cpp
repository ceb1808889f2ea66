#include "core/formats/spectra_set.h"

#include <algorithm>
#include <variant>

#include "core/common/parallel.h"
#include "core/formats/cube/field_spectra.h"
#include "core/formats/cube/frequency_list.h"
#include "core/formats/cube/sorting.h"
#include "core/formats/pages.h"
#include "core/formats/position_list.h"
#include "core/formats/spectra/closed_files.h"
#include "core/formats/spectra/listing.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {

/// Opens files a wave at a time on all threads, and adds them in order.
class SpectraSet::Opener {
public:
    Opener(SpectraSet& set, const ReadOptions& options)
        : set_(set), options_(options), reopener_(std::make_shared<Reopener>(options)) {}

    void open(std::span<const std::filesystem::path> paths, const Control& control) {
        Listing listing = list_files(paths, control);
        set_.open_problems_ = std::move(listing.problems);
        for (const auto& path : listing.passed_over) pass_over(path);
        for (std::size_t first = 0; first < listing.files.size();) {
            std::size_t last = first + 1;
            std::uint64_t bytes = listing.files[first].bytes;
            while (last < std::min(listing.files.size(), first + wave_files) &&
                   (bytes += listing.files[last].bytes) <= held_budget)
                ++last;
            open_wave(std::span(listing.files).subspan(first, last - first), {control.stop});
            first = last;
            control.report(static_cast<double>(first) / static_cast<double>(listing.files.size()));
        }
        if (!cubes_.empty()) add_cubes(control);
        for (const auto& list : {options_.positions, options_.frequencies}) {
            if (!list.empty()) tried_.push_back(list);
        }
        FileVersion::remember(versions_);
        set_.protection_ = Protection(tried_);
        // A field without a peak is a result, and can still be mapped.
        const bool was_searched = !set_.fields_.empty() && options_.positions.empty();
        if (set_.size_ == 0 && set_.open_problems_.empty() && !paths.empty() && !was_searched) {
            set_.open_problems_.emplace_back(FormatError::Kind::not_spectra, paths.front(),
                                             Text::tr("No spectra were found."));
        }
    }

private:
    // With a wave and the files that stay open, this is well under the usual limit of 1,024 descriptors.
    static constexpr std::size_t wave_files = 128;
    static constexpr std::size_t most_kept_open = 128;
    static constexpr std::uint64_t held_budget = 256 << 20;

    void open_wave(std::span<const ListedFile> wave, const Control& control) {
        std::vector<std::variant<OpenedFile, FormatError>> results(wave.size());
        parallel_blocks(wave.size(), 1, [&](std::size_t k, std::size_t) {
            try {
                results[k] = open_spectra_file(std::make_shared<FileVersion>(wave[k].path), options_, control);
            } catch (const FormatError& error) {
                results[k] = error;
            }
        });
        for (std::size_t k = 0; k < wave.size(); ++k) {
            const auto* error = std::get_if<FormatError>(&results[k]);
            if (error != nullptr && is_incidental(wave[k], *error)) {
                pass_over(wave[k].path);
                continue;
            }
            tried_.emplace_back(wave[k].path);
            if (error != nullptr) {
                set_.open_problems_.push_back(*error);
            } else {
                add(std::move(std::get<OpenedFile>(results[k])));
            }
        }
        close_waiting();
    }

    /// A catalogue, or a list of positions or frequencies, may well lie in the same folder as the spectra.
    bool is_incidental(const ListedFile& file, const FormatError& error) const {
        std::error_code ignored;
        return file.from_folder && (error.kind() == FormatError::Kind::not_spectra ||
                                    equivalent(options_.positions, file.path, ignored) || is_frequency_list(file.path));
    }

    void add(OpenedFile file) {
        versions_.push_back(file.version);
        for (const QString& text : file.notes) note(file.version->path(), text);
        if (!file.source) return cubes_.push_back(file.version);
        if (file.source->size() == 0) return note(file.version->path(), Text::tr("The table has no rows."));
        const bool fits = kept_open_ == 0 || held_bytes_ + file.held_bytes <= held_budget;
        const bool stays_open = fits && kept_open_ < most_kept_open;
        // Spectra that were parsed are kept while there is room, since parsing costs more than classifying.
        file.is_in_memory = file.is_in_memory && fits;
        if (stays_open || file.is_in_memory) held_bytes_ += file.held_bytes;
        if (!stays_open) return wait_to_close(std::move(file));
        close_waiting();
        ++kept_open_;
        add_part(file.source, std::span(&file, 1), file.version);
    }

    /// Loads the labels that ClosedFiles will copy, so that a failure costs only this file.
    void wait_to_close(OpenedFile file) try {
        const Table extras = file.source->extras();
        for (std::size_t row = 0; row < file.source->size(); row += page_rows) {
            file.source->name(row);
            file.source->position(row);
            for (const Column& column : extras.columns) cell_number(column, row);
        }
        waiting_.push_back(std::move(file));
    } catch (const FormatError& error) {
        set_.open_problems_.push_back(error);
    }

    void close_waiting() {
        if (!waiting_.empty()) add_part(std::make_shared<ClosedFiles>(waiting_, reopener_), waiting_);
        waiting_.clear();
    }

    void add_part(SourcePtr source, std::span<const OpenedFile> files, VersionPtr version = {}) {
        set_.parts_.push_back({std::move(source), set_.size_, std::move(version)});
        for (const OpenedFile& file : files) {
            set_.files_.push_back({file.version->path(), set_.size_, file.source->size()});
            set_.size_ += file.source->size();
        }
    }

    void add_cubes(const Control& control) {
        SortedCubes sorted = sort_cubes(cubes_, options_.frequencies, {control.stop});
        for (const Note& each : sorted.notes) note(each.path, each.text);
        std::ranges::copy(sorted.problems, std::back_inserter(set_.open_problems_));
        set_.frequency_lists_ = sorted.frequency_lists;
        sorted.frequency_lists.push_back(options_.frequencies);
        for (const std::filesystem::path& list : sorted.frequency_lists) {
            const auto is_list = [&](const std::filesystem::path& path) {
                std::error_code ignored;
                return equivalent(list, path, ignored);
            };
            std::erase_if(set_.open_problems_,
                          [&](const FormatError& error) { return !sorted.fields.empty() && is_list(error.path()); });
            std::erase_if(set_.notes_, [&](const Note& each) {
                return each.text == passed_over_text() && each.files == 1 && is_list(each.path);
            });
            if (!list.empty()) tried_.push_back(list);
        }
        note_index_.clear();
        for (const Note& each : set_.notes_) note_index_.emplace(each.text, note_index_.size());

        std::optional<Table> list;
        const auto count = static_cast<double>(sorted.fields.size());
        for (double done = 0; const auto& field : sorted.fields) {
            try {
                if (!list && !options_.positions.empty()) list = read_position_list(options_.positions);
                add_field(field, list, control.part(done / count, (done + 1) / count));
                ++done;
            } catch (const FormatError& error) {
                set_.open_problems_.push_back(error);
                if (error.path() == options_.positions) return;
            }
        }
    }

    void add_field(const std::shared_ptr<const SkyField>& field, const std::optional<Table>& list,
                   const Control& control) {
        const VersionPtr& version = field->file().version();
        if (!list && !options_.find_peaks) {
            throw FormatError(FormatError::Kind::not_spectra, version->path(),
                              Text::tr("This is a cube, and spectra are taken from it at given positions."));
        }
        const auto spectra = list ? FieldSpectra::listed(field, *list, stem_of(options_.positions))
                                  : FieldSpectra::found(field, options_.find_peaks, control);
        if (!list) {
            note(version->path(), Text::tr("Polarised peaks found in the cubes: %1.").arg(spectra->size()));
        } else if (spectra->size() < list->rows) {
            note(version->path(), Text::tr("Positions outside the cube were left out: %1 of %2.")
                                      .arg(list->rows - spectra->size())
                                      .arg(list->rows));
        }
        set_.fields_.push_back({spectra, set_.size_});
        if (spectra->size() > 0) add_part(spectra, std::array{OpenedFile{version, spectra}});
    }

    static QString passed_over_text() { return Text::tr("Passed over: it holds no spectra."); }

    void pass_over(const std::filesystem::path& path) { note(path, passed_over_text()); }

    void note(const std::filesystem::path& path, const QString& text) {
        const auto [entry, is_new] = note_index_.try_emplace(text, set_.notes_.size());
        if (is_new) set_.notes_.push_back({path, text, 0});
        ++set_.notes_[entry->second].files;
    }

    SpectraSet& set_;
    const ReadOptions& options_;
    std::shared_ptr<Reopener> reopener_;
    std::size_t kept_open_ = 0;
    std::uint64_t held_bytes_ = 0;
    std::vector<OpenedFile> waiting_;
    std::vector<VersionPtr> versions_, cubes_;
    std::vector<std::filesystem::path> tried_;
    std::map<QString, std::size_t> note_index_;
};

SpectraSet::SpectraSet(std::span<const std::filesystem::path> paths, const ReadOptions& options,
                       const Control& control) {
    Opener(*this, options).open(paths, control);
}

const SpectraSet::Part& SpectraSet::part_of(std::size_t row) const {
    if (row >= size_) throw std::out_of_range("no such row of spectra");
    return *std::prev(std::ranges::upper_bound(parts_, row, {}, &Part::first));
}

const SpectraFile& SpectraSet::file_of(std::size_t row) const {
    if (row >= size_) throw std::out_of_range("no such row of spectra");
    return *std::prev(std::ranges::upper_bound(files_, row, {}, &SpectraFile::first));
}

std::vector<Spectrum> SpectraSet::read(std::size_t first, std::size_t count) const {
    std::vector<Spectrum> spectra;
    while (spectra.size() < count) {
        const std::size_t row = first + spectra.size();
        const Part& part = part_of(row);
        const std::size_t start = row - part.first;
        read_part(part, start, std::min(count - spectra.size(), part.source->size() - start), spectra);
    }
    return spectra;
}

void SpectraSet::read_part(const Part& part, std::size_t first, std::size_t count,
                           std::vector<Spectrum>& spectra) const {
    try {
        std::vector<Spectrum> read = part.read(first, count);
        if (spectra.empty()) return spectra.swap(read);
        std::ranges::move(read, std::back_inserter(spectra));
    } catch (const FormatError& error) {
        // Halving finds the bad rows and saves the others.
        if (count > 1) {
            read_part(part, first, count / 2, spectra);
            return read_part(part, first + count / 2, count - count / 2, spectra);
        }
        read_problems_->add(error);
        const SkyPosition at = position(part.first + first);
        spectra.push_back({.name = name(part.first + first),
                           .band = sort_band({}, {}).band,
                           .ra_deg = at.ra_deg,
                           .dec_deg = at.dec_deg});
    }
}

std::vector<Spectrum> SpectraSet::Part::read(std::size_t start, std::size_t count) const {
    if (version) version->check();
    return source->read(start, count);
}

void SpectraSet::ReadProblems::add(const FormatError& error) {
    // The first bad row is reported, whichever thread meets one first.
    const std::scoped_lock lock(mutex);
    FormatError& kept = by_file.try_emplace(error.path(), error).first->second;
    if (error.place().row < kept.place().row) kept = error;
}

Spectrum SpectraSet::read_or_throw(std::size_t row) const try {
    const Part& part = part_of(row);
    return part.read(row - part.first, 1).front();
} catch (const FormatError& error) {
    read_problems_->add(error);
    throw;
}

std::string SpectraSet::name(std::size_t row) const try {
    const Part& part = part_of(row);
    return part.source->name(row - part.first);
} catch (const FormatError& error) {
    read_problems_->add(error);
    return stem_of(file_of(row).path) + "_" + std::to_string(row - file_of(row).first);
}

SkyPosition SpectraSet::position(std::size_t row) const try {
    const Part& part = part_of(row);
    return part.source->position(row - part.first);
} catch (const FormatError& error) {
    read_problems_->add(error);
    return {};
}

Table SpectraSet::extras() const {
    std::vector<Table> tables(parts_.size());
    std::ranges::transform(parts_, tables.begin(), [](const Part& part) { return part.source->extras(); });
    return with_failures_caught(concatenate(tables), [problems = read_problems_](const FormatError& error) {
        problems->add(error);
        throw FormatError(error);
    });
}

std::vector<FormatError> SpectraSet::problems() const {
    std::vector<FormatError> all = open_problems_;
    const std::scoped_lock lock(read_problems_->mutex);
    for (const auto& [path, problem] : read_problems_->by_file) all.push_back(problem);
    return all;
}

}  // namespace verdet::formats
