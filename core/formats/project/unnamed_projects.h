#pragma once

#include <QDateTime>
#include <QStringList>

#include <vector>

/// Work is committed to a project in the user's data folder until it is given a name.
namespace verdet::formats {

/// A fresh path for an unnamed project.
QString new_unnamed_path();
bool is_unnamed_path(const QString& path);

struct UnnamedWork {
    QString path;
    QStringList inputs;
    std::size_t sources = 0;  ///< With a label, a note, a mask or a tag.
    QDateTime changed;
};

/// The unnamed projects that hold work and that no window has open, newest first. Those without work are deleted.
std::vector<UnnamedWork> recoverable_work();

/// Deletes an unnamed project, unless a window has it open.
void discard_unnamed(const QString& path);

}  // namespace verdet::formats
