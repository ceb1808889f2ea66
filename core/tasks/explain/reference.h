#pragma once

#include "core/faraday/analysis.h"
#include "core/tasks/train.h"

namespace verdet::tasks {

/// Simulated sources that a model was not trained on, against which a real one is seen.
class Reference {
public:
    /// A model for any band is shown sources in `band`, so that their depths compare with the real source's.
    Reference(const Model& model, const BandPtr& band, const Control& control = {});

    /// Whether these sources would also do for another model and band.
    bool serves(const Model& model, const Band& band) const;

    const Examples& examples() const { return examples_; }

    /// The rows closest to `features`, each in units of its spread, nearest first.
    std::vector<std::size_t> nearest(std::span<const float> features, std::size_t count) const;

    /// The share of the simple or of the complex sources whose feature is below `value`.
    double share_below(std::size_t feature, float value, bool complex) const;

    faraday::Inspection inspect(std::size_t row) const;

private:
    Model model_;
    Recipe recipe_;
    Examples examples_;
    std::vector<float> spreads_;
};

}  // namespace verdet::tasks
