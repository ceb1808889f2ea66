#include "core/analysis/band_groups.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>
#include <set>
#include <unordered_map>

#include "core/formats/table_tools.h"
#include "core/table/sky_distance.h"

namespace verdet {
namespace {

using SourceRows = std::vector<std::uint32_t>;

constexpr std::size_t most_joined_bands = 16;

struct Coverage {
    double low_hz = undefined, high_hz = undefined;

    /// Neighbouring bands often overlap a little. A spectrum that could not be read shares a band with any.
    bool same_band(const Coverage& other) const {
        const double shared = std::min(high_hz, other.high_hz) - std::max(low_hz, other.low_hz);
        const double narrower = std::min(high_hz - low_hz, other.high_hz - other.low_hz);
        return std::isunordered(low_hz, other.low_hz) || shared >= 0.8 * narrower;
    }
};

Coverage coverage_of(const Spectrum& spectrum) {
    return spectrum.size() == 0 ? Coverage() : Coverage{spectrum.band->freq_hz.front(), spectrum.band->freq_hz.back()};
}

/// For each row of the survey, but known only for those in the sets.
std::vector<Coverage> coverage_in(const formats::Survey& survey, const std::vector<SourceRows>& sets,
                                  const Control& control) {
    constexpr std::size_t spectra_at_once = 256;
    auto rows = sets | std::views::join | std::ranges::to<std::vector>();
    std::ranges::sort(rows);
    std::vector<Coverage> coverage(survey.size());
    for (std::size_t start = 0; start < rows.size(); start += spectra_at_once) {
        control.report(static_cast<double>(start) / static_cast<double>(rows.size()));
        const auto some = std::span(rows).subspan(start, std::min(spectra_at_once, rows.size() - start));
        const std::vector<Spectrum> spectra = survey.read_each(some, control);
        for (std::size_t k = 0; k < some.size(); ++k) coverage[some[k]] = coverage_of(spectra[k]);
    }
    return coverage;
}

/// Without a folder before it, and without a word for a band at its end.
QString source_name_in(const std::string& name) {
    static const QRegularExpression band_word(
        R"(^.*/|[_ .-]((([pulscxkq]|uhf|ku|ka|s[0-4]|low?|mid|hi(gh)?|[lh]ba)([_ -]?band)?)|band[_ -]?\w|[0-9.-]+[_ ]?([mg]hz|cm))$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).remove(band_word);
}

/// Sets of two rows or more that are the same source, whatever their bands.
std::vector<SourceRows> same_sources(const formats::Survey& survey, double radius_deg, const Control& control) {
    SourceRows leader(survey.size()), placed;
    std::iota(leader.begin(), leader.end(), 0);
    const auto leader_of = [&](std::uint32_t row) {
        while (leader[row] != row) row = leader[row] = leader[leader[row]];
        return row;
    };
    const auto unite = [&](std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = leader_of(a), second = leader_of(b);
        leader[std::max(first, second)] = std::min(first, second);
    };

    std::vector<formats::SkyPosition> sky(survey.size());
    for (std::uint32_t row = 0; row < survey.size(); ++row) {
        sky[row] = survey.position(row);
        if (!std::isunordered(sky[row].ra_deg, sky[row].dec_deg)) placed.push_back(row);
    }
    const auto apart_deg = [&](std::uint32_t a, std::uint32_t b) {
        return sky_distance_deg(sky[a].ra_deg, sky[a].dec_deg, sky[b].ra_deg, sky[b].dec_deg);
    };
    std::unordered_map<QString, std::uint32_t> named;
    for (std::uint32_t row = 0; row < survey.size() && placed.size() < survey.size(); ++row) {
        control.check();
        const auto [first, is_new] =
            named.try_emplace(source_name_in(survey.name(row)).toCaseFolded().remove(' ').remove('_'), row);
        if (!is_new && std::isnan(apart_deg(first->second, row))) unite(first->second, row);
    }

    // In strips of declination, each ordered by right ascension, a row's neighbours lie in a few short runs.
    const auto strip_of = [&](std::uint32_t row) { return std::floor(sky[row].dec_deg / std::max(radius_deg, 1e-7)); };
    const auto place_of = [&](std::uint32_t row) { return std::pair(strip_of(row), sky[row].ra_deg); };
    std::ranges::sort(placed, {}, place_of);
    for (const std::uint32_t row : placed) {
        control.check();
        const double reach =
            radius_deg / std::cos(std::min(std::abs(sky[row].dec_deg) + radius_deg, 90.0) * rad_per_deg);
        for (const double strip : {strip_of(row), strip_of(row) + 1}) {
            for (const double ra : {sky[row].ra_deg - 360, sky[row].ra_deg, sky[row].ra_deg + 360}) {
                if (std::abs(ra - 180) > 180 + reach) continue;
                auto other = std::ranges::lower_bound(placed, std::pair(strip, ra - reach), {}, place_of);
                // One link is enough for each of many rows at one place.
                for (int seen = 0;
                     other != placed.end() && place_of(*other) <= std::pair(strip, ra + reach) && seen < 32;
                     ++other, ++seen) {
                    if (*other != row && apart_deg(row, *other) <= radius_deg) unite(row, *other);
                }
            }
        }
    }

    std::map<std::uint32_t, SourceRows> sets;
    for (std::uint32_t row = 0; row < survey.size(); ++row) {
        if (const std::uint32_t first = leader_of(row); first != row)
            sets.try_emplace(first, 1, first).first->second.push_back(row);
    }
    std::vector<SourceRows> found;
    found.reserve(sets.size());
    for (auto& [first, rows] : sets) found.push_back(std::move(rows));
    const bool lone_files = survey.files() && survey.files()->files().size() == survey.size();
    if (found.empty() && lone_files && placed.size() < 2 && survey.size() <= most_joined_bands) found.push_back(leader);
    return found;
}

/// Each spectrum joins the group that lacks its band and is nearest in time or, without dates, the first such.
std::vector<SourceRows> split_by_band(std::span<const Coverage> coverage, std::span<const std::uint32_t> rows,
                                      const Column* epoch) {
    const auto days_between = [&](std::uint32_t a, std::uint32_t b) {
        const double days = epoch ? std::abs(formats::cell_number(*epoch, a) - formats::cell_number(*epoch, b)) : 0;
        return std::isnan(days) ? 0 : days;
    };
    std::vector<SourceRows> groups;
    for (SourceRows left(rows.begin(), rows.end()); !left.empty();) {
        // A band at a time, the closest pairs in time first.
        const Coverage band = coverage[left.front()];
        const auto rest = std::stable_partition(left.begin(), left.end(),
                                                [&](std::uint32_t row) { return band.same_band(coverage[row]); });
        std::vector<std::tuple<double, std::uint32_t, std::size_t>> pairs;
        for (auto row = left.begin(); row != rest; ++row) {
            for (std::size_t k = 0; k < groups.size(); ++k)
                pairs.emplace_back(days_between(*row, groups[k].front()), *row, k);
        }
        std::ranges::sort(pairs);
        std::set<std::uint32_t> waiting(left.begin(), rest);
        for (const auto& [days, row, k] : pairs) {
            const auto clashes = [&, own = coverage[row]](std::uint32_t member) {
                return own.same_band(coverage[member]);
            };
            if (groups[k].size() < most_joined_bands && std::ranges::none_of(groups[k], clashes) &&
                waiting.erase(row) > 0)
                groups[k].push_back(row);
        }
        for (const std::uint32_t row : waiting) groups.push_back({row});
        left.erase(left.begin(), rest);
    }
    return groups;
}

std::vector<BandGroup> groups_among(const formats::Survey& survey, const std::vector<SourceRows>& sets,
                                    const Control& control) {
    const Table extras = sets.empty() ? Table() : survey.extras();
    const std::vector<Coverage> coverage = coverage_in(survey, sets, control);
    std::vector<BandGroup> groups;
    for (const SourceRows& set : sets) {
        control.check();
        const auto split =
            split_by_band(coverage, set, set.size() > 2 ? formats::find_column(extras, {"epoch"}) : nullptr);
        const QString name = source_name_in(survey.name(set.front()));
        const bool one_name =
            std::ranges::all_of(set, [&](std::uint32_t row) { return source_name_in(survey.name(row)) == name; });
        const bool only_by_default =
            set.size() == survey.size() && !one_name &&
            std::isnan(survey.position(set.front()).ra_deg + survey.position(set.back()).ra_deg);
        if (only_by_default && split.size() > 1) continue;
        for (SourceRows rows : split) {
            std::ranges::sort(rows);
            if (rows.size() > 1)
                groups.push_back(
                    {one_name && split.size() == 1 ? name.toStdString() : survey.name(rows.front()), rows});
        }
    }
    std::ranges::sort(groups, {}, [](const BandGroup& group) { return group.rows.front(); });
    return groups;
}

}  // namespace

std::vector<BandGroup> band_groups(const formats::Survey& survey, double radius_arcsec, const Control& control) {
    return groups_among(survey, same_sources(survey, radius_arcsec / 3600, control), control);
}

bool could_join(const formats::Survey& survey, double radius_arcsec, const Control& control) {
    constexpr std::size_t probes = 16;
    if (survey.size() < 2) return false;
    // A few probes rule out most surveys, which have one band. The step is odd, in case two bands alternate by row.
    const Coverage first = coverage_of(survey.spectrum(0));
    bool one_band = first.same_band(coverage_of(survey.spectrum(survey.size() - 1)));
    for (std::size_t row = 1; row < survey.size() && one_band; row += survey.size() / probes | 1U) {
        one_band = first.same_band(coverage_of(survey.spectrum(row)));
    }
    if (one_band) return false;
    std::vector<SourceRows> sets = same_sources(survey, radius_arcsec / 3600, control);
    sets.resize(std::min(sets.size(), probes));
    return !groups_among(survey, sets, {control.stop}).empty();
}

}  // namespace verdet
