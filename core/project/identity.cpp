#include "core/project/identity.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "core/common/parallel.h"
#include "core/formats/project/fingerprint.h"
#include "core/formats/text/delimited.h"
#include "core/table/sky_distance.h"

namespace verdet {
namespace {

using formats::SourceKey;

/// Wider than the rounding of a catalogue's coordinates, and narrower than the beams of polarisation surveys.
constexpr double same_position_deg = 2.0 / 3600;

/// Gives out rows to keys, from the surest evidence to the weakest.
class SourceMatcher {
public:
    SourceMatcher(const SourceIndex& index, std::span<const SourceKey> keys, const Control& control)
        : index_(index), survey_(index.survey()), keys_(keys), control_(control), matches_(keys.size()) {}

    std::vector<Match> run(bool find_renamed) {
        each_unmatched([&](const SourceKey& key, Match& match) {
            if (key.row < survey_.size() && survey_.name(key.row) == key.name) try_row(key, key.row, match);
        });
        each_unmatched([&](const SourceKey& key, Match& match) { try_among(key, named(key.name), match); });
        each_unmatched([&](const SourceKey& key, Match& match) {
            if (key.digest != 0 && key.row < survey_.size()) try_row(key, key.row, match);
        });
        if (find_renamed) match_by_data();
        offer_namesakes();
        return std::move(matches_);
    }

private:
    using RowsByDigest = std::unordered_map<std::uint64_t, std::vector<std::uint32_t>>;

    template <typename Step>
    void each_unmatched(const Step& step) {
        for (std::size_t index = 0; index < keys_.size(); ++index) {
            control_.check();
            if (!matches_[index].row) step(keys_[index], matches_[index]);
        }
    }

    std::uint64_t digest_at(std::uint32_t row) const { return formats::digest_of(survey_.spectrum(row)); }

    /// NaN where either has no position.
    double distance_deg(const SourceKey& key, std::uint32_t row) const {
        const formats::SkyPosition position = survey_.position(row);
        return sky_distance_deg(key.ra_deg, key.dec_deg, position.ra_deg, position.dec_deg);
    }

    bool available(const SourceKey& key, std::uint32_t row) const {
        return !taken_.contains(row) && !(distance_deg(key, row) > same_position_deg);
    }

    const RowsByDigest& named(const std::string& name) {
        const auto [entry, added] = by_name_.try_emplace(name);
        if (!added) return entry->second;
        for (const std::uint32_t row : index_.rows_named(name)) {
            control_.check();
            if (!taken_.contains(row)) entry->second[digest_at(row)].push_back(row);
        }
        return entry->second;
    }

    void take(std::uint32_t row, Match& match) {
        match.row = row;
        taken_.insert(row);
    }

    /// Blank spectra are all alike, so those that share a name can be told apart only by their positions.
    bool identifies(const SourceKey& key, std::uint32_t row) const {
        return key.digest != 0 || std::isfinite(distance_deg(key, row)) ||
               (key.unique_name && index_.rows_named(key.name).size() == 1);
    }

    void try_row(const SourceKey& key, std::uint32_t row, Match& match) {
        if (available(key, row) && identifies(key, row) && digest_at(row) == key.digest) take(row, match);
    }

    void try_among(const SourceKey& key, const RowsByDigest& candidates, Match& match) {
        const auto alike = candidates.find(key.digest);
        if (alike == candidates.end()) return;
        const auto row = std::ranges::find_if(
            alike->second, [&](std::uint32_t each) { return available(key, each) && identifies(key, each); });
        if (row != alike->second.end()) take(*row, match);
    }

    void match_by_data() {
        RowsByDigest sought;
        each_unmatched([&](const SourceKey& key, Match&) {
            if (key.digest != 0) sought[key.digest];
        });
        if (sought.empty()) return;
        std::vector<std::uint64_t> digests(survey_.size());
        parallel_blocks(digests.size(), 256, [&](std::size_t first, std::size_t last) {
            control_.report(static_cast<double>(first) / static_cast<double>(digests.size()));
            std::ranges::transform(survey_.read(first, last - first), &digests[first], formats::digest_of);
        });
        for (std::uint32_t row = 0; row < digests.size(); ++row) {
            if (const auto entry = sought.find(digests[row]); entry != sought.end()) entry->second.push_back(row);
        }
        each_unmatched([&](const SourceKey& key, Match& match) { try_among(key, sought, match); });
    }

    std::optional<std::uint32_t> namesake_of(const SourceKey& key) const {
        std::vector<std::uint32_t> rows = index_.rows_named(key.name);
        // The one that is left of several may be any of them.
        if (rows.size() == 1 && !key.unique_name) return std::nullopt;
        if (rows.size() > 1) {
            std::erase_if(rows, [&](std::uint32_t row) { return !(distance_deg(key, row) <= same_position_deg); });
        }
        return rows.size() == 1 && available(key, rows.front()) ? std::optional(rows.front()) : std::nullopt;
    }

    void offer_namesakes() {
        std::unordered_map<std::uint32_t, int> claims;
        each_unmatched([&](const SourceKey& key, Match& match) {
            match.namesake = namesake_of(key);
            if (match.namesake) ++claims[*match.namesake];
        });
        for (Match& match : matches_) {
            if (match.namesake && claims[*match.namesake] > 1) match.namesake.reset();
        }
    }

    const SourceIndex& index_;
    const formats::Survey& survey_;
    std::span<const SourceKey> keys_;
    const Control& control_;
    std::vector<Match> matches_;
    std::unordered_set<std::uint32_t> taken_;
    std::unordered_map<std::string, RowsByDigest> by_name_;
};

}  // namespace

SourceIndex::SourceIndex(formats::Survey survey, const Control& control) : survey_(std::move(survey)) {
    std::vector<NameEntry> names(survey_.size());
    parallel_blocks(names.size(), 16384, [&](std::size_t first, std::size_t last) {
        control.check();
        for (std::size_t row = first; row < last; ++row)
            names[row] = {std::hash<std::string>()(formats::comparable_name(survey_.name(row))), row};
    });
    std::ranges::sort(names);
    names_ = std::make_shared<const std::vector<NameEntry>>(std::move(names));
}

std::span<const SourceIndex::NameEntry> SourceIndex::entries_for(const std::string& name) const {
    const auto by_hash = [](const NameEntry& a, const NameEntry& b) { return a.first < b.first; };
    const auto [first, last] =
        std::equal_range(names_->begin(), names_->end(),
                         NameEntry{std::hash<std::string>()(formats::comparable_name(name)), 0}, by_hash);
    return {first, last};
}

std::vector<std::uint32_t> SourceIndex::rows_named(const std::string& name) const {
    std::vector<std::uint32_t> rows;
    for (const auto& [hash, row] : entries_for(name)) {
        if (formats::comparable_name(survey_.name(row)) == formats::comparable_name(name)) rows.push_back(row);
    }
    return rows;
}

SourceKey SourceIndex::key_of(std::uint32_t row) const {
    const std::string name = survey_.name(row);
    const formats::SkyPosition position = survey_.position(row);
    return {name,
            formats::digest_of(survey_.spectrum_or_throw(row)),
            position.ra_deg,
            position.dec_deg,
            row,
            entries_for(name).size() == 1};
}

std::vector<Match> SourceIndex::match(std::span<const SourceKey> keys, bool find_renamed,
                                      const Control& control) const {
    return SourceMatcher(*this, keys, control).run(find_renamed);
}

}  // namespace verdet
