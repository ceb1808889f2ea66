#pragma once

#include "core/common/control.h"
#include "core/models/model.h"

namespace verdet {

/// The recipe of the paper's model for a band: its own set if the band is like one of its two, and otherwise the ASKAP
/// recipe on a rounded copy of the band, so that a survey's slightly different channel lists share it. The name differs
/// whenever the recipe does.
Recipe paper_recipe(const Band& band);

/// That recipe's model: from memory, from the user's cache folder, or newly trained and kept in both.
Model paper_model(const Band& band, const Control& control = {});

}  // namespace verdet
