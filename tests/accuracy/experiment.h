#pragma once

#include <array>
#include <functional>

#include "core/faraday/simulator.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet::accuracy {

/// What is done to each simulated spectrum before the classifier sees it.
enum class Fault { none, spikes, small_errors, no_stokes_i, zeros_for_blanks, no_errors, ripple, pure_noise };

struct Outcome {
    bool is_complex = false;
    double true_snr = 0;
    Result result;

    Verdict verdict() const { return verdict_of(result); }
    /// A probability over a half; an undetected source counts as simple.
    bool called_complex() const { return p_complex_of(result) > 0.5; }
};

/// Classified sources of the survey mix, with their truth.
class Experiment {
public:
    Experiment(const BandPtr& band, std::size_t sources, Fault fault = Fault::none, const Method& method = {});

    using Test = std::function<bool(const Outcome&)>;
    Experiment where(const Test& test) const;
    double share(const Test& test) const;

    Experiment thin() const;
    Experiment complex() const;
    Experiment in_snr_bin(std::size_t bin) const;

    double share_of(Verdict verdict) const;
    double accuracy(const Test& says_complex = &Outcome::called_complex) const;
    double calibration_error() const;
    /// The highest share of thin sources with the verdict `complex` in any bin of signal to noise.
    double worst_false_alarms() const;

    static constexpr std::array snr_edges{8.0, 12.0, 20.0, 50.0, 100.0, 300.0, 1000.0};

private:
    Experiment() = default;
    std::vector<Outcome> outcomes_;
};

}  // namespace verdet::accuracy
