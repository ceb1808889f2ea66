#include "core/formats/spectra/reading.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "core/common/selection.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

double median_of_positive(std::span<const double> values) {
    std::vector<double> positive(values.begin(), values.end());
    std::erase_if(positive, [](double value) { return !(value > 0); });
    return median_of_finite(std::move(positive));
}

double factor_from_magnitude(double frequency) {
    if (frequency < 20) return 1e9;
    if (frequency < 1e5) return 1e6;
    return frequency < 1e7 ? 1e3 : 1;
}

BandPtr shared_band(Band band) {
    // A fixed number of slots bounds the memory when every source has channels of its own.
    struct Slot {
        std::mutex mutex;
        std::weak_ptr<const Band> band;
    };
    static std::array<Slot, 4096> pool;
    const std::string_view bytes(reinterpret_cast<const char*>(band.freq_hz.data()), band.size() * sizeof(double));
    Slot& slot = pool[std::hash<std::string_view>()(bytes) % pool.size()];
    const std::scoped_lock lock(slot.mutex);
    BandPtr shared = slot.band.lock();
    if (!shared || *shared != band) slot.band = shared = std::make_shared<const Band>(std::move(band));
    return shared;
}

}  // namespace

double Reading::frequency_factor(std::string_view unit, std::span<const double> frequencies) {
    const double middle = median_of_positive(frequencies);
    const auto stated = unit_factor(Role::freq, unit);
    if (std::isnan(middle)) return stated.value_or(1);

    if (stated && is_radio(middle * *stated)) return *stated;
    const double factor = factor_from_magnitude(middle);
    if (!is_radio(middle * factor)) {
        throw FormatError(FormatError::Kind::malformed, file->path(),
                          Text::tr("Frequencies near %1 are not between 1 MHz and 3 THz in any unit.").arg(middle),
                          Text::tr("Give the frequencies in Hz."));
    }
    const QLatin1String guess(factor == 1e9 ? "GHz" : factor == 1e6 ? "MHz" : factor == 1e3 ? "kHz" : "Hz");
    if (stated) {
        notes.push_back(
            Text::tr("The frequencies are marked as %1, but their size shows them to be in %2, and they were read so.")
                .arg(excerpt(unit), guess));
    } else if (factor != 1) {
        notes.push_back(Text::tr("The frequencies have no unit. From their size, they were read as %1.").arg(guess));
    }
    return factor;
}

SpectralAxis Reading::spectral_axis(const Heading& heading, std::span<const double> values) {
    if (heading.role == Role::freq) return {Role::freq, frequency_factor(heading.unit, values)};
    for (const Role role : {heading.role, Role::lambda2}) {
        if (const auto factor = unit_factor(role, heading.unit)) return {role, *factor};
    }
    // Above this, centimetres are as likely as metres.
    constexpr double longest_plain_m = 2.8;
    if (median_of_positive(values) > std::pow(longest_plain_m, heading.role == Role::lambda ? 1 : 2) ||
        !letters_and_digits(heading.unit).empty()) {
        throw FormatError(FormatError::Kind::malformed, file->path(), Text::tr("The wavelengths have no known unit."),
                          Text::tr("Give it in the header, as in lambda (cm) or lambda2 (m^2)."));
    }
    notes.push_back(Text::tr("The wavelengths have no unit. From their size, they were read as metres."));
    return {heading.role, 1};
}

std::vector<double> SpectralAxis::to_hz(std::vector<double> values) const {
    for (double& value : values) {
        value *= factor;
        if (role != Role::freq) value = speed_of_light_m_s / (role == Role::lambda ? value : std::sqrt(value));
    }
    return values;
}

double SpectralAxis::width_factor(std::string_view unit) const {
    return unit_factor(Role::width, unit).value_or(role == Role::freq ? factor : undefined);
}

std::vector<double> flux_factors(const std::vector<Heading>& headings) {
    using enum Role;
    const auto first_stated = [&](std::initializer_list<Role> roles) {
        for (const Role role : roles) {
            const auto k = find_role(headings, role);
            if (const auto factor =
                    k && is_flux(headings[*k].role) ? unit_factor(role, headings[*k].unit) : std::nullopt)
                return *factor;
        }
        return 1.0;
    };
    std::vector<double> factors;
    for (const Heading& heading : headings) {
        const Role role = heading.role;
        const Role partner = role == di ? i : role == du ? u : role == dv ? v : q;
        factors.push_back(is_flux(role) ? first_stated({role, partner, q, u, i, dq, du, di, dqu}) : 1);
    }
    return factors;
}

std::span<const FluxArray> flux_arrays() {
    using S = Spectrum;
    using C = SpectrumColumns;
    static constexpr std::array<FluxArray, 8> arrays = {{{Role::i, &S::i, &C::i},
                                                         {Role::q, &S::q, &C::q},
                                                         {Role::u, &S::u, &C::u},
                                                         {Role::v, &S::v, &C::v},
                                                         {Role::di, &S::di, &C::di},
                                                         {Role::dq, &S::dq, &C::dq},
                                                         {Role::du, &S::du, &C::du},
                                                         {Role::dv, &S::dv, &C::dv}}};
    return arrays;
}

void set_fluxes(Spectrum& spectrum, SpectrumColumns columns) {
    const auto owned = std::make_shared<const SpectrumColumns>(std::move(columns));
    for (const FluxArray& array : flux_arrays()) spectrum.*array.view = (*owned).*array.owned;
    spectrum.storage = owned;
}

SortedBand sort_band(std::span<const double> freq_hz, std::span<const double> width_hz) {
    SortedBand sorted{.order = ascending_order(freq_hz)};
    // One stray value, such as a row in another unit, would set the resolution for all the others.
    std::erase_if(sorted.order, [&](std::uint32_t k) { return !is_radio(freq_hz[k]); });
    sorted.is_as_given = sorted.order.size() == freq_hz.size() && std::ranges::is_sorted(sorted.order);
    Band band;
    band.freq_hz.reserve(sorted.order.size());
    for (const std::uint32_t k : sorted.order) {
        band.freq_hz.push_back(freq_hz[k]);
        if (!width_hz.empty()) band.width_hz.push_back(std::abs(width_hz[width_hz.size() == 1 ? 0 : k]));
    }
    if (!std::ranges::all_of(band.width_hz, [](double width) { return std::isfinite(width) && width > 0; }))
        band.width_hz.clear();
    sorted.band = shared_band(std::move(band));
    return sorted;
}

float mean_of_finite(std::span<const double> values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (!std::isfinite(value)) continue;
        sum += value;
        ++count;
    }
    return count > 0 ? static_cast<float>(sum / count) : undefined;
}

double median_of_finite(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty()) return undefined;
    return select_rank(std::span(values), values.size() / 2);
}

std::string stem_of(const std::filesystem::path& path) {
    const std::filesystem::path stem = path.stem();
    return valid_utf8((lower_case(path.extension().native()) == ".gz" ? stem.stem() : stem).native());
}

}  // namespace verdet::formats
