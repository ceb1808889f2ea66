#include "app/gui/window/screenshots.h"

#include <QBuffer>
#include <QDir>
#include <QEventLoop>

#include "app/gui/window/main_window.h"
#include "core/formats/output_file.h"

namespace verdet::gui {
namespace {

/// Painting can ask for more work, such as the table's pictures, so the calm must last through several frames.
void wait_until_still(MainWindow& window) {
    QEventLoop loop;
    QTimer poll;
    int calm_frames = 0;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        calm_frames = window.settled() ? calm_frames + 1 : 0;
        if (calm_frames == 4) loop.quit();
    });
    poll.start(15);
    loop.exec();
}

bool choose_source_named(Document& document, const std::string& name) {
    for (std::size_t source = 0; source < document.survey().size(); ++source) {
        if (document.survey().name(source) != name) continue;
        document.selection().set_current(source);
        return true;
    }
    return false;
}

}  // namespace

QStringList take_screenshots(MainWindow& window, const ScreenshotOptions& options) {
    const QDir folder(options.folder);
    if (!folder.mkpath(".")) return {MainWindow::tr("The folder %1 cannot be made.").arg(options.folder)};
    QStringList failures;
    const QObject listener;
    const auto note_failure = [&](const QString& message) { failures << message; };
    QObject::connect(&window.document().jobs(), &Jobs::failed, &listener, note_failure);
    QObject::connect(&window.document(), &Document::open_failed, &listener, note_failure);
    const auto shoot = [&](const QString& name) {
        wait_until_still(window);
        QBuffer png;
        window.grab().save(&png, "PNG");
        try {
            formats::write_file(formats::to_path(folder.filePath(name + ".png")), png.data().toStdString());
        } catch (const formats::FormatError& error) {
            failures << error.message();
        }
    };

    window.open(options.paths);
    if (options.paths.isEmpty()) window.open_demo();
    wait_until_still(window);
    for (const formats::FormatError& problem : window.document().survey().problems()) failures << problem.message();
    if (!options.source.isEmpty() && !choose_source_named(window.document(), options.source.toStdString())) {
        failures << MainWindow::tr("No source is named %1.").arg(options.source);
    }
    for (const WorkspaceInfo& info : all_workspaces()) {
        if (!options.workspaces.isEmpty() && !options.workspaces.contains(info.name)) continue;
        Workspace* workspace = window.show_workspace(info.name);
        shoot(info.name);
        for (const QString& page : options.all_pages ? workspace->pages() : QStringList()) {
            workspace->show_page(page);
            shoot(QString("%1-%2").arg(info.name, page));
        }
    }
    return failures;
}

}  // namespace verdet::gui
