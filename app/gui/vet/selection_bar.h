#pragma once

#include "app/gui/vet/filtering.h"

namespace verdet::gui {

/// The foot of a chart: a hint, until several sources are selected, and then what can be done with them.
QWidget* make_selection_bar(Document& document, Filtering& filtering, const QString& hint);

}  // namespace verdet::gui
