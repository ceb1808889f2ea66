#include "core/demix/predict.h"

#include <algorithm>
#include <numbers>

#include "core/common/constants.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/demix/predict.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/contrib/math/math-inl.h>

#include "core/demix/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::demix::HWY_NAMESPACE {
namespace {

/// Everything about a component that belongs to single stations. A baseline needs only differences and products.
class StationTerms {
public:
    // The first four rows are the arguments of the two smearing sincs and of the Gaussian envelope.
    enum Row : std::size_t { channel, sample, major, minor, phase, voltage_re, voltage_im, signals };

    StationTerms(std::span<const Station> stations, double freq_hz, Vec3 phase_centre, const Component& component)
        : stride_(stations.size() + lanes),
          values_((signals + 2 * samples_per_interval) * stride_),
          extended_(length(component.major_fwhm_rad) > 0) {
        const double per_wavelength = freq_hz / speed_of_light_m_s;
        const double envelope = pi * per_wavelength / (2 * std::sqrt(std::numbers::ln2));
        const Vec3 offset = component.direction - phase_centre;
        const Vec3 drift_per_s = earth_rotation_rad_s * cross(offset, local_pole());
        for (std::size_t p = 0; p < stations.size(); ++p) {
            const Vec3 position_m = stations[p].position_m;
            // Millions of turns would leave a float no fraction.
            const double turns = per_wavelength * dot(position_m, offset);
            row(phase)[p] = 2 * pi * (turns - std::round(turns));
            row(channel)[p] = pi * turns * channel_width_hz / freq_hz;
            row(sample)[p] = pi * per_wavelength * dot(position_m, drift_per_s) * sample_s;
            row(major)[p] = envelope * dot(position_m, component.major_fwhm_rad);
            row(minor)[p] = envelope * dot(position_m, component.minor_fwhm_rad);
            row(voltage_re)[p] = component.voltage[p].real();
            row(voltage_im)[p] = component.voltage[p].imag();
        }
        for (std::size_t p = 0; p < stations.size(); p += lanes) fill_signals(p);
    }

    /// Smearing times envelope, on the baselines from p to the stations from q on.
    HWY_INLINE Real weight(std::size_t p, std::size_t q) const {
        const auto difference = [&](Row r) HWY_ATTR { return hn::Sub(all(row(r)[p]), hn::LoadU(floats, row(r) + q)); };
        const Real x = hn::Max(hn::Abs(difference(channel)), all(1e-6F));
        const Real y = hn::Max(hn::Abs(difference(sample)), all(1e-6F));
        const Real smearing = hn::Div(hn::Mul(hn::Sin(floats, x), hn::Sin(floats, y)), hn::Mul(x, y));
        if (!extended_) return smearing;
        const Complex size{difference(major), difference(minor)};
        const Real exponent = hn::Min(inner(size, size), all(20));  // Keeps later products clear of denormals.
        return hn::Mul(smearing, hn::Exp(floats, hn::Neg(exponent)));
    }

    HWY_INLINE Complex signal(std::size_t t, std::size_t p) const {
        return {all(row(signals + 2 * t)[p]), all(row(signals + 2 * t + 1)[p])};
    }

    HWY_INLINE Complex signals_from(std::size_t t, std::size_t q) const {
        return load(row(signals + 2 * t) + q, row(signals + 2 * t + 1) + q);
    }

private:
    float* row(std::size_t r) { return &values_[r * stride_]; }
    const float* row(std::size_t r) const { return &values_[r * stride_]; }

    void fill_signals(std::size_t p) {
        const Complex voltage = load(row(voltage_re) + p, row(voltage_im) + p);
        for (std::size_t t = 0; t < samples_per_interval; ++t) {
            const float half_samples = 2.0F * t - (samples_per_interval - 1);
            const Real angle =
                hn::MulAdd(hn::LoadU(floats, row(sample) + p), all(half_samples), hn::LoadU(floats, row(phase) + p));
            store(mul_add(voltage, {hn::Cos(floats, angle), hn::Sin(floats, angle)}, complex_zero()),
                  row(signals + 2 * t) + p, row(signals + 2 * t + 1) + p);
        }
    }

