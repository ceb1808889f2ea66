#pragma once

namespace verdet::gui {

class MainWindow;

/// Gives a window its project, labels, filters, charts and exports.
void install_campaign(MainWindow& window);

}  // namespace verdet::gui
