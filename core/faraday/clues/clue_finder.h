#pragma once

#include "core/faraday/clues/screen_fit.h"
#include "core/faraday/measurement.h"

namespace verdet::faraday {

/// Finds the thin screen that, with the telescope's errors, best explains a spectrum, and weighs what is left.
class ClueFinder {
public:
    /// A level that the source quotes replaces the instrument's leakage. `every_term` is as in ScreenFit::run().
    Clues run(const Whitened& source, Instrument instrument, bool every_term = false);

    const ScreenFit& fit() const { return fit_; }
    /// One component that fades and keeps its angle straight.
    const Marginal& thick() const { return thick_; }
    /// Of complex against thin, by the priors alone and without a classifier.
    double log_bayes_factor() const { return log_bayes_factor_; }

private:
    double clue_chi2() const;
    void try_beside_leakage(const Whitened& source, const Instrument& instrument, bool every_term);
    void describe_intruders(const Whitened& source, double amplitude, Clues& clues);
    double weigh_thick(const Whitened& source);

    ScreenFit fit_, other_;
    Marginal thick_;
    double own_ripple_periods_ = 0;
    double log_bayes_factor_ = 0;
};

ClueFeatures clue_features(const Clues& clues);

}  // namespace verdet::faraday
