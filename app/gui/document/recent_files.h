#pragma once

#include <QObject>
#include <QStringList>

namespace verdet::gui {

/// What was opened lately, newest first. An entry is all the paths that were opened together.
class RecentFiles : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Those whose first path still exists.
    static QList<QStringList> entries();
    void add(const QStringList& paths);
    void clear();

    /// The name of the first path, and how many more there are.
    static QString title_of(const QStringList& paths);

signals:
    void changed();
};

}  // namespace verdet::gui
