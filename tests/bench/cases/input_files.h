#pragma once

#include <filesystem>

#include "core/formats/survey.h"

// The same spectra in each format that Verdet reads but does not write.
namespace verdet::bench {

/// `without_flagged` deletes blank channels, which gives each source a channel list of its own.
void write_polspectra_fits(const std::filesystem::path& path, const formats::Survey& survey,
                           bool without_flagged = false);
void write_polspectra_votable(const std::filesystem::path& path, const formats::Survey& survey);
/// RM-Tools' seven columns, a file a source.
void write_text_folder(const std::filesystem::path& folder, const formats::Survey& survey);
/// A row a channel, with a column that names the source.
void write_long_csv(const std::filesystem::path& path, const formats::Survey& survey);
void gzip_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace verdet::bench
