#include "app/gui/document/recent_files.h"

#include <QDir>
#include <QSettings>

namespace verdet::gui {

QList<QStringList> RecentFiles::entries() {
    QList<QStringList> entries;
    for (const QVariant& entry : QSettings().value("recent").toList()) {
        if (const QStringList paths = entry.toStringList(); QFileInfo::exists(paths.value(0))) entries << paths;
    }
    return entries;
}

void RecentFiles::add(const QStringList& paths) {
    constexpr int most_entries = 8;
    QStringList absolute;
    for (const QString& path : paths) absolute << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    QVariantList stored{QVariant(absolute)};
    for (const QStringList& entry : entries()) {
        if (entry != absolute && stored.size() < most_entries) stored << QVariant(entry);
    }
    QSettings().setValue("recent", stored);
    emit changed();
}

void RecentFiles::clear() {
    QSettings().remove("recent");
    emit changed();
}

QString RecentFiles::title_of(const QStringList& paths) {
    const QString first = QFileInfo(QDir::cleanPath(QFileInfo(paths.value(0)).absoluteFilePath())).fileName();
    return paths.size() > 1 ? tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1)) : first;
}

}  // namespace verdet::gui
