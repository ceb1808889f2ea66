#pragma once

#include "core/models/report/open_sources.h"

namespace verdet {

/// Two sets of results for one survey, over the sources that both have scored.
struct Comparison {
    struct Disagreement {
        std::uint32_t source;
        std::string name;
        double snr;
        std::array<Verdict, 2> verdicts;
        std::array<double, 2> probabilities;

        double gap() const { return std::abs(probabilities[0] - probabilities[1]); }
    };

    static constexpr std::size_t most_listed = 1000;
    /// Log-odds beyond this are drawn at it: such probabilities all mean "certain".
    static constexpr float surest_log_odds = 12;

    Comparison(const Results& first, const Results& second, const Thresholds& thresholds, const Control& control = {});

    SourcePoints points;                       ///< Log-odds, the first's as x. Groups are the first's verdicts.
    CrossTable table{scored_verdicts.size()};  ///< Rows are the second's verdicts.
    SourceList differing;                      ///< Those with two verdicts.
    std::vector<Disagreement> widest;          ///< The same, by falling gap in probability, up to most_listed.
};

}  // namespace verdet
