#pragma once

#include "app/cli/command.h"
#include "core/formats/table_io.h"

namespace verdet::cli {

/// Where a command's table goes: a file, or CSV on standard output.
struct TableOutput {
    std::filesystem::path path;
    std::vector<std::string> kept_columns;  ///< All of them when empty.

    /// -o and --keep.
    void add_to(Command& command);

    /// Fails before the long work, if write() would fail after it. `table` need not have its cells yet.
    void check(const Table& table) const;
    void write(const Table& table, const formats::WriteOptions& options) const;

private:
    Table kept(const Table& table) const;
};

}  // namespace verdet::cli
