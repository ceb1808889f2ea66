#include "core/advice/patches.h"

#include <QRegularExpression>

#include <algorithm>

namespace verdet {
namespace {

constexpr double farthest_unnamed_deg = 0.25;  // The width of the largest outlier, VirA.
constexpr double farthest_named_deg = 1;       // Beyond it, a patch such as CasA_field is something else.

// The shares of an outlier's flux that patches may sum to and still be the whole source. Published models differ from
// Perley & Butler's spectra by up to a quarter.
constexpr double least_whole_share = 0.75;
constexpr double most_whole_share = 1.3;
constexpr double least_telling_share = 0.5;  // With less in all patches together, the fluxes are on another scale.

/// Of the brightest patch's flux. A patch with less is not worth a direction, and if unnamed is a background source.
constexpr double least_part_ratio = 0.05;

/// Two patches that agree so well in place and in size are not parts of one source.
constexpr double twin_deg = 10.0 / 3600;

enum class PatchNaming { exact, linc, prefix, none };

struct PatchCandidate {
    const formats::SkyPatch* patch = nullptr;
    PatchNaming naming = PatchNaming::none;
    std::optional<demix::Vec3> centre;
    double radius_deg = 0;  // Root mean square.
    double flux_jy = 0;
    double share = 0;  // Of the outlier's flux; 0 with no reference frequencies.

    bool whole() const { return share >= least_whole_share; }
};

PatchNaming patch_naming(const demix::Outlier& outlier, const std::string& patch) {
    static const QRegularExpression separators("[ _-]");
    const QString name = QString::fromStdString(patch).remove(separators).toLower();
    const QString wanted = QString::fromUtf8(outlier.name).toLower();
    if (name == wanted) return PatchNaming::exact;
    if (name == wanted + "gaussian") return PatchNaming::linc;
    return name.startsWith(wanted) ? PatchNaming::prefix : PatchNaming::none;
}

/// As in DP3, the centre is the sources' mean by flux, and the patch's own line counts only when they have no flux.
PatchCandidate measure_patch(const demix::Outlier& outlier, const formats::SkyPatch& patch) {
    const auto direction = [](const formats::SkySource& source) {
        return demix::icrs_vector({source.ra_deg, source.dec_deg});
    };
    PatchCandidate found{&patch, patch_naming(outlier, patch.name)};
    demix::Vec3 sum;
    for (const formats::SkySource& source : patch.sources) {
        sum = sum + source.flux_jy * direction(source);
        found.flux_jy += source.flux_jy;
        if (source.reference_hz > 0) found.share += source.flux_jy / outlier.flux_jy(source.reference_hz);
    }
    if (!std::isfinite(found.share)) found.share = 0;
    if (found.flux_jy <= 0) {
        if (patch.own_line) found.centre = direction(*patch.own_line);
        return found;
    }
    found.centre = unit(sum);
    double moment_deg2 = 0;
    for (const formats::SkySource& source : patch.sources) {
        moment_deg2 += source.flux_jy * (std::pow(angle_between_deg(*found.centre, direction(source)), 2) +
                                         std::pow(source.major_fwhm_arcsec / 2 / 3600, 2));
    }
    found.radius_deg = std::sqrt(std::max(moment_deg2 / found.flux_jy, 0.0));
    return found;
}

/// Best first: a model of the whole source, then by name, then the one that is quickest to predict.
std::vector<PatchCandidate> patch_candidates(const demix::Outlier& outlier, const formats::SkyModel& model) {
    std::vector<PatchCandidate> candidates;
    for (const formats::SkyPatch& patch : model.patches) {
        const PatchCandidate found = measure_patch(outlier, patch);
        const bool named = found.naming != PatchNaming::none;
        const bool near = found.centre && angle_between_deg(*found.centre, icrs_vector(outlier.position)) <=
                                              (named ? farthest_named_deg : farthest_unnamed_deg);
        if (near || (named && patch.sources.empty())) candidates.push_back(found);
    }
    double brightest_jy = 0;
    for (const PatchCandidate& candidate : candidates) brightest_jy = std::max(brightest_jy, candidate.flux_jy);
    std::erase_if(candidates, [&](const PatchCandidate& c) {
        return c.naming == PatchNaming::none && c.flux_jy < least_part_ratio * brightest_jy;
    });
    std::ranges::stable_sort(candidates, {}, [](const PatchCandidate& c) {
        return std::tuple(c.patch->fault.has_value(), !c.whole(), c.naming, c.patch->sources.size());
    });
    return candidates;
}

/// Whether a patch models emission that the chosen ones lack: it lies apart from them, or makes up their flux.
bool adds_a_part(const PatchCandidate& next, const std::vector<PatchCandidate>& chosen, const demix::Outlier& outlier,
                 bool fluxes_tell) {
    if (!next.centre || next.patch->fault || next.flux_jy < least_part_ratio * chosen[0].flux_jy) return false;
    const double finest_detail_deg =
        std::ranges::min(outlier.lobes, {}, &demix::Lobe::major_fwhm_arcsec).major_fwhm_arcsec / 3600;
    double share = 0;
    bool apart = true;
    for (const PatchCandidate& part : chosen) {
        if (!part.centre) return false;
        const double distance_deg = angle_between_deg(*part.centre, *next.centre);
        if (distance_deg < twin_deg && std::abs(part.radius_deg - next.radius_deg) < twin_deg) return false;
        apart = apart && distance_deg > std::max(part.radius_deg + next.radius_deg, finest_detail_deg);
        share += part.share;
    }
    if (fluxes_tell && next.share > 0 && share + next.share <= most_whole_share) return true;
    return apart && (next.whole() || share < least_whole_share);
}

}  // namespace

OutlierPatches find_patches(const demix::Outlier& outlier, const formats::SkyModel& model) {
    const std::vector<PatchCandidate> candidates = patch_candidates(outlier, model);
    double total_share = 0;
    for (const PatchCandidate& candidate : candidates) total_share += candidate.share;

    OutlierPatches found;
    std::vector<PatchCandidate> chosen;
    for (const PatchCandidate& next : candidates) {
        if (chosen.empty() || adds_a_part(next, chosen, outlier, total_share >= least_telling_share)) {
            chosen.push_back(next);
        } else {
            found.others.push_back(next.patch->name);
        }
        if (chosen.size() > most_outlier_parts) break;
    }
    std::ranges::sort(chosen, {}, &PatchCandidate::patch);
    for (const PatchCandidate& part : chosen) {
        found.parts.push_back(part.patch->name);
        if (part.patch->fault) found.fault = part.patch->fault;
    }
    return found;
}

}  // namespace verdet
