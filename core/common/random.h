#pragma once

#include <boost/random/normal_distribution.hpp>

#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

namespace verdet {

/// Seeded draws. Each (seed, stream) is its own sequence, so item k of a simulation is the same on any thread.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : engine_(seed * 0x9e3779b97f4a7c15U + stream * 0xd1342543de82ef95U + 1) {}

    double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    double log_uniform(double low, double high) { return low * std::pow(high / low, uniform()); }
    double normal(double mean = 0, double sigma = 1) { return mean + sigma * normal_(engine_); }
    bool chance(double probability) { return uniform() < probability; }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(uniform() * static_cast<double>(count)); }

    /// The standard's shuffle gives another order with each library.
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 engine_;
    boost::random::normal_distribution<double> normal_;  // A ziggurat: faster than std's, and the same everywhere.
};

}  // namespace verdet
