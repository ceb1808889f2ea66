#include "core/formats/spectra/stokes_fluxes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/formats/spectra/blanks.h"

namespace verdet::formats {
namespace {

constexpr std::size_t sampled_spectra = 32;

/// The median over all channels of the spectra.
template <class Value>
double typical(std::span<const Spectrum> sample, const Value& value) {
    std::vector<double> values;
    for (const Spectrum& spectrum : sample) {
        for (std::size_t k = 0; k < spectrum.size(); ++k) values.push_back(value(spectrum, k));
    }
    return median_of_finite(std::move(values));
}

double at(std::span<const float> values, std::size_t k) { return values.empty() ? undefined : values[k]; }

class FluxForm {
public:
    FluxForm(const std::vector<Heading>& headings, Reading& reading) {
        using enum Role;
        const std::vector<double> factors = flux_factors(headings);
        const auto place_of = [&](Role role) { return find_role(headings, role); };
        is_polar_ = place_of(p).has_value();
        for (const FluxArray& array : flux_arrays()) {
            const auto k = place_of(array.role);
            if (!k || !is_flux(headings[*k].role)) continue;
            const Heading& heading = headings[*k];
            const bool has_unit = unit_factor(heading.role, heading.unit).has_value();
            Part& part = part_of(array.role);
            part = {array.role == i ? Share::none : heading.share(), factors[*k], has_unit};
            if (part.share == Share::none && !has_unit && array.role != i && array.role != di && array.role != v)
                part.share = part_of(array.role == dv ? v : q).share;
            if (part.share == Share::none && !has_unit && !letters_and_digits(heading.unit).empty() &&
                array.role == q) {
                reading.notes.push_back(Text::tr("The unit “%1” is not a flux density, so fluxes are left as they are.")
                                            .arg(excerpt(heading.unit)));
            }
        }
        if (const auto k = place_of(angle)) angle_deg_ = unit_factor(angle, headings[*k].unit).value_or(undefined);
        if (const auto k = place_of(dangle)) error_deg_ = unit_factor(dangle, headings[*k].unit).value_or(undefined);
    }

    bool is_plain() const {
        return !is_polar_ && std::ranges::all_of(parts_, [](const Part& part) { return part.share == Share::none; });
    }

    /// Decides from the numbers what the headings leave open.
    void settle(std::span<const Spectrum> sample, Reading& reading) {
        if (part_of(Role::q).share == Share::none && !part_of(Role::q).has_unit && errors_show_share(sample)) {
            for (const Role role : {Role::q, Role::u, Role::dq, Role::du}) part_of(role).share = Share::small_letter;
        }
        const Share named = part_of(Role::q).share;
        const Share meant =
            named == Share::fraction || named == Share::small_letter ? share_meant(sample, reading) : named;
        for (Part& part : parts_) {
            if (part.share == named || part.share == Share::small_letter) part.share = meant;
        }
        if (meant != named && meant != Share::none) {
            reading.notes.push_back(
                meant == Share::per_cent
                    ? Text::tr("The polarisation has no unit, and was read as per cent of Stokes I.")
                    : Text::tr("The polarisation has no unit, and was read as a fraction of Stokes I."));
        }
        if (meant != Share::none && !sample.empty() && sample.front().i.empty())
            reading.notes.push_back(
                Text::tr("The polarisation is a share of Stokes I, which is missing and was set to 1."));
        if (is_polar_ && std::isnan(angle_deg_)) settle_angle(sample, reading);
        if (std::isnan(error_deg_)) error_deg_ = angle_deg_;
    }

