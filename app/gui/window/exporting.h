#pragma once

#include "app/gui/vet/filtering.h"

namespace verdet::gui {

/// Writes any choice of sources as a table, or as a PDF with a page for each.
class Exporting : public QObject {
    Q_OBJECT
public:
    Exporting(Project& project, Filtering& filtering);

private:
    void ask(bool sheets);
    void write_table(const std::filesystem::path& path, const Sources& sources);
    void write_sheets(const std::filesystem::path& path, const Sources& sources);
    void report(const std::filesystem::path& path, std::size_t sources, const QString& caveat = {});

    Project& project_;
    Session& session_;
    Filtering& filtering_;
    Job rows_job_, table_job_, sheets_job_;
};

}  // namespace verdet::gui
