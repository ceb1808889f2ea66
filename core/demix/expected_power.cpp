#include "core/demix/expected_power.h"

#include <algorithm>
#include <map>

#include "core/common/constants.h"
#include "core/demix/beam.h"
#include "core/demix/visibilities.h"

namespace verdet::demix {
namespace {

constexpr std::size_t table_steps = 1024;

/// No wave vector is longer than twice the highest wavenumber.
double table_step_rad_m(Antenna antenna) { return 2 * wavenumber_rad_m(receiver_range(antenna).high_hz) / table_steps; }

/// Each kind of field's squared array factor at one distance from the pointing, averaged over its orientation.
using Sidelobes = std::array<float, station_kind_count>;

/// Baselines between two kinds of station, of about one length.
struct BaselineClass {
    std::size_t first_kind = 0;
    std::size_t second_kind = 0;
    float length_m = 0;
    float share = 0;
};

std::vector<Sidelobes> tabulate_sidelobes(Antenna antenna) {
    constexpr int orientations = 64;
    std::vector<Sidelobes> table(table_steps + 1);
    std::vector<FieldVector> waves_rad_m(table.size());
    for (int turn = 0; turn < orientations; ++turn) {
        const Vec3 step = table_step_rad_m(antenna) * local_direction(turn * 137.508, 0);
        for (std::size_t i = 0; i < table.size(); ++i)
            waves_rad_m[i] = {static_cast<float>(i * step.x), static_cast<float>(i * step.y)};
        for (std::size_t kind = 0; kind < station_kind_count; ++kind) {
            const auto factors = array_factors(antenna, static_cast<StationKind>(kind), waves_rad_m);
            for (std::size_t i = 0; i < table.size(); ++i) table[i][kind] += std::norm(factors[i]) / orientations;
        }
    }
    return table;
}

std::vector<BaselineClass> classify_baselines(const std::vector<Station>& stations) {
    std::map<std::tuple<StationKind, StationKind, int>, std::vector<double>> lengths_m;
    for (std::size_t p = 1; p < stations.size(); ++p) {
        for (std::size_t q = 0; q < p; ++q) {
            const double length_m = length(stations[p].position_m - stations[q].position_m);
            lengths_m[{stations[p].kind, stations[q].kind, std::log(length_m) / 1.5}].push_back(length_m);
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
          sidelobes_(tabulate_sidelobes(antenna)),
          baselines_(classify_baselines(built_in_array(antenna).stations)) {}

    /// The share of a source's squared flux that an average baseline keeps, before the element beam. `offset` is the
    /// horizontal distance between the unit vectors to the source and to the pointing.
    double kept(double freq_hz, double offset, double size_rad) const {
        const Sidelobes lobes = sidelobes_at(wavenumber_rad_m(freq_hz) * offset);
        // Smooth stand-ins for the smearing's sinc² and the Gaussian envelope, averaged over the baseline's
        // orientation.
        const float smeared_per_m = 0.6 * pi * channel_width_hz / speed_of_light_m_s * offset;
        const float resolved_per_m = 1.6 * size_rad * freq_hz / speed_of_light_m_s;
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
    Sidelobes sidelobes_at(double wave_rad_m) const {
        const double place = wave_rad_m / step_rad_m_;
        const std::size_t below = std::min<std::size_t>(place, table_steps - 1);
        Sidelobes lobes = sidelobes_[below];
        for (std::size_t kind = 0; kind < station_kind_count; ++kind)
            lobes[kind] += (place - below) * (sidelobes_[below + 1][kind] - lobes[kind]);
        return lobes;
    }

    double step_rad_m_;
    std::vector<Sidelobes> sidelobes_;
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
    const double diameter_m = antenna == Antenna::lba ? 80 : 30;
    const double beam_width_rad = speed_of_light_m_s / (freq_hz * diameter_m);
    const double filled = 1 / (1 + 0.12 * sin_elevation / (beam_width_rad * beam_width_rad));
    return 30 * std::pow(freq_hz / 150e6, -1.6) * filled;
}

}  // namespace

std::array<double, direction_count> expected_powers(const Observation& observation, const Geometry& geometry) {
    const Antenna antenna = observation.antenna();
    const ArrayResponse& response = array_response(antenna);
    const Vec3 pointing = geometry.target().local;
    std::array<double, direction_count> powers{};
    for (const double freq_hz : observation.freq_hz) {
        for (std::size_t k = 0; k < outlier_count; ++k) {
            if (!holds(geometry.up, k)) continue;
            const Vec3 source = geometry.bearings[k].local;
            const double flux_jy = outliers()[k].flux_jy(freq_hz) * element_power(antenna, freq_hz, source.z);
            const double offset = length(Vec3{source.x - pointing.x, source.y - pointing.y, 0});
            powers[k] += flux_jy * flux_jy * response.kept(freq_hz, offset, typical_size_rad(outliers()[k]));
        }
        const double element = element_power(antenna, freq_hz, pointing.z);
        powers[target_direction] +=
            element * element * typical_field_power(antenna, freq_hz, std::max(pointing.z, 0.0));
    }
    for (double& power : powers) power /= subband_count;
    return powers;
}

}  // namespace verdet::demix
