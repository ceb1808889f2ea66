#pragma once

#include "app/gui/document/project.h"

namespace verdet::gui {

/// Joins the project's catalogue to the sources: its columns, its components as markers, and its complex share.
class CatalogueLink : public QObject {
    Q_OBJECT
public:
    explicit CatalogueLink(Project& project);

    /// It becomes the project's once it has been read.
    void join(const std::filesystem::path& path, const formats::JoinOptions& options);

private:
    struct Joined;

    void ask();
    void start(const std::filesystem::path& path, const formats::JoinOptions& options, bool chosen);
    void show(const std::shared_ptr<const Joined>& joined);

    Project& project_;
    Job job_;
};

}  // namespace verdet::gui
