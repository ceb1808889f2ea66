#pragma once

#include "core/faraday/analysis.h"
#include "core/ml/rules.h"
#include "core/models/train.h"

namespace verdet {

/// The simulated sources whose features, each in units of its spread, are closest to a source's own.
struct Neighbours {
    static constexpr std::size_t drawn = 7;

    struct Source {
        faraday::Inspection inspection;
        faraday::Truth truth;
    };

    std::vector<Source> sources;   ///< The nearest first.
    int counted = 0, complex = 0;  ///< A wider circle, and how many in it are complex.
};

/// Simulated sources that a model was not trained on, against which a real one is seen.
class Reference {
public:
    /// A model for any band is shown sources in `band`, so that their depths compare with the real source's.
    Reference(const Model& model, const BandPtr& band, const Control& control = {});

    /// Whether these sources would also do for another model and band.
    bool serves(const Model& model, const Band& band) const;

    const Examples& examples() const { return examples_; }

    /// The TSK classifier's rules, measured on these sources.
    const std::vector<ml::Rule>& rules() const { return rules_; }

    Neighbours neighbours(std::span<const float> features) const;

    /// The share of the simple or of the complex sources whose feature is below `value`.
    double share_below(std::size_t feature, float value, bool complex) const;

private:
    Model model_;
    Recipe recipe_;
    Examples examples_;
    std::vector<float> spreads_;
    std::vector<ml::Rule> rules_;
};

}  // namespace verdet
