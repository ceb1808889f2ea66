#pragma once

#include <QString>

class QMenu;

namespace verdet::gui {

class MainWindow;

/// The code of the language that the user chose. Empty for the system's.
QString stored_language();

void add_language_menu(QMenu& menu, MainWindow& window);

}  // namespace verdet::gui
