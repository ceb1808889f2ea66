#pragma once

#include "app/gui/document/shell.h"

namespace verdet::gui {

/// Writes any choice of sources as a table, or as a PDF with a page for each.
class Exporting : public QObject {
    Q_OBJECT
public:
    explicit Exporting(Shell& shell);

private:
    void ask(bool sheets);
    void write_table(const std::filesystem::path& path, Sources sources, bool components);
    void write_sheets(const std::filesystem::path& path, const Sources& sources);
    void report(const std::filesystem::path& path, std::size_t sources, const QString& caveat = {});

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    Job rows_job_, write_job_;
};

}  // namespace verdet::gui