    void convert(Spectrum& spectrum) const {
        if (is_plain()) return;
        SpectrumColumns columns = columns_of(spectrum);
        const bool lacks_i = columns.i.empty();
        if (lacks_i && part_of(Role::q).share != Share::none) columns.i.assign(spectrum.size(), 1);
        for (const FluxArray& array : flux_arrays()) {
            const Part& part = part_of(array.role);
            std::vector<float>& values = columns.*array.owned;
            if (part.share == Share::none) continue;
            if (columns.i.empty()) values.clear();
            for (std::size_t k = 0; k < values.size(); ++k) {
                const double stokes_i = array.role >= Role::di ? std::abs(columns.i[k]) : columns.i[k];
                values[k] = static_cast<float>(values[k] * part.to_fraction(part.share) * stokes_i);
            }
        }
        if (is_polar_) from_polar(columns);
        set_fluxes(spectrum, std::move(columns));
    }

private:
    struct Part {
        Share share = Share::none;
        double applied = 1;  ///< The reader's factor to Jy, which a share must lose again.
        bool has_unit = false;

        double to_fraction(Share as) const { return (as == Share::per_cent ? 0.01 : 1) / applied; }
    };

    Part& part_of(Role role) { return parts_[static_cast<int>(role) - static_cast<int>(Role::i)]; }
    const Part& part_of(Role role) const { return parts_[static_cast<int>(role) - static_cast<int>(Role::i)]; }

    /// Division by Stokes I leaves its mark: the errors follow 1/I, and times I they are those of I, or 100 times that.
    bool errors_show_share(std::span<const Spectrum> sample) const {
        if (sample.empty() || sample[0].size() < 8 || sample[0].i.empty() || sample[0].di.empty() ||
            sample[0].dq.empty())
            return false;
        const Spectrum& s = sample[0];
        const auto matches_i = [&](std::size_t k) {
            const double ratio = s.dq[k] * part_of(Role::q).to_fraction(Share::fraction) * s.i[k] / s.di[k];
            return (ratio > 0.6 && ratio < 1.6) || (ratio > 60 && ratio < 160);
        };
        std::size_t matching = 0;
        for (std::size_t k = 0; k < s.size(); ++k) matching += matches_i(k);
        if (2 * matching < s.size()) return false;
        const auto spread = [&](double power_of_i) {
            const auto log_error = [&](const Spectrum& one, std::size_t k) {
                return std::log(one.dq[k]) + power_of_i * std::log(one.i[k]);
            };
            const double middle = typical({&s, 1}, log_error);
            return typical({&s, 1},
                           [&](const Spectrum& one, std::size_t k) { return std::abs(log_error(one, k) - middle); });
        };
        return spread(0) > 0.01 && spread(1) < 0.2 * spread(0);
    }

    Share share_meant(std::span<const Spectrum> sample, const Reading& reading) const {
        const Part& q = part_of(Role::q);
        const double amplitude = typical(sample, [&](const Spectrum& s, std::size_t k) {
            const double size = is_polar_ ? s.q[k] : std::hypot(s.q[k], s.u[k]);
            return size - 3 * std::fmax(at(s.dq, k), 0);
        });
        const bool above_one = amplitude * q.to_fraction(Share::fraction) > 1;
        const Share by_size = above_one ? Share::per_cent : Share::fraction;
        const double stokes_i = typical(sample, [](const Spectrum& s, std::size_t k) { return at(s.i, k); });
        if (q.share == Share::fraction || amplitude > stokes_i) return by_size;
        if (std::isnan(stokes_i)) return Share::none;

        // I, Q and U have about the same noise. Without errors these two are undefined, and the convention holds.
        const auto misfit = [&](Share as) {
            return typical(sample, [&](const Spectrum& s, std::size_t k) {
                const double to_flux = as == Share::none ? 1 : q.to_fraction(as) * at(s.i, k);
                return std::abs(std::log(at(s.dq, k) * to_flux / at(s.di, k)));
            });
        };
        const double as_flux = misfit(Share::none);
        const double as_share = misfit(by_size);
        if (as_flux < 0.2 && as_flux < as_share / 2) return Share::none;
        const bool may_be_flux = as_flux < 0.7 && as_flux < as_share / 2;
        if (above_one ? as_share < as_flux : !may_be_flux) return by_size;
        throw FormatError(FormatError::Kind::malformed, reading.file->path(),
                          Text::tr("The polarisation is named in small letters and has no unit. It could be a flux, a "
                                   "fraction of Stokes I or per cent."),
                          Text::tr("Say which in the header, as in Q (mJy), Q/I or q (%)."));
    }

