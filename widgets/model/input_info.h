#pragma once

#include <QString>

#include <functional>
#include <limits>
#include <vector>

#include "core/faraday/features.h"
#include "core/ml/diagnoses.h"

class QCPAxis;

namespace verdet::widgets {

/// How one input of a model is shown to people.
struct InputInfo {
    QString label;
    QString unit;
    QString definition;
    /// A rising map from the model's input to the quantity named, and back. Leave both empty when they are the same.
    std::function<double(double)> to_physical, from_physical;
    /// What the quantity can be. A membership's tails reach further, but a range in words stops here.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    /// How a rule says that the quantity is under `telling`, and that it is over. Empty for "low" and "high".
    QString when_low, when_high;
    double telling = 0;

    double physical(double input) const { return to_physical ? to_physical(input) : input; }
    /// "Separation (FWHM)".
    QString axis_label() const;
    /// "1.4 FWHM".
    QString value_text(double input) const;
    /// "0.8 to 2.5 FWHM".
    QString range_text(double low, double high) const;
};

std::vector<InputInfo> inputs_of(faraday::FeatureSet features);

/// Gives an axis that is in the model's own units ticks at round values of the physical quantity.
void set_physical_ticks(QCPAxis* axis, const InputInfo& input);

/// "Separation from 0.8 to 2.5 FWHM, with Peak S/N from 8 to 12".
QString region_text(const ml::Region& region, const std::vector<InputInfo>& inputs);

}  // namespace verdet::widgets
