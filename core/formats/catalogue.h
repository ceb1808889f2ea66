#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "core/common/control.h"
#include "core/formats/output_file.h"
#include "core/formats/spectra_source.h"

namespace verdet::formats {

enum class PublishedFlag : std::uint8_t { unknown, simple, complex };

/// Reads Y, Yes, True, 1, complex and their opposites, in any case.
PublishedFlag parse_published_flag(std::string_view text);

/// One row of a catalogue. In an RMTable that is one Faraday component of a source.
struct CatalogueRow {
    std::string name;
    SkyPosition position;
    PublishedFlag flag = PublishedFlag::unknown;
    double rm_rad_m2 = undefined;
    double rm_err_rad_m2 = undefined;
    double rm_width_rad_m2 = undefined;
    double polint_jy = undefined;
    double fracpol = undefined;
};

struct Catalogue {
    std::filesystem::path path;
    Table table;                     ///< All of the file's columns.
    std::vector<CatalogueRow> rows;  ///< What is understood of each row.
    Protection protection;
};

/// Reads an RMTable, or any table with names or positions. Throws FormatError.
Catalogue read_catalogue(const std::filesystem::path& path);

struct JoinOptions {
    enum class By { name_then_position, name, position };
    By by = By::name_then_position;
    double radius_arcsec = 5;
};

/// Which catalogue rows belong to each source.
struct CatalogueJoin {
    std::vector<std::uint32_t> starts;  ///< Into `rows`; one more than there are sources.
    std::vector<std::uint32_t> rows;
    std::size_t matched_by_name = 0;
    std::size_t matched_by_position = 0;
    std::size_t misplaced_names = 0;  ///< Sources whose name the catalogue has, but elsewhere or in several places.

    /// A source's published components, brightest first. Empty when it has no match.
    std::span<const std::uint32_t> rows_of(std::size_t source) const {
        return std::span(rows).subspan(starts[source], starts[source + 1] - starts[source]);
    }
};

/// Names match whatever their case, spaces and underscores, unless the positions disagree. A position takes the nearest
/// row within the radius, and the other components of that row's source.
CatalogueJoin join_catalogue(const Catalogue& catalogue, const SpectraSource& sources, const JoinOptions& options = {},
                             const Control& control = {});

/// Complex if any of the rows says so, else simple if any says so.
PublishedFlag published_flag(const Catalogue& catalogue, std::span<const std::uint32_t> rows);

/// The catalogue's columns with a row a source, from its brightest component, each named `prefix` + its own name.
/// complex_flag is always there, as Y, N or U, and is empty for a source without a match. The columns protect the file.
Table joined_columns(const Catalogue& catalogue, const CatalogueJoin& join, std::string_view prefix = "cat_");

/// The share of complex sources among those that the catalogue flags either way; undefined when there are none.
double published_complex_share(const Catalogue& catalogue);

}  // namespace verdet::formats
