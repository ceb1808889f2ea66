#pragma once

#include "app/cli/command.h"
#include "core/analysis/open_survey.h"

namespace verdet::cli {

/// Which rows and columns a command writes, and where: to a file, or as CSV on standard output.
struct TableOutput {
    std::filesystem::path path;
    std::vector<std::string> kept_columns;  ///< All of them when empty.
    std::string filter, subset;
    bool components = false;  ///< A row for each component of a project's fits, not for each source.

    /// -o, --keep, --filter and --subset.
    void add_to(Command& command, const QString& subset_help = {});
    /// The last two alone.
    void add_row_options(Command& command, const QString& subset_help = {});

    /// Classifies a survey and writes its table. Any mistake in the options is found before the long work.
    Exit classify_and_write(OpenSurvey open) const;
    void write(const Table& sources, const formats::Provenance& provenance,
               const OpenSurvey& open = OpenSurvey()) const;
    /// Throws UsageError for a filter or a subset that the table cannot serve.
    RowChoice choice(const Table& table, const OpenSurvey& open) const;

private:
    Table kept(const Table& table) const;
};

}  // namespace verdet::cli
