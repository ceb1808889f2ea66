#pragma once

#include "app/gui/model/model_state.h"

// The tabs of the Model workspace that nothing else needs to reach into.
namespace verdet::gui {

/// The open sources against the simulation and against second opinions.
QWidget* make_sources_page(ModelState& state);
/// How the classifiers do on the simulation.
QWidget* make_performance_page(ModelState& state);
/// What each feature does, and where training examples were few. `train` starts a plan that fills such a gap.
QWidget* make_features_page(ModelState& state, std::function<void(const TrainingPlan&)> train);
/// The fuzzy rules and their memberships.
QWidget* make_rules_page(ModelState& state);
/// The telescope's errors that are allowed for, and the evidence for them.
QWidget* make_instrument_page(Shell& shell);

}  // namespace verdet::gui
