#include "core/faraday/qu_fit/instrument_terms.h"

#include "core/faraday/qu_fit/scan.h"
#include "core/faraday/qu_fit/solver.h"

namespace verdet::faraday::qu {
namespace {

/// Follows the data but not their noise: the sum of as many thin screens as stand out.
VectorXd smoothed_data(const Samples& samples) {
    constexpr double least_gain_chi2 = 20;
    const Scan scan(samples);
    const Space one_screen(Components(1), samples, {Bounds::Rule::band});
    Screens screens;
    VectorXd residual = samples.data;
    while (screens.size() < max_qu_components) {
        const Screens added = scan.best_screens(residual, one_screen, 0, 1);
        if (added.empty()) break;
        screens.push_back(added[0]);
        const Space space(Components(screens.size()), samples, {});
        Solver solver(samples, space);
        const Solution fit = solver.descend(solver.place(screens), 30, 0.1);
        if (fit.chi2 > residual.squaredNorm() - least_gain_chi2) break;
        screens = fit.screens;
        residual = solver.residual(fit);
    }
    return samples.data - residual;
}

/// Errors that multiply the sky are linearised about the smoothed data, so that all models share the same terms.
class TermList {
public:
    TermList(const Inspection& inspection, const Samples& samples)
        : inspection_(inspection), samples_(samples), sky_(smoothed_data(samples)) {}

    void add_nuisances() {
        for (const Nuisance& nuisance : inspection_.nuisances) {
            add([&](std::size_t c, std::complex<double> sky) {
                return std::complex<double>(nuisance.shape[samples_.band_channels[c]]) *
                       (nuisance.multiplies ? sky : 1);
            });
        }
    }

    /// Steps at unknown places in the band, as a cosine series. Its first orders pass for errors of ψ₀ and of RM.
    void add_angle_steps(double angle_deg) {
        const auto frequency = [](double lambda2_m2) { return 1 / std::sqrt(lambda2_m2); };
        const double low = frequency(inspection_.channels.front().lambda2_m2);
        const double span = frequency(inspection_.channels.back().lambda2_m2) - low;
        for (int order = 0; order <= angle_steps * 4 / 3; ++order) {
            const double turn = pi * order / (2 * angle_steps);
            const double share = order == 0 ? 1 : std::numbers::sqrt2 * std::sin(turn) / turn;
            const double rms = 2 * angle_deg * rad_per_deg * share / std::sqrt(angle_steps);
            add([&](std::size_t c, std::complex<double> sky) {
                const double place = (frequency(samples_.channels.lambda2_m2[c]) - low) / span;
                return sky * std::complex(0.0, rms * std::cos(pi * order * place));
            });
        }
    }

    /// An error x in the cross-hand phase shrinks U by x² / 2. It acts on U as observed, so a foreground rotation that
    /// has been subtracted is put back first.
    void add_cross_hand(double cross_hand_deg) {
        const double rms = std::numbers::sqrt3 / 2 * std::pow(cross_hand_deg * rad_per_deg, 2);
        add([&](std::size_t c, std::complex<double> sky) {
            const auto turn = std::polar(1.0, 2 * inspection_.foreground_rad_m2 * samples_.channels.lambda2_m2[c]);
            return std::complex(0.0, rms * (sky * turn).imag()) / turn;
        });
    }

    /// An error of the spectral index pivots on the reference frequency, where amplitudes are quoted.
    void add_index(double rms) {
        add([&](std::size_t c, std::complex<double> sky) { return sky * (rms * samples_.channels.log_frequency[c]); });
    }

    std::vector<VectorXd> take() { return std::move(terms_); }

private:
    /// `change` gives a term's q + iu from a channel's place among the samples and the sky in it.
    template <typename Change>
    void add(Change change) {
        const std::size_t half = samples_.channels.half();
        VectorXd term = VectorXd::Zero(samples_.rows());
        for (std::size_t c = 0; c < samples_.band_channels.size(); ++c) {
            const double for_q = samples_.channels.weight[c], for_u = samples_.channels.weight[half + c];
            const std::complex<double> value = change(c, {sky_[c] / for_q, sky_[half + c] / for_u});
            term[c] = value.real() * for_q;
            term[half + c] = value.imag() * for_u;
        }
        // A term under a tenth of the noise costs time and changes nothing.
        if (term.squaredNorm() > 0.01) terms_.push_back(std::move(term));
    }

    const Inspection& inspection_;
    const Samples& samples_;
    VectorXd sky_;
    std::vector<VectorXd> terms_;
};

}  // namespace

std::vector<VectorXd> instrument_terms(const Inspection& inspection, const Samples& samples, bool as_given) {
    if (as_given && inspection.nuisances.empty()) return {};
    TermList terms(inspection, samples);
    terms.add_nuisances();
    if (as_given) return terms.take();
    const Instrument& levels = inspection.instrument.levels;
    terms.add_angle_steps(levels.angle_deg);
    terms.add_cross_hand(levels.cross_hand_deg);
    // Without Stokes I the index is a parameter. With it, the error of its own index counts too.
    const double index_error = inspection.measurement.stokes_i.spectral_index_error;
    if (inspection.fractional)
        terms.add_index(std::hypot(levels.index_scatter, std::isfinite(index_error) ? index_error : 0));
    return terms.take();
}

}  // namespace verdet::faraday::qu
