#pragma once

#include "core/models/report/model_report.h"

namespace verdet {

/// The verdicts that come with a probability, from the least complex to the most.
inline constexpr std::array scored_verdicts{Verdict::simple, Verdict::uncertain, Verdict::complex};

/// Rows of a survey, in ascending order.
using SourceList = std::vector<std::uint32_t>;

/// Points that stand for sources. All four have one entry a point.
struct SourcePoints {
    SourceList sources;
    std::vector<float> x, y;
    std::vector<std::uint8_t> groups;  ///< Places in scored_verdicts.

    /// The point that stands for a source, if any.
    std::optional<std::size_t> point_of(std::size_t source) const;
};

/// The sources under each pair of a second opinion (rows) and a place in scored_verdicts (columns).
struct CrossTable {
    explicit CrossTable(std::size_t rows = 0) : cells(rows * scored_verdicts.size()) {}

    SourceList& at(std::size_t row, std::size_t column) { return cells[row * scored_verdicts.size() + column]; }
    const SourceList& at(std::size_t row, std::size_t column) const {
        return cells[row * scored_verdicts.size() + column];
    }
    std::vector<std::size_t> counts() const;

    std::vector<SourceList> cells;
};

/// A result's place in scored_verdicts; nothing when it is absent, undetected or bad.
std::optional<std::uint8_t> scored_place(const Result* result, const Thresholds& thresholds);

/// The scored sources of a survey, seen against a model's simulation.
struct OpenSources {
    enum class Opinion { truth, spice_racs, possum };

    /// Simple or complex by something other than the model.
    struct SecondOpinion {
        Opinion opinion;
        CrossTable table{2};

        double complex_share() const;
    };

    /// `results` must have been measured for the report's model. `truth` may be null.
    OpenSources(const ModelReport& report, const Results& results, const Thresholds& thresholds, const Column* truth,
                const Control& control = {});

    /// The share of the points whose probability is at least `threshold`.
    double complex_share(double threshold) const;
    SourceList inside(const ml::Region& region) const;
    /// Those on which one of the TSK's rules fires most.
    SourceList governed_by(const ml::Network& tsk, std::size_t rule) const;

    SourcePoints points;  ///< On the report's first two principal components.
    ml::Matrix features;  ///< A row a point.
    std::vector<float> sorted_probabilities;
    std::vector<SecondOpinion> opinions;  ///< The truth comes first, where it is known.
};

}  // namespace verdet
