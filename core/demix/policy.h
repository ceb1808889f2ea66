#pragma once

#include <array>
#include <string_view>

#include "core/demix/observation.h"

namespace verdet::demix {

/// A way to choose outliers without calibrating: four trained networks, then the fixed rules.
enum class Policy {
    tsk,              ///< The default: one rule base shared by the outliers, trained on regret.
    mlp,              ///< The same inputs, data and loss.
    paper_tsk,        ///< 20 inputs, 3 rules and 1,300 examples, trained on squared error.
    paper_mlp,        ///< The same inputs, data and loss.
    separation_rule,  ///< LINC's: whatever is within 30 degrees of the target.
    casa_cyga,        ///< CasA and CygA.
    all_up,
    none,
};
inline constexpr std::size_t network_count = 4;
inline constexpr std::size_t policy_count = 8;

/// The names in files and on the command line, in the order of Policy.
inline constexpr std::array<std::string_view, policy_count> policy_keys{
    "tsk", "mlp", "paper_tsk", "paper_mlp", "separation_rule", "casa_cyga", "all_up", "none"};

constexpr std::size_t index_of(Policy policy) { return static_cast<std::size_t>(policy); }
constexpr bool is_paper(Policy policy) { return policy == Policy::paper_tsk || policy == Policy::paper_mlp; }

inline constexpr double linc_separation_deg = 30;

/// The choice of a policy that is a fixed rule. Like the networks, it leaves out the target and what has set.
Subset fixed_choice(Policy policy, const Geometry& geometry);

}  // namespace verdet::demix
