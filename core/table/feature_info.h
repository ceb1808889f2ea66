#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string_view>

#include "core/faraday/features.h"

namespace verdet {

/// One input of a classifier. Features are logarithms and the like; each maps to a quantity that people think in.
struct FeatureInfo {
    std::string_view name;  ///< In files and filters, and the name of its result column.
    const char* source_label;
    const char* source_definition;
    std::string_view unit;  ///< Of the physical quantity, in UTF-8 for display: "rad m⁻²", "σ", or empty.
    double (*to_physical)(double feature);
    double (*from_physical)(double quantity);
    bool opinion = false;  ///< Whether it is itself a verdict, and not one clue among others.

    QString label() const;  ///< Names the physical quantity in two or three words.
    QString definition() const;
};

/// In the order of Measurement::features().
std::span<const FeatureInfo> features_of(faraday::FeatureSet set);

std::string_view name_of(faraday::FeatureSet set);
std::optional<faraday::FeatureSet> feature_set_named(std::string_view name);

}  // namespace verdet
