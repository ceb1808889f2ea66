#pragma once

#include "core/formats/survey.h"
#include "core/formats/table_io.h"

namespace verdet {

/// One of several equal runs of a survey's sources, to be classified apart.
struct Shard {
    static constexpr std::size_t max_count = 1'000'000;

    std::size_t number = 1;  ///< From 1.
    std::size_t count = 1;

    formats::Survey part_of(const formats::Survey& whole) const;
    /// The column by which merge_shards() knows the part, and that all came from one survey.
    Column column(const formats::Survey& whole) const;
};

/// The table of a single run, from the tables of all its shards in any order. Throws formats::FormatError when one is
/// missing, repeated or from another run.
formats::TableFile merge_shards(std::span<const std::filesystem::path> paths, const Control& control = {});

}  // namespace verdet
