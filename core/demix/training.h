#pragma once

#include "core/demix/evaluation.h"

namespace verdet::demix {

inline constexpr std::size_t fewest_examples = 20;
inline constexpr std::size_t paper_example_count = 1300;
inline constexpr std::size_t fold_count = 4;

/// The four networks, and what was measured while they were trained.
struct AdviserSet {
    std::vector<Adviser> advisers;                                    ///< In the order of Policy.
    std::array<std::vector<ml::LossPoint>, network_count> histories;  ///< Likewise.
    std::size_t examples = 0;
    std::uint64_t seed = 0;

    /// Cross-validated: each example is judged by networks that were trained without it.
    std::array<Estimate, policy_count> mean_regret;
    std::vector<Outcome> outcomes;  ///< The first hundred of those judgements.

    PaperDiagnoses diagnoses;  ///< Of the paper's TSK, on the examples that it was not trained on.

    const Adviser& operator[](Policy policy) const { return advisers[index_of(policy)]; }
};

/// Throws ml::BadExamples or Cancelled.
AdviserSet train_advisers(std::span<const Example> examples, std::uint64_t seed, const Control& control = {});

}  // namespace verdet::demix
