#include "core/demix/simulator.h"

#include <algorithm>

#include "core/common/constants.h"
#include "core/common/random.h"
#include "core/demix/predict.h"

namespace verdet::demix {
namespace {

constexpr double interval_s = samples_per_interval * sample_s;
constexpr double middle_s = intervals_per_subband * interval_s / 2;

/// A component before any station has seen it. Vectors are local, at the start of the observation.
struct SkySource {
    Vec3 direction;
    Vec3 major_fwhm_rad;
    Vec3 minor_fwhm_rad;
    std::array<double, subband_count> flux_jy{};
};

using Patch = std::vector<SkySource>;

struct SourcePopulation {
    int count = 0;
    double half_width_rad = 0;
    double faintest_jy = 0;  ///< At 150 MHz.
    double brightest_jy = 0;
};

/// Points in a square, with dN/dS proportional to S^-2 and synchrotron spectra.
Patch random_field(const SourcePopulation& population, const Observation& observation, Vec3 centre, Random& random) {
    const Vec3 north = population.half_width_rad * tangent(centre, 0);
    const Vec3 east = population.half_width_rad * tangent(centre, 90);
    Patch field(population.count);
    for (SkySource& source : field) {
        const double l = random.uniform(-1, 1);
        const double m = random.uniform(-1, 1);
        source.direction = unit(centre + l * east + m * north);
        const double flux_jy = 1 / random.uniform(1 / population.brightest_jy, 1 / population.faintest_jy);
        const double spectral_index = random.normal(-0.8, 0.2);
        for (std::size_t s = 0; s < subband_count; ++s)
            source.flux_jy[s] = flux_jy * std::pow(observation.freq_hz[s] / 150e6, spectral_index);
    }
    return field;
}

Patch outlier_patch(const Outlier& outlier, const Observation& observation, Vec3 centre) {
    const Vec3 major_per_arcsec = rad_per_deg / 3600 * tangent(centre, outlier.position_angle_deg);
    const Vec3 minor_per_arcsec = cross(centre, major_per_arcsec);
    Patch patch;
    for (const Lobe& lobe : outlier.lobes) {
        SkySource& source =
            patch.emplace_back(unit(centre + lobe.offset_arcsec * major_per_arcsec),
                               lobe.major_fwhm_arcsec * major_per_arcsec, lobe.minor_fwhm_arcsec * minor_per_arcsec);
        for (std::size_t s = 0; s < subband_count; ++s)
            source.flux_jy[s] = lobe.flux_share * outlier.flux_jy(observation.freq_hz[s]);
    }
    return patch;
}

/// One subband of the array, pointed at the target.
struct Receiver {
    const Array& array;
    const std::vector<std::vector<std::complex<float>>>& element_gains;  // For each station.
    Vec3 pointing;
    std::size_t subband = 0;
    double freq_hz = 0;

