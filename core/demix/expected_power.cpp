#include "core/demix/expected_power.h"

#include <algorithm>
#include <map>

#include "core/common/constants.h"
#include "core/demix/beam.h"
#include "core/demix/predict.h"

// Stored advisers were trained on these powers, so a change to any number here needs a new version of their file.
namespace verdet::demix {
namespace {

/// Six steps or more to each sidelobe of the widest field.
constexpr std::size_t table_steps = 1024;

/// Fields are averaged over this many turns by the golden angle, which never repeats a symmetry of a square grid.
constexpr int field_orientations = 64;
constexpr double orientation_step_deg = 137.508;

/// Baselines are grouped by length in bins this wide in its natural logarithm: a factor of 4.5, chosen for speed.
constexpr double log_length_bin = 1.5;

/// Over a baseline's orientations, the smearing's sinc²(x cos θ) starts as 1 - x²/6 and ends as 1/x. The stand-in
/// 1 / sqrt(1 + (a x)²) starts alike if a is 1/sqrt(3), which is rounded here.
constexpr double smearing_scale = 0.6;

/// A Gaussian's squared visibility starts as 1 - 7.1 x², for x = FWHM times baseline in wavelengths, or as 1 - 5.1 x²
/// with baselines foreshortened as at 40° elevation. The stand-in 1 / (1 + (a x)²)² starts alike.
constexpr double resolving_scale = 1.6;

/// The simulator's target field: its sources' squared fluxes, their spectra, and its square. The first is a round
/// figure, of the order of the median sum (53 Jy²); training absorbs the difference.
constexpr double field_power_jy2 = 30;
constexpr double field_reference_hz = 150e6;
constexpr double field_spectral_index = -0.8;
constexpr double field_solid_angle_sr = 0.2 * 0.2;

/// The rounded widths of a core station's ring of LBA dipoles, and of its 24 HBA tiles.
constexpr double lba_diameter_m = 80;
constexpr double hba_diameter_m = 30;

/// The solid angle of the squared power beam at the zenith, in (wavelength / diameter)². It is empirical: a Gaussian
/// beam of that width would have 0.57, before smearing.
constexpr double main_lobe_area = 1.0 / 3;

/// A whole band is sampled at this many even steps, of which a null near the main lobe can hold only a few.
constexpr std::size_t band_steps = 24;

/// No wave vector is longer than twice the highest wavenumber.
double table_step_rad_m(Antenna antenna) { return 2 * wavenumber_rad_m(receiver_range(antenna).high_hz) / table_steps; }

/// A power for each kind of field.
using Sidelobes = std::array<float, station_kind_count>;

/// Squared array factors at one distance from the pointing, averaged over the field's orientation.
struct BeamRing {
    Sidelobes ideal{};
    Sidelobes scattered{};  ///< What element gains of unit variance add.
};

/// Baselines between two kinds of station, of about one length.
struct BaselineClass {
    std::size_t first_kind = 0;
    std::size_t second_kind = 0;
    float length_m = 0;
    float share = 0;
};

std::vector<BeamRing> tabulate_rings(Antenna antenna) {
    std::vector<BeamRing> table(table_steps + 1);
    std::vector<FieldVector> waves_rad_m(table.size());
    for (int turn = 0; turn < field_orientations; ++turn) {
        const Vec3 step = table_step_rad_m(antenna) * local_direction(turn * orientation_step_deg, 0);
        for (std::size_t i = 0; i < table.size(); ++i)
            waves_rad_m[i] = {static_cast<float>(i * step.x), static_cast<float>(i * step.y)};
        const auto tile = antenna == Antenna::hba ? mean_phasors(tile_layout_m(), waves_rad_m)
                                                  : std::vector<std::complex<float>>(table.size(), 1);
        for (std::size_t kind = 0; kind < station_kind_count; ++kind) {
            const auto& layout_m = field_layout_m(antenna, static_cast<StationKind>(kind));
            const auto field = mean_phasors(layout_m, waves_rad_m);
            for (std::size_t i = 0; i < table.size(); ++i) {
                const float weight = std::norm(tile[i]) / field_orientations;
                table[i].ideal[kind] += weight * std::norm(field[i]);
                table[i].scattered[kind] += weight * (1 - std::norm(field[i])) / layout_m.size();
            }
        }
    }
    return table;
}

std::vector<BaselineClass> classify_baselines(const std::vector<Station>& stations) {
    std::map<std::tuple<StationKind, StationKind, int>, std::vector<double>> lengths_m;
    for (std::size_t p = 1; p < stations.size(); ++p) {
        for (std::size_t q = 0; q < p; ++q) {
            const double length_m = length(stations[p].position_m - stations[q].position_m);
            lengths_m[{stations[p].kind, stations[q].kind, std::log(length_m) / log_length_bin}].push_back(length_m);
        }
    }
    std::vector<BaselineClass> classes;
    for (auto& [key, members] : lengths_m) {
        std::ranges::sort(members);
        classes.push_back({static_cast<std::size_t>(get<0>(key)), static_cast<std::size_t>(get<1>(key)),
                           static_cast<float>(members[members.size() / 2]),
                           static_cast<float>(members.size()) / baseline_count(stations.size())});
    }
    return classes;
}

class ArrayResponse {
public:
    explicit ArrayResponse(Antenna antenna)
        : step_rad_m_(table_step_rad_m(antenna)),
          rings_(tabulate_rings(antenna)),
          baselines_(classify_baselines(built_in_array(antenna).stations)) {}

