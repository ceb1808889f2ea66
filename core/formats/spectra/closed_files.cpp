#include "core/formats/spectra/closed_files.h"

#include <algorithm>

#include "core/formats/table_tools.h"

namespace verdet::formats {

SourcePtr Reopener::open(const VersionPtr& version, std::size_t rows) {
    constexpr std::size_t kept_open = 4;
    {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(recent_, version, &std::pair<VersionPtr, SourcePtr>::first);
        if (found != recent_.end()) return found->second;
    }
    const OpenedFile file = open_spectra_file(version, options_);
    if (!file.source || file.source->size() != rows) fail_changed(version->path());
    const std::scoped_lock lock(mutex_);
    recent_.emplace_front(version, file.source);
    if (recent_.size() > kept_open) recent_.pop_back();
    return file.source;
}

ClosedFiles::ClosedFiles(std::span<const OpenedFile> files, std::shared_ptr<Reopener> reopener)
    : reopener_(std::move(reopener)) {
    std::vector<Table> extras;
    for (const OpenedFile& file : files) {
        files_.push_back({file.version, names_.size(), file.source->size()});
        if (file.is_in_memory) files_.back().spectra = file.source->read(0, file.source->size());
        for (std::size_t row = 0; row < file.source->size(); ++row) {
            names_.push_back(file.source->name(row));
            positions_.push_back(file.source->position(row));
        }
        extras.push_back(file.source->extras());
    }
    extras_ = copy_cells(concatenate(extras));
}

std::vector<Spectrum> ClosedFiles::read(std::size_t first, std::size_t count) const {
    std::vector<Spectrum> spectra;
    while (spectra.size() < count) {
        const std::size_t row = first + spectra.size();
        const File& file = *std::prev(std::ranges::upper_bound(files_, row, {}, &File::first));
        const std::size_t taken = std::min(count - spectra.size(), file.first + file.count - row);
        if (file.spectra.empty()) {
            std::ranges::move(reopener_->open(file.version, file.count)->read(row - file.first, taken),
                              std::back_inserter(spectra));
        } else {
            std::ranges::copy(std::span(file.spectra).subspan(row - file.first, taken), std::back_inserter(spectra));
        }
        file.version->check();
    }
    return spectra;
}

}  // namespace verdet::formats
