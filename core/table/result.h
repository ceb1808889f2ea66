#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "core/faraday/measurement.h"

namespace verdet {

struct Neighbour;

/// What was measured of one source and what the classifier made of it. The verdict is left to verdict_of(), so that
/// thresholds change without measuring again.
struct Result {
    faraday::Measurement measurement;
    double ra_deg = undefined, dec_deg = undefined;
    float log_odds = undefined;     ///< Of complexity, at even prior odds. Undefined with a Problem.
    bool outside_training = false;  ///< A feature, or the band, is beyond what the model was trained on.
    bool unreadable = false;        ///< Its file failed while it was being read.
    std::string name;
    /// The one that its clues speak of. Only an examination fills it in.
    std::shared_ptr<const Neighbour> neighbour;
};

/// The results of consecutive sources. `first` is a multiple of Results::block_size.
struct ResultBlock {
    std::size_t first = 0;
    std::shared_ptr<const std::vector<Result>> results;
};

/// One row for each source of a survey, in its order. A copy is a cheap snapshot that later changes do not reach.
class Results {
public:
    static constexpr std::size_t block_size = 256;

    Results() = default;
    /// With every source still to be measured.
    explicit Results(std::size_t sources) : size_(sources), blocks_((sources + block_size - 1) / block_size) {}
    explicit Results(std::vector<Result> results);

    std::size_t size() const { return size_; }
    std::size_t measured() const { return measured_; }
    bool complete() const { return measured_ == size_; }

    /// Null until the source is measured.
    const Result* find(std::size_t source) const {
        const auto& block = blocks_[source / block_size];
        return block ? &(*block)[source % block_size] : nullptr;
    }
    const Result& operator[](std::size_t source) const { return *find(source); }

    /// The first source of each block that has no results.
    std::vector<std::size_t> missing_blocks() const;
    void insert(const ResultBlock& block);

private:
    std::size_t size_ = 0;
    std::size_t measured_ = 0;
    std::vector<std::shared_ptr<const std::vector<Result>>> blocks_;
};

}  // namespace verdet
