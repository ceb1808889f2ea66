#pragma once

#include <array>
#include <span>

namespace verdet::faraday {

/// The 2-Wasserstein distance, in samples, between two sets of masses on one grid, each scaled to sum to 1.
double transport_distance(std::span<const float> a, std::span<const float> b);

/// Its square, from running sums, against three windows of b that start at successive samples. Running sums have one
/// entry more than their masses and may start from any value, so `b_running` has two entries more than `a_running`.
std::array<double, 3> transport_costs(std::span<const float> a_running, std::span<const float> b_running);

/// The Euclidean distance between two sets of masses, each scaled to sum to 1.
double euclidean_distance(std::span<const float> a, std::span<const float> b);

}  // namespace verdet::faraday
