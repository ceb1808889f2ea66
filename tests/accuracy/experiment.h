#pragma once

#include <array>
#include <functional>

#include "core/faraday/simulator.h"
#include "core/models/method.h"
#include "core/table/kinds.h"
#include "core/table/verdict.h"
#include "tests/accuracy/real_sky.h"

namespace verdet::accuracy {

/// What is done to each simulated spectrum before the classifier sees it.
enum class Fault { none, spikes, small_errors, no_stokes_i, zeros_for_blanks, no_errors, ripple, pure_noise };

struct Outcome {
    bool is_complex = false;
    double true_snr = 0;
    faraday::Kind true_kind = faraday::Kind::thin;
    Result result;

    Verdict verdict() const { return verdict_of(result); }
    /// A probability over a half; an undetected source counts as simple.
    bool called_complex() const { return p_complex_of(result) > 0.5; }
};

/// Sources that were classified together, as one survey, with their truth.
class Experiment {
public:
    using Draw = std::function<faraday::Simulated(std::size_t index)>;
    Experiment(std::size_t sources, const Draw& draw, const Method& method = {});
    /// Scenes at S/N 8 to 1000, through an OtherTelescope.
    Experiment(const BandPtr& band, faraday::Telescope telescope, std::size_t sources,
               const std::function<faraday::Scene(Random&)>& scene, const Method& method = {});
    /// The survey mix.
    Experiment(const BandPtr& band, std::size_t sources, Fault fault = Fault::none, const Method& method = {});

    /// The same sources, with these log odds in place of the classifier's.
    Experiment judged_by(const std::function<double(std::size_t index)>& log_odds) const;

    using Test = std::function<bool(const Outcome&)>;
    Experiment where(const Test& test) const;
    double share(const Test& test) const;

    Experiment thin() const;
    Experiment complex() const;
    Experiment in_snr_bin(std::size_t bin) const;

    double share_of(Verdict verdict) const;
    double share_of(faraday::Kind kind) const;
    double accuracy(const Test& says_complex = &Outcome::called_complex) const;
    double calibration_error() const;
    /// The highest share of thin sources with the verdict `complex` in any bin of signal to noise.
    double worst_false_alarms() const;

    static constexpr std::array snr_edges{8.0, 12.0, 20.0, 50.0, 100.0, 300.0, 1000.0};

private:
    Experiment() = default;
    std::vector<Outcome> outcomes_;
};

/// A source of the survey mix, before any Fault.
faraday::Simulated draw_from_survey_mix(const BandPtr& band, std::size_t index);

/// An even mix of thin sources, resolved pairs, turbulent screens and thin sources with 0.5% to 1.5% of leakage, at S/N
/// 50 to 1000, in the order of mixed_kinds.
inline constexpr std::array mixed_kinds{faraday::Kind::thin, faraday::Kind::screens, faraday::Kind::thick,
                                        faraday::Kind::leakage};
faraday::Simulated draw_mixed_kind(const BandPtr& band, std::size_t index);

/// A thin burst that fills part of the band or, at odd indices, a thin scintillating source. Up to fully polarised.
faraday::Simulated draw_transient(const BandPtr& band, std::size_t index);

}  // namespace verdet::accuracy
