#pragma once

#include <array>
#include <span>

#include "core/faraday/clues/marginal.h"
#include "core/faraday/clues/whitened.h"
#include "core/faraday/instrument.h"

namespace verdet::faraday {

/// What sets the size of a term that is no Faraday complexity. Those up to `ripple` are learnt from a survey.
enum class Cause : std::uint8_t {
    leakage,  ///< The first of leakage_terms.
    angle = leakage_terms,
    cross_hand,
    index,
    ripple,
    own_ripple,  ///< At a period that is not the survey's.
    joined_band,
};
inline constexpr std::size_t learnt_causes = static_cast<std::size_t>(Cause::own_ripple);

struct Allowance {
    Term term;
    double variance;
    Cause cause;
    bool multiplies;  ///< Whether it scales with the screen, and not with Stokes I.
};

/// Where a fit is linearised.
struct ScreenGuess {
    double depth_rad_m2 = 0, amplitude = 1, phase_rad = 0, index = 0;
};

/// One thin screen fitted together with the telescope's errors, and the orthogonal parts of what that leaves.
class ScreenFit {
public:
    /// The screen times polynomials in λ² of these many orders follows anything within one RMSF width of it.
    static constexpr std::size_t orders = 4;

    /// `own_ripple_periods` adds a standing wave of that many periods across the band, beside the instrument's.
    /// With `every_term`, errors too small to matter are allowed for too.
    void run(const Whitened& source, const Instrument& instrument, const ScreenGuess& start,
             double own_ripple_periods = 0, bool every_term = false);

    /// What a hypothesis leaves of the data.
    const Complexes& residual(const Marginal& hypothesis) const;
    /// What allowing for the intruders of one kind does for a thin screen, given the others.
    Gain intrusion_gain(Kind kind);
    /// The square of what a hypothesis gives to intruders of one kind, over the first screen's amplitude.
    double intrusion_in(const Marginal& hypothesis, Kind kind) const;
    /// The hypothesis that there is leakage, and whatever the surroundings bring, but no source.
    const Marginal& leakage_alone();
    /// The χ² that a hypothesis is charged, when the leakage of a few sources may be many times the usual.
    double tempered_chi2(const Marginal& hypothesis) const;
    /// By how much less than a Gaussian prior would, that heavier tail counts this source's leakage.
    double leakage_weight() const;
    /// The rms of the leakage and ripple that a hypothesis calls for, as a fraction of Stokes I.
    double leakage_in(const Marginal& hypothesis) const;

    struct Peak {
        double offset_rad_m2 = 0, chi2 = 0;
        std::complex<double> amplitude;
    };
    /// The strongest screen in a residual, at least `clear_rad_m2` from this one.
    Peak strongest(const Complexes& residual, double clear_rad_m2) const;

    Term amplitude_term(std::size_t order) const { return real_part(screen_shape_ + order); }
    Term angle_term(std::size_t order) const { return imaginary_part(screen_shape_ + order); }
    std::size_t screen_shape(std::size_t order) const { return screen_shape_ + order; }
    /// Of the loss within channels of unknown width; 0 when that cannot matter.
    Term width_term() const { return real_part(width_shape_); }
    double index_offset() const;

    /// An intruder that is allowed for, and its place among the shapes.
    struct Intrusion {
        const Intruder* intruder;
        std::size_t shape;
    };

    bool with_neighbours = true;  ///< For the next run.
    std::vector<Intrusion> intrusions;
    ScreenGuess guess;
    double scale = 1;  ///< The amplitude to which the priors of the screen's shapes refer.
    double snr2 = 0;   ///< With a floor under the noise for errors that have no term.
    Shapes shapes;
    std::vector<Allowance> allowances;
    Marginal thin;     ///< With the telescope's errors.
    Marginal complex;  ///< With every clue as well.

    double perfect_chi2 = 0;              ///< Of the thin screen, were the telescope perfect.
    Gain leakage, spectrum, calibration;  ///< Each alone, against a thin screen and a perfect telescope.
    Gain slope, beating, bending, second;
    bool fades = false;
    Peak second_peak;
    std::size_t second_shape = 0;  ///< 0 when the peak is too weak to be worth a term.

private:
    void add_leakage_shapes(double own_ripple_periods);
    void add_polynomials();
    void add_screen_shapes();
    void allow_both(std::size_t shape, double variance, Cause cause, bool multiplies);
    void add_intruders();
    /// These come after a hypothesis's own expectations, since every expect() precedes any allow().
    Gain allow_intruders(Marginal& hypothesis, std::optional<Kind> except = {}) const;
    void start_thin(Marginal& hypothesis) const;
    void free_screen(Marginal& hypothesis) const;
    void weigh();
    bool move();
    Peak peak_in_diffuse() const;
    void add_second_peak();
    std::span<const Allowance> leakage_allowances() const { return std::span(allowances).first(leakage_count_); }
    double leakage_penalty(const Marginal& hypothesis) const;
    double leakage_degrees() const;
    bool matters(double rms) const;

    const Whitened* source_ = nullptr;
    BandPlan* plan_ = nullptr;
    Instrument levels_;
    bool every_term_ = false;
    std::size_t screen_shape_ = 0, index_shape_ = 0, width_shape_ = 0, leakage_count_ = 0;
    std::array<Complexes, orders> polynomials_;  ///< Real and orthonormal.
    double x_mean_m2_ = 0, x_sigma_m2_ = 0, log_freq_mean_ = 0, log_freq_variance_ = 0;
    double width_loss_ = 0, leakage_freedom_ = 0, diffuse_variance_ = 0;
    Complexes phasor_;
    Marginal alone_;
};

}  // namespace verdet::faraday
