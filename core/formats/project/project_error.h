#pragma once

#include <QString>

#include <stdexcept>

namespace verdet::formats {

/// Why a project could not be opened or changed. The message is translated, and names the file and the remedy.
class ProjectError : public std::runtime_error {
public:
    enum class Cause { missing, not_a_project, damaged, newer, in_use, read_only, disk_full, other };

    ProjectError(Cause cause, const QString& message) : std::runtime_error(message.toStdString()), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

}  // namespace verdet::formats