    std::size_t stride_;
    std::vector<float> values_;
    bool extended_;
};

Visibilities predict_lanes(std::span<const Station> stations, double freq_hz, Vec3 phase_centre,
                           std::span<const Component> components) {
    std::vector<StationTerms> terms;
    terms.reserve(components.size());
    for (const Component& component : components) terms.emplace_back(stations, freq_hz, phase_centre, component);

    // A station's last vector spills into the next station's baselines, which are written later.
    Visibilities model(stations.size());
    for (std::size_t p = 1; p < stations.size(); ++p) {
        for (std::size_t q = 0; q < p; q += lanes) {
            Complex sums[samples_per_interval];
            for (Complex& sum : sums) sum = complex_zero();
            for (const StationTerms& term : terms) {
                const Real weight = term.weight(p, q);
                HWY_UNROLL(10)
                for (std::size_t t = 0; t < samples_per_interval; ++t)
                    sums[t] = mul_conj_add(scaled(term.signal(t, p), weight), term.signals_from(t, q), sums[t]);
            }
            const std::size_t first = baseline_index(p, q);
            for (std::size_t t = 0; t < samples_per_interval; ++t)
                store(sums[t], model.real(t) + first, model.imag(t) + first);
        }
    }
    return model;
}

void add_with_gains_lanes(const Visibilities& model, std::span<const std::complex<float>> gains, Visibilities& data) {
    std::vector<float> re(model.baselines() + lanes);
    std::vector<float> im(re.size());
    for (std::size_t p = 1; p < gains.size(); ++p) {
        for (std::size_t q = 0; q < p; ++q) {
            const std::complex<float> product = gains[p] * std::conj(gains[q]);
            re[baseline_index(p, q)] = product.real();
            im[baseline_index(p, q)] = product.imag();
        }
    }
    for (std::size_t t = 0; t < samples_per_interval; ++t) {
        for (std::size_t b = 0; b < model.baselines(); b += lanes) {
            const Complex sum = mul_add(load(&re[b], &im[b]), load(model.real(t) + b, model.imag(t) + b),
                                        load(data.real(t) + b, data.imag(t) + b));
            store(sum, data.real(t) + b, data.imag(t) + b);
        }
    }
}

double total_power_lanes(const Visibilities& visibilities) {
    double total = 0;
    for (std::size_t t = 0; t < samples_per_interval; ++t) {
        Real sum = all(0);
        for (std::size_t b = 0; b < visibilities.baselines(); b += lanes) {
            const Complex value = load(visibilities.real(t) + b, visibilities.imag(t) + b);
            sum =
                hn::Add(sum, hn::IfThenElseZero(hn::FirstN(floats, visibilities.baselines() - b), inner(value, value)));
        }
        total += hn::GetLane(hn::SumOfLanes(floats, sum));
    }
    return total;
}

std::vector<std::complex<float>> mean_phasors_lanes(std::span<const FieldVector> places_m,
                                                    std::span<const FieldVector> waves_rad_m,
                                                    std::span<const std::complex<float>> gains) {
    std::vector<std::complex<float>> means(waves_rad_m.size());
    for (std::size_t first = 0; first < means.size(); first += lanes) {
        const std::size_t count = std::min(lanes, means.size() - first);
        float x[lanes] = {};
        float y[lanes] = {};
        for (std::size_t i = 0; i < count; ++i) {
            x[i] = waves_rad_m[first + i].x;
            y[i] = waves_rad_m[first + i].y;
        }
        const Complex wave = load(x, y);
        Complex sum = complex_zero();
        for (std::size_t j = 0; j < places_m.size(); ++j) {
            const Real angle = inner(wave, {all(places_m[j].x), all(places_m[j].y)});
            const std::complex<float> gain = gains.empty() ? 1 : gains[j];
            sum = mul_add({hn::Cos(floats, angle), hn::Sin(floats, angle)}, {all(gain.real()), all(gain.imag())}, sum);
        }
        store(scaled(sum, all(1.0F / places_m.size())), x, y);
        for (std::size_t i = 0; i < count; ++i) means[first + i] = {x[i], y[i]};
    }
    return means;
}

}  // namespace
}  // namespace verdet::demix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::demix {

HWY_EXPORT(predict_lanes);
HWY_EXPORT(add_with_gains_lanes);
HWY_EXPORT(total_power_lanes);
HWY_EXPORT(mean_phasors_lanes);

Visibilities predict(std::span<const Station> stations, double freq_hz, Vec3 phase_centre,
                     std::span<const Component> components) {
    return HWY_DYNAMIC_DISPATCH(predict_lanes)(stations, freq_hz, phase_centre, components);
}

void add_with_gains(const Visibilities& model, std::span<const std::complex<float>> gains, Visibilities& data) {
    HWY_DYNAMIC_DISPATCH(add_with_gains_lanes)(model, gains, data);
}

double total_power(const Visibilities& visibilities) { return HWY_DYNAMIC_DISPATCH(total_power_lanes)(visibilities); }

std::vector<std::complex<float>> mean_phasors(std::span<const FieldVector> places_m,
                                              std::span<const FieldVector> waves_rad_m,
                                              std::span<const std::complex<float>> gains) {
    return HWY_DYNAMIC_DISPATCH(mean_phasors_lanes)(places_m, waves_rad_m, gains);
}

}  // namespace verdet::demix
#endif
