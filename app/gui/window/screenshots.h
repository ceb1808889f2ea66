#pragma once

#include <QStringList>

namespace verdet::gui {

class MainWindow;

struct ScreenshotOptions {
    QString folder;
    QStringList paths;
    QStringList workspaces;  ///< All of them when empty.
    bool all_pages = false;  ///< Adds WORKSPACE-PAGE.png for each of Workspace::pages().
    QString source;          ///< The name of the source to show, in place of the first.
};

/// Opens the paths or, without any, the demo survey. Then waits for the work and writes WORKSPACE.png for each
/// workspace. Returns what went wrong.
QStringList take_screenshots(MainWindow& window, const ScreenshotOptions& options);

}  // namespace verdet::gui
