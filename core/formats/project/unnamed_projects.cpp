#include "core/formats/project/unnamed_projects.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

#include "core/formats/project/project_error.h"
#include "core/formats/project/project_file.h"

namespace verdet::formats {
namespace {

QDir unnamed_folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/verdet/unnamed"};
}

/// A crash can leave a journal that was never needed.
void remove_with_journal(const QString& path) {
    QFile::remove(path);
    QFile::remove(path + "-journal");
}

}  // namespace

QString new_unnamed_path() {
    const QDir folder = unnamed_folder();
    folder.mkpath(".");
    return folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + project_suffix);
}

bool is_unnamed_path(const QString& path) { return QFileInfo(path).absoluteDir() == unnamed_folder(); }

std::vector<UnnamedWork> recoverable_work() {
    std::vector<UnnamedWork> found;
    for (const QFileInfo& file : unnamed_folder().entryInfoList({"*." + project_suffix}, QDir::Files, QDir::Time)) {
        try {
            const ProjectFile project(file.filePath());
            const ProjectContents contents = project.contents();
            UnnamedWork work{project.path(), {}, 0, file.lastModified()};
            work.sources = std::ranges::count_if(
                contents.records, [](const Record& record) { return record.annotation != Annotation{}; });
            for (const ProjectInput& input : contents.inputs) work.inputs.append(input.path);
            if (work.sources > 0 || !contents.subsets.empty() || !contents.opinions.empty()) {
                found.push_back(std::move(work));
            } else {
                remove_with_journal(project.path());
            }
        } catch (const ProjectError&) {
            continue;  // In use, or for a newer version to recover.
        }
    }
    return found;
}

void discard_unnamed(const QString& path) {
    try {
        const ProjectFile claimed(path);
        if (is_unnamed_path(path)) remove_with_journal(path);
    } catch (const ProjectError&) {
        return;
    }
}

}  // namespace verdet::formats