    /// An angle's error in radians is half of p's relative error. Without errors, small angles are radians.
    void settle_angle(std::span<const Spectrum> sample, Reading& reading) {
        const double error_ratio =
            typical(sample, [](const Spectrum& s, std::size_t k) { return 2 * at(s.du, k) * s.q[k] / at(s.dq, k); });
        bool in_radians = std::ranges::all_of(sample, [](const Spectrum& s) {
            return std::ranges::none_of(s.u, [](float angle) { return std::abs(angle) > 2 * pi; });
        });
        const bool errors_tell = part_of(Role::dq).share == part_of(Role::q).share && std::isnan(error_deg_);
        if (errors_tell && error_ratio > 0.5 && error_ratio < 2) in_radians = true;
        if (errors_tell && error_ratio > 30 && error_ratio < 120) in_radians = false;
        angle_deg_ = in_radians ? 1 / rad_per_deg : 1;
        reading.notes.push_back(in_radians ? Text::tr("The angles have no unit, and were read as radians.")
                                           : Text::tr("The angles have no unit, and were read as degrees."));
    }

    void from_polar(SpectrumColumns& c) const {
        std::vector<float> errors(c.dq.empty() && c.du.empty() ? 0 : c.q.size());
        for (std::size_t k = 0; k < c.q.size(); ++k) {
            const double p = c.q[k];
            const double phase = 2 * c.u[k] * angle_deg_ * rad_per_deg;
            c.q[k] = static_cast<float>(p * std::cos(phase));
            c.u[k] = static_cast<float>(p * std::sin(phase));
            if (errors.empty()) continue;
            const double along = at(c.dq, k);
            const double across = 2 * std::abs(p) * at(c.du, k) * error_deg_ * rad_per_deg;
            // A negative error marks a flagged channel, and stays one.
            errors[k] = static_cast<float>(along > 0 && across > 0 ? std::hypot(along, across) / std::sqrt(2.0)
                                                                   : std::fmin(along, across));
        }
        c.dq = c.du = errors;
    }

    std::array<Part, 8> parts_;  ///< As flux_arrays().
    bool is_polar_ = false;
    double angle_deg_ = undefined, error_deg_ = undefined;
};

class StokesFluxes final : public SpectraSource {
public:
    StokesFluxes(SourcePtr source, const FluxForm& form) : source_(std::move(source)), form_(form) {}

    std::size_t size() const override { return source_->size(); }
    std::string name(std::size_t row) const override { return source_->name(row); }
    SkyPosition position(std::size_t row) const override { return source_->position(row); }
    Table extras() const override { return source_->extras(); }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        std::vector<Spectrum> spectra = source_->read(first, count);
        for (Spectrum& spectrum : spectra) {
            if (may_hold_blanks(spectrum)) clear_blanks(spectrum);
            form_.convert(spectrum);
        }
        return spectra;
    }

private:
    SourcePtr source_;
    FluxForm form_;
};

}  // namespace

void make_stokes_fluxes(std::span<Spectrum> spectra, const std::vector<Heading>& headings, Reading& reading) {
    bool has_blanks = false;
    for (Spectrum& spectrum : spectra) has_blanks |= clear_blanks(spectrum);
    if (has_blanks)
        reading.notes.push_back(Text::tr("A value that fills channels alike, such as -999, was read as blank."));
    FluxForm form(headings, reading);
    form.settle(spectra.first(std::min(spectra.size(), sampled_spectra)), reading);
    for (Spectrum& spectrum : spectra) form.convert(spectrum);
}

SourcePtr with_stokes_fluxes(SourcePtr source, const std::vector<Heading>& headings, Reading& reading) {
    FluxForm form(headings, reading);
    if (!form.is_plain()) {
        std::vector<Spectrum> sample = source->read(0, std::min(source->size(), sampled_spectra));
        for (Spectrum& spectrum : sample) clear_blanks(spectrum);
        form.settle(sample, reading);
    }
    return std::make_shared<StokesFluxes>(std::move(source), form);
}

}  // namespace verdet::formats