    /// The share of a source's squared flux that an average baseline keeps, before the element beam. `offset` is the
    /// horizontal distance between the unit vectors to the source and to the pointing.
    double kept(double freq_hz, double offset, double size_rad, float gain_variance) const {
        const Sidelobes lobes = sidelobes_at(wavenumber_rad_m(freq_hz) * offset, gain_variance);
        const float smeared_per_m = smearing_scale * pi * channel_width_hz / speed_of_light_m_s * offset;
        const float resolved_per_m = resolving_scale * size_rad * freq_hz / speed_of_light_m_s;
        float sum = 0;
        for (const BaselineClass& baselines : baselines_) {
            const float smeared = smeared_per_m * baselines.length_m;
            const float resolved = resolved_per_m * baselines.length_m;
            const float beam = lobes[baselines.first_kind] * lobes[baselines.second_kind];
            const float widening = 1 + resolved * resolved;
            sum += baselines.share * beam / (std::sqrt(1 + smeared * smeared) * widening * widening);
        }
        return sum;
    }

private:
    Sidelobes sidelobes_at(double wave_rad_m, float gain_variance) const {
        const double place = wave_rad_m / step_rad_m_;
        const std::size_t below = std::min<std::size_t>(place, table_steps - 1);
        Sidelobes lobes{};
        for (std::size_t kind = 0; kind < station_kind_count; ++kind) {
            const auto power = [&](const BeamRing& ring) {
                return ring.ideal[kind] + gain_variance * ring.scattered[kind];
            };
            lobes[kind] = power(rings_[below]) + (place - below) * (power(rings_[below + 1]) - power(rings_[below]));
        }
        return lobes;
    }

    double step_rad_m_;
    std::vector<BeamRing> rings_;
    std::vector<BaselineClass> baselines_;
};

const ArrayResponse& array_response(Antenna antenna) {
    if (antenna == Antenna::lba) {
        static const ArrayResponse low(Antenna::lba);
        return low;
    }
    static const ArrayResponse high(Antenna::hba);
    return high;
}

double typical_size_rad(const Outlier& outlier) {
    double size_arcsec = 0;
    for (const Lobe& lobe : outlier.lobes) size_arcsec += lobe.flux_share * lobe.minor_fwhm_arcsec;
    return size_arcsec / 3600 * rad_per_deg;
}

/// The sources within the main lobe, which widens at low frequencies and towards the horizon.
double typical_field_power(Antenna antenna, double freq_hz, double sin_elevation) {
    const double diameter_m = antenna == Antenna::lba ? lba_diameter_m : hba_diameter_m;
    const double beam_width_rad = speed_of_light_m_s / (freq_hz * diameter_m);
    const double main_lobe_sr = main_lobe_area * beam_width_rad * beam_width_rad;
    const double filled = 1 / (1 + field_solid_angle_sr * sin_elevation / main_lobe_sr);
    return field_power_jy2 * std::pow(freq_hz / field_reference_hz, 2 * field_spectral_index) * filled;
}

std::vector<double> sampled_frequencies_hz(const Observation& observation) {
    const auto& subbands_hz = observation.freq_hz;
    if (!observation.whole_band) return {subbands_hz.begin(), subbands_hz.end()};
    std::vector<double> freq_hz(band_steps);
    for (std::size_t i = 0; i < band_steps; ++i)
        freq_hz[i] = std::lerp(subbands_hz.front(), subbands_hz.back(), (i + 0.5) / band_steps);
    return freq_hz;
}

}  // namespace

std::array<double, direction_count> expected_powers(const Observation& observation, const Geometry& geometry,
                                                    double gain_variance) {
    const Antenna antenna = observation.antenna();
    const ArrayResponse& response = array_response(antenna);
    const Vec3 pointing = geometry.target().local;
    std::array<double, direction_count> powers{};
    const std::vector<double> frequencies_hz = sampled_frequencies_hz(observation);
    for (const double freq_hz : frequencies_hz) {
        for (std::size_t k = 0; k < outlier_count; ++k) {
            if (!holds(geometry.up, k)) continue;
            const Vec3 source = geometry.bearings[k].local;
            const double flux_jy = outliers()[k].flux_jy(freq_hz) * element_power(antenna, freq_hz, source.z);
            const double offset = length(Vec3{source.x - pointing.x, source.y - pointing.y, 0});
            powers[k] +=
                flux_jy * flux_jy * response.kept(freq_hz, offset, typical_size_rad(outliers()[k]), gain_variance);
        }
        const double element = element_power(antenna, freq_hz, pointing.z);
        powers[target_direction] +=
            element * element * typical_field_power(antenna, freq_hz, std::max(pointing.z, 0.0));
    }
    for (double& power : powers) power /= frequencies_hz.size();
    return powers;
}

}  // namespace verdet::demix