    /// The patch's visibilities in each interval, through the beam at the middle of the observation.
    std::array<Visibilities, intervals_per_subband> observe(const Patch& patch) const {
        std::vector<Vec3> directions;
        for (const SkySource& source : patch) directions.push_back(turned(source.direction, middle_s));
        std::vector<Component> components(patch.size());
        for (Component& component : components) component.voltage.reserve(array.stations.size());
        for (std::size_t p = 0; p < array.stations.size(); ++p) {
            const auto beam = station_beam(array.antenna, array.stations[p], freq_hz, turned(pointing, middle_s),
                                           directions, element_gains[p]);
            for (std::size_t c = 0; c < patch.size(); ++c)
                components[c].voltage.push_back(beam[c] * static_cast<float>(std::sqrt(patch[c].flux_jy[subband])));
        }

        std::array<Visibilities, intervals_per_subband> visibilities;
        for (std::size_t i = 0; i < intervals_per_subband; ++i) {
            const double seconds = (i + 0.5) * interval_s;
            for (std::size_t c = 0; c < patch.size(); ++c) {
                components[c].direction = turned(patch[c].direction, seconds);
                components[c].major_fwhm_rad = turned(patch[c].major_fwhm_rad, seconds);
                components[c].minor_fwhm_rad = turned(patch[c].minor_fwhm_rad, seconds);
            }
            visibilities[i] = predict(array.stations, freq_hz, turned(pointing, seconds), components);
        }
        return visibilities;
    }
};

/// Adds one direction to the data, with gains that wander from one interval to the next.
void add_corrupted(std::span<Interval> intervals, std::size_t direction, const Conditions& conditions, Random& random) {
    std::vector<std::complex<float>> gains(intervals[0].data.stations(), 1);
    double step = 1;
    for (Interval& interval : intervals) {
        for (std::complex<float>& gain : gains) {
            const double log_amplitude = random.normal(0, step * conditions.gain_amplitude_error);
            const double phase_rad = random.normal(0, step * conditions.gain_phase_error_rad);
            gain *= std::exp(std::complex<float>(log_amplitude, phase_rad));
        }
        add_with_gains(interval.models[direction], gains, interval.data);
        step = 0.25;
    }
}

/// Returns the power that was added.
double add_noise(std::span<Interval> intervals, double snr, Random& random) {
    double signal_power = 0;
    for (const Interval& interval : intervals) signal_power += total_power(interval.data);
    const std::size_t baselines = intervals[0].data.baselines();
    const double sigma = std::sqrt(signal_power / (2 * baselines * samples_per_interval * intervals.size())) / snr;
    for (Interval& interval : intervals) {
        for (std::size_t t = 0; t < samples_per_interval; ++t)
            for (float* part : {interval.data.real(t), interval.data.imag(t)})
                for (std::size_t b = 0; b < baselines; ++b) part[b] += random.normal(0, sigma);
    }
    return signal_power / (snr * snr);
}

}  // namespace

Observation random_observation(const Array& array, Random& random) {
    constexpr double year_2020_s = 1577836800;
    constexpr double decade_s = 3652.5 * 86400;
    Observation observation{.unix_time_s = std::floor(year_2020_s + random.uniform(0, decade_s)),
                            .stations = static_cast<int>(array.stations.size())};

    const double azimuth = random.uniform(0, 360);
    const double elevation = std::asin(random.uniform(std::sin(3 * rad_per_deg), 1)) / rad_per_deg;
    observation.target = LocalSky(observation.unix_time_s).position(local_direction(azimuth, elevation));

    const FrequencyRange range = simulated_range(array.antenna);
    const double centre_hz = (range.low_hz + range.high_hz) / 2;
    const double lowest_hz = random.uniform(range.low_hz, centre_hz);
    const double highest_hz = random.uniform(centre_hz, range.high_hz);
    observation.freq_hz = {lowest_hz, (lowest_hz + highest_hz) / 2, highest_hz};
    return observation;
}

Simulation simulate(const Observation& observation, const Array& array, const Conditions& conditions, Random& random) {
    const Geometry geometry = geometry_of(observation);
    const Vec3 pointing = geometry.target().local;
    std::array<Patch, direction_count> patches;
    patches[target_direction] = random_field({40, 0.1, 0.1, 200}, observation, pointing, random);
    for (std::size_t k = 0; k < outlier_count; ++k) {
        if (!holds(geometry.up, k)) continue;
        std::ranges::copy(outlier_patch(outliers()[k], observation, geometry.bearings[k].local),
                          std::back_inserter(patches[holds(geometry.aimed_at, k) ? target_direction : k]));
    }
    const Patch unmodelled =
        random_field({conditions.unmodelled_sources, 0.22, 0.1, 0.5}, observation, pointing, random);
    const double snr = random.uniform(conditions.lowest_snr, conditions.highest_snr);
    std::vector<std::vector<std::complex<float>>> element_gains;
    element_gains.reserve(array.stations.size());
    for (const Station& station : array.stations)
        element_gains.push_back(
            conditions.faults.draw_gains(field_layout_m(array.antenna, station.kind).size(), random));

    Simulation simulation{std::vector<Interval>(subband_count * intervals_per_subband)};
    for (std::size_t s = 0; s < subband_count; ++s) {
        const Receiver receiver{array, element_gains, pointing, s, observation.freq_hz[s]};
        const auto intervals =
            std::span(simulation.intervals).subspan(s * intervals_per_subband, intervals_per_subband);
        auto background = receiver.observe(unmodelled);
        for (std::size_t i = 0; i < intervals.size(); ++i) intervals[i].data = std::move(background[i]);
        for (std::size_t k = 0; k < direction_count; ++k) {
            if (patches[k].empty()) continue;
            auto models = receiver.observe(patches[k]);
            for (std::size_t i = 0; i < intervals.size(); ++i) intervals[i].models[k] = std::move(models[i]);
            if (k == target_direction || holds(conditions.shining, k)) add_corrupted(intervals, k, conditions, random);
        }
        simulation.noise_power += add_noise(intervals, snr, random);
    }
    return simulation;
}

}  // namespace verdet::demix
