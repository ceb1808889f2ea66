#pragma once

#include <array>

#include "app/gui/model/model_state.h"

class QPushButton;

namespace verdet::gui {

/// Compare, Save and Use This Model, for a model that has just been made. `model` is its place in ModelState::models(),
/// and is read at each click.
std::array<QPushButton*, 3> make_adoption_buttons(ModelState& state, const std::size_t& model);

}  // namespace verdet::gui
