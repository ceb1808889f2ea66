#include "core/formats/project/project_file.h"

#include <QFileInfo>
#include <QLockFile>

#include <algorithm>
#include <array>

#include "core/formats/error.h"
#include "core/formats/project/project_error.h"
#include "core/formats/project/schema.h"

namespace verdet::formats {
namespace {

using Cause = ProjectError::Cause;

/// One spelling for each file, so that a link cannot get round its lock.
QString resolved(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

std::unique_ptr<Database> open_verified(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw ProjectError(Cause::missing, ProjectFile::tr("There is no project file at %1.").arg(path));
    }
    if (file.size() > max_project_bytes) {
        throw ProjectError(Cause::not_a_project, ProjectFile::tr("%1 is larger than the %2 MB that a project may have.")
                                                     .arg(path, QString::number(max_project_bytes / 1'000'000)));
    }
    auto database = std::make_unique<Database>(path);
    schema::verify(*database, path);
    return database;
}

}  // namespace

bool is_project_path(const QString& path) {
    const QFileInfo file(path);
    return !file.isDir() && file.suffix().compare(project_suffix, Qt::CaseInsensitive) == 0;
}

bool belongs_to_project(const QString& path) {
    return std::ranges::any_of(std::array{"", ".lock", "-journal"}, [&](const char* ending) {
        return path.endsWith('.' + QString(project_suffix) + ending, Qt::CaseInsensitive);
    });
}

ProjectContents read_project(const QString& path) {
    const QString file = resolved(path);
    return schema::read(*open_verified(file), file);
}

std::unique_ptr<ProjectFile> ProjectFile::copy_of(const QString& path) {
    const QString file = resolved(path);
    const auto original = open_verified(file);
    std::unique_ptr<ProjectFile> project(new ProjectFile);
    project->database_ = std::make_unique<Database>(file, original->image());
    schema::upgrade(*project->database_);
    project->set_inputs(schema::read(*original, file).inputs);
    return project;
}

std::unique_ptr<ProjectFile> ProjectFile::in_memory() {
    std::unique_ptr<ProjectFile> project(new ProjectFile);
    project->database_ = std::make_unique<Database>(QString(), QByteArray());
    schema::create(*project->database_);
    return project;
}

ProjectFile::ProjectFile(const QString& path)
    : path_(resolved(path)), protection_(to_path(path_)), database_(open_verified(path_)) {
    if (!database_->writable()) throw ProjectError(Cause::read_only, tr("%1 is read-only.").arg(path_));
    lock_ = claim(path_);
    schema::upgrade(*database_);
}

ProjectFile::~ProjectFile() = default;

std::unique_ptr<QLockFile> ProjectFile::claim(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);  // Only the death of its process frees a lock.
    if (lock->tryLock(0)) return lock;
    if (lock->error() == QLockFile::LockFailedError) {
        throw ProjectError(Cause::in_use, tr("%1 is open in another window.").arg(path));
    }
    throw ProjectError(
        Cause::read_only,
        tr("Nothing can be written beside %1: its folder is read-only or missing, or its disk is full.").arg(path));
}

ProjectContents ProjectFile::contents() const { return schema::read(*database_, path_); }

void ProjectFile::save_as(const QString& chosen) {
    const QString path = resolved(chosen);
    // A project whose file was deleted is still readable here, and can be written back.
    if (path == path_ && QFileInfo::exists(path_)) return;
    std::unique_ptr<QLockFile> lock = path == path_ ? nullptr : claim(path);
    Database draft(path, database_->image());
    schema::write_inputs(draft, path, contents().inputs);
    try {
        write_file(to_path(path), draft.image().toStdString(), OutputKind::project);
    } catch (const FormatError& error) {
        throw ProjectError(Cause::other, error.message());
    }
    // The journal of a crashed project that was here would be played into the new one.
    QFile::remove(path + "-journal");
    database_ = std::make_unique<Database>(path);
    path_ = path;
    protection_ = Protection(to_path(path));
    if (lock) lock_ = std::move(lock);
}

void ProjectFile::set_inputs(const std::vector<ProjectInput>& inputs) {
    database_->transact([&] { schema::write_inputs(*database_, path_, inputs); });
}

void ProjectFile::set_settings(const std::map<std::string, QByteArray>& changed) {
    database_->transact([&] { schema::write_settings(*database_, changed); });
}

void ProjectFile::set_subsets(const std::vector<Subset>& subsets) {
    database_->transact([&] { schema::write_subsets(*database_, subsets); });
}

void ProjectFile::store(std::span<Record> records) {
    std::vector<std::int64_t> ids;
    database_->transact([&] { ids = schema::write_records(*database_, {}, records); });
    for (std::size_t index = 0; index < ids.size(); ++index) records[index].id = ids[index];
}

void ProjectFile::set_opinions(const Opinions& opinions) {
    if (opinions.colleague.empty()) throw std::invalid_argument("a colleague needs a name");
    database_->transact([&] {
        schema::remove_colleague(*database_, opinions.colleague);
        schema::write_records(*database_, opinions.colleague, opinions.records);
    });
}

}  // namespace verdet::formats
