#pragma once

#include <optional>
#include <span>

#include "core/formats/project/records.h"
#include "core/formats/survey.h"

namespace verdet {

/// Where a recorded source is now.
struct Match {
    /// The source with the same data, and the same position where both have one.
    std::optional<std::uint32_t> row;
    /// Failing that, the only source with its name, whose data differ. Only a person can say whether that is the same
    /// object observed again, or another that has taken its name.
    std::optional<std::uint32_t> namesake;
};

/// Tells a survey's sources apart by name, position and data, never by their order alone.
class SourceIndex {
public:
    SourceIndex() = default;
    explicit SourceIndex(formats::Survey survey, const Control& control = {});

    const formats::Survey& survey() const { return survey_; }

    /// Reads the source's spectrum, and throws formats::FormatError if it cannot.
    formats::SourceKey key_of(std::uint32_t row) const;

    std::vector<std::uint32_t> rows_named(const std::string& name) const;

    /// One match for each key; no two get the same source. `find_renamed` allows a pass over every spectrum, for
    /// sources whose names have changed.
    std::vector<Match> match(std::span<const formats::SourceKey> keys, bool find_renamed,
                             const Control& control = {}) const;

private:
    using NameEntry = std::pair<std::size_t, std::uint32_t>;  ///< The hash of a name, and its row.

    std::span<const NameEntry> entries_for(const std::string& name) const;

    formats::Survey survey_;
    std::shared_ptr<const std::vector<NameEntry>> names_ = std::make_shared<std::vector<NameEntry>>();
};

}  // namespace verdet
