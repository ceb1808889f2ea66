#include "core/formats/spectra/listing.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/formats/project/project_file.h"

namespace verdet::formats {
namespace {

namespace fs = std::filesystem;

bool is_named_like_no_spectrum(const fs::path& name) {
    static const QRegularExpression pattern(
        QStringLiteral(
            "^(read_?me|licen[cs]e|copying|copyright|notice|changelog|authors|citation|makefile|manifest|"
            "md5sums?|sha\\d+sums?)(\\b|_)|^(notes?\\.txt|thumbs\\.db|desktop\\.ini)$|~$|"
            "\\.(md|rst|tex|bib|html?|json|ya?ml|toml|ini|cfg|log|py|pyc|ipynb|sh|reg|png|jpe?g|gif|svg|e?ps|pdf|"
            "docx?|md5|bak)$|"
            // What RM-Tools leaves beside its input.
            "_(FDF(dirty|clean|model)|RMSF|weight|RMsynth|RMclean|m\\d+_(dynesty|nestle|pymultinest))\\.dat$"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(to_qstring(name)).hasMatch();
}

std::uint64_t size_or_zero(const fs::path& path) {
    std::error_code error;
    const std::uint64_t bytes = fs::file_size(path, error);
    return error ? 0 : bytes;
}

void list_folder(const fs::path& folder, Listing& listing, const Control& control) {
    std::error_code error;
    std::vector<std::pair<std::string, bool>> entries;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        control.check();
        std::error_code ignored;
        std::string name = entry->path().filename();
        const bool is_folder = entry->is_directory(ignored);
        if (name.starts_with('.') || name == "__MACOSX" || belongs_to_project(to_qstring(name)) ||
            (is_folder && entry->is_symlink(ignored)))
            continue;
        entries.emplace_back(std::move(name), is_folder);
    }
    if (error) {
        listing.problems.emplace_back(FormatError::Kind::unreadable, folder,
                                      Text::tr("The folder cannot be read (%1).").arg(qt_error_string(error.value())),
                                      Text::tr("Check its name and its permissions."));
    }
    std::ranges::sort(entries);
    for (const auto& [name, is_folder] : entries) {
        control.check();
        const fs::path path = folder / name;
        if (is_folder) {
            list_folder(path, listing, control);
        } else if (is_named_like_no_spectrum(name)) {
            listing.passed_over.push_back(path);
        } else {
            listing.files.push_back({path.native(), size_or_zero(path), true});
        }
    }
}

}  // namespace

Listing list_files(std::span<const fs::path> paths, const Control& control) {
    Listing listing;
    for (const fs::path& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            listing.files.push_back({path.native(), size_or_zero(path)});
            continue;
        }
        const std::size_t before = listing.files.size() + listing.problems.size();
        list_folder(path, listing, control);
        if (listing.files.size() + listing.problems.size() == before) {
            listing.problems.emplace_back(FormatError::Kind::not_spectra, path,
                                          Text::tr("The folder holds no spectra."));
        }
    }
    return listing;
}

}  // namespace verdet::formats
