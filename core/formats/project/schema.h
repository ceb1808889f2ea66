#pragma once

#include "core/formats/project/database.h"
#include "core/formats/project/project_file.h"

/// The tables of a project, and how values map to their rows. Writers run inside the caller's transaction.
namespace verdet::formats::schema {

void create(Database& database);
/// Brings an earlier format up to date. Reading needs no upgrade, but writing does.
void upgrade(Database& database);

/// Throws unless the database is a sound project that this version understands.
void verify(const Database& database, const QString& path);

ProjectContents read(const Database& database, const QString& path);

void write_inputs(Database& database, const QString& path, const std::vector<ProjectInput>& inputs);
void write_settings(Database& database, const std::map<std::string, QByteArray>& changed);
void write_subsets(Database& database, const std::vector<Subset>& subsets);
void remove_colleague(Database& database, const std::string& colleague);

/// Returns the records' ids. The owner's records have no colleague.
std::vector<std::int64_t> write_records(Database& database, const std::string& colleague,
                                        std::span<const Record> records);

}  // namespace verdet::formats::schema
