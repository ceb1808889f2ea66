#pragma once

#include "app/cli/command.h"
#include "core/project/views.h"

namespace verdet::cli {

/// Which of a table's rows a command writes.
struct RowChoice {
    std::string filter;
    std::string subset;
    std::vector<View> views = result_views();
    Vocabulary vocabulary = result_vocabulary();

    /// --filter and --subset.
    void add_to(Command& command, const QString& subset_help);

    bool narrows() const { return !filter.empty() || !subset.empty(); }

    /// Throws UsageError before the long work, if rows() would after it. `table` need not have its cells yet.
    void check(const Table& table) const;
    std::vector<std::uint32_t> rows(const Table& table, std::vector<std::uint32_t> ranked) const;

private:
    View view() const;
    Filter compiled(const QString& text, const Table& table) const;
};

}  // namespace verdet::cli
