#pragma once

#include <QCoreApplication>

#include <map>
#include <memory>
#include <span>

#include "core/formats/output_file.h"
#include "core/formats/project/fingerprint.h"
#include "core/formats/project/records.h"

class QLockFile;

namespace verdet::formats {

class Database;

inline constexpr int project_format_version = 3;
inline constexpr QLatin1StringView project_suffix("verdet");

/// Far above a real project, which takes about 100 bytes for each label.
inline constexpr qint64 max_project_bytes = 1'000'000'000;

bool is_project_path(const QString& path);

/// Whether a file is a project, or the lock or the journal of one.
bool belongs_to_project(const QString& path);

struct ProjectInput {
    enum class Role { spectra, positions, catalogue, frequencies };

    Role role = Role::spectra;
    QString path;        ///< Of a file or a folder; absolute.
    QByteArray options;  ///< How it is read, in terms that hold wherever it lies.
    Fingerprint fingerprint;

    bool operator==(const ProjectInput&) const = default;
};

/// Everything that a project holds.
struct ProjectContents {
    std::vector<ProjectInput> inputs;
    std::map<std::string, QByteArray> settings;
    std::vector<Record> records;
    std::vector<Opinions> opinions;
    std::vector<Subset> subsets;
};

/// Reads a project without changing or claiming it, even while a window has it open. An input is looked for first
/// where it lay relative to the project, so a folder that holds both can be moved or copied.
ProjectContents read_project(const QString& path);

/// A project that this process alone may change. Each call that changes it is on the disk when it returns, or throws a
/// ProjectError and changes nothing.
class ProjectFile {
    Q_DECLARE_TR_FUNCTIONS(ProjectFile)

public:
    /// An empty project in memory. It gets a file from save_as().
    static std::unique_ptr<ProjectFile> in_memory();

    /// A project in memory that holds what the file does.
    static std::unique_ptr<ProjectFile> copy_of(const QString& path);

    /// Throws with the cause `in_use` or `read_only` for a project that can be read and copied, but not changed.
    explicit ProjectFile(const QString& path);
    ~ProjectFile();

    /// Empty in memory.
    const QString& path() const { return path_; }
    ProjectContents contents() const;

    /// Writes a copy in place of any file at the chosen path, atomically, and carries on in the copy.
    void save_as(const QString& chosen);

    void set_inputs(const std::vector<ProjectInput>& inputs);
    void set_settings(const std::map<std::string, QByteArray>& changed);
    void set_subsets(const std::vector<Subset>& subsets);

    /// Adds or replaces records, and gives the new ones their ids.
    void store(std::span<Record> records);

    /// Replaces all of one colleague's records.
    void set_opinions(const Opinions& opinions);

private:
    ProjectFile() = default;
    static std::unique_ptr<QLockFile> claim(const QString& path);

    QString path_;
    Protection protection_;
    std::unique_ptr<QLockFile> lock_;
    std::unique_ptr<Database> database_;
};

}  // namespace verdet::formats
