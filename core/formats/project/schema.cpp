#include "core/formats/project/schema.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>

#include "core/formats/project/kept_fit.h"
#include "core/formats/project/project_error.h"

namespace verdet::formats::schema {
namespace {

constexpr std::int64_t application_id = 0x56524454;  // "VRDT"

constexpr std::array<std::string_view, 4> role_names{"spectra", "positions", "catalogue", "frequencies"};

// Format 1, which upgrade() takes from there.
constexpr const char* tables = R"(
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY, role TEXT NOT NULL, path TEXT NOT NULL, relative_path TEXT NOT NULL,
    options BLOB NOT NULL, content BLOB NOT NULL, modified BLOB NOT NULL);
CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE subsets (id INTEGER PRIMARY KEY, name TEXT NOT NULL, filter TEXT NOT NULL);
CREATE TABLE records (
    id INTEGER PRIMARY KEY, colleague TEXT NOT NULL,
    name TEXT NOT NULL, digest INTEGER NOT NULL, ra_deg REAL, dec_deg REAL,
    row INTEGER NOT NULL, unique_name INTEGER NOT NULL,
    label TEXT NOT NULL, note TEXT NOT NULL, mask TEXT NOT NULL, tags TEXT NOT NULL,
    changed_utc TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
)";

/// Formats 2, 3 and so on each added one of these text columns to `records`.
constexpr std::array<std::string_view, project_format_version - 1> added_columns{"fit", "kind"};

std::size_t added_columns_in(const Database& database) {
    return static_cast<std::size_t>(database.integer("PRAGMA user_version") - 1);
}

template <typename Value>
std::string json_list(const std::vector<Value>& values) {
    return nlohmann::json(values).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <typename Value>
std::vector<Value> parsed_list(const Database& database, const std::string& text) {
    if (text == "[]") return {};
    try {
        return nlohmann::json::parse(text).get<std::vector<Value>>();
    } catch (const nlohmann::json::exception&) {
        database.report_damage();
    }
}

void read_records(const Database& database, ProjectContents& contents) {
    std::string query =
        "SELECT id, colleague, name, digest, ra_deg, dec_deg, row, unique_name, label, note, mask, tags";
    const std::size_t present = added_columns_in(database);
    for (std::size_t k = 0; k < added_columns.size(); ++k)
        query.append(", ").append(k < present ? added_columns[k] : "''");
    auto rows = database.prepare((query + " FROM records ORDER BY id").c_str());
    while (rows.step()) {
        const std::optional<Label> label = label_named(rows.text(8));
        if (!label) database.report_damage();
        Record record{rows.integer(0),
                      {rows.text(2), static_cast<std::uint64_t>(rows.integer(3)), rows.real(4), rows.real(5),
                       static_cast<std::uint64_t>(rows.integer(6)), rows.integer(7) != 0},
                      {*label, rows.text(9), parsed_list<std::uint32_t>(database, rows.text(10)),
                       parsed_list<std::string>(database, rows.text(11))}};
        if (const std::string fit = rows.text(12); !fit.empty()) {
            record.annotation.fit = kept_fit_from(fit);
            if (!record.annotation.fit) database.report_damage();
        }
        record.annotation.kind = rows.text(13);
        const std::string colleague = rows.text(1);
        if (colleague.empty()) {
            contents.records.push_back(std::move(record));
            continue;
        }
        auto& all = contents.opinions;
        auto theirs = std::ranges::find(all, colleague, &Opinions::colleague);
        if (theirs == all.end()) theirs = all.insert(theirs, Opinions{colleague, {}});
        theirs->records.push_back(std::move(record));
    }
}

}  // namespace

void create(Database& database) {
    database.execute(tables);
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = 1", application_id).c_str());
    upgrade(database);
}

void upgrade(Database& database) {
    if (database.integer("PRAGMA user_version") == project_format_version) return;
    database.transact([&] {
        for (const std::string_view column : std::span(added_columns).subspan(added_columns_in(database)))
            database.execute(fmt::format("ALTER TABLE records ADD COLUMN {} TEXT NOT NULL DEFAULT ''", column).c_str());
        database.execute(fmt::format("PRAGMA user_version = {}", project_format_version).c_str());
    });
}

void verify(const Database& database, const QString& path) {
    if (database.integer("PRAGMA application_id") != application_id) {
        throw ProjectError(ProjectError::Cause::not_a_project,
                           QCoreApplication::translate("ProjectFile", "%1 is not a Verdet project.").arg(path));
    }
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version > project_format_version) {
        throw ProjectError(ProjectError::Cause::newer,
                           QCoreApplication::translate("ProjectFile",
                                                       "%1 has project format %2, and this Verdet reads up to format "
                                                       "%3. Open it with a newer Verdet.")
                               .arg(path, QString::number(version), QString::number(project_format_version)));
    }
    auto check = database.prepare("PRAGMA quick_check(1)");
    if (version < 1 || !check.step() || check.text(0) != "ok") database.report_damage();
    // SQLite pads a last page that was cut short with zeros.
    if (QFileInfo(path).size() % database.integer("PRAGMA page_size") != 0) database.report_damage();
}

ProjectContents read(const Database& database, const QString& path) {
    ProjectContents contents;
    const QDir folder = QFileInfo(path).absoluteDir();
    // This stays unfinished until the others are read, so they all see one state of the file.
    auto snapshot = database.prepare("SELECT name FROM sqlite_schema");
    snapshot.step();

    auto inputs =
        database.prepare("SELECT path, relative_path, content, modified, role, options FROM inputs ORDER BY id");
    while (inputs.step()) {
        const QString relative = QString::fromStdString(inputs.text(1));
        const QString beside = QDir::cleanPath(folder.absoluteFilePath(relative));
        const bool found = !relative.isEmpty() && QFileInfo::exists(beside);
        const auto* role = std::ranges::find(role_names, inputs.text(4));
        if (role == role_names.end()) database.report_damage();
        contents.inputs.push_back({static_cast<ProjectInput::Role>(role - role_names.begin()),
                                   found ? beside : QString::fromStdString(inputs.text(0)),
                                   inputs.bytes(5),
                                   {inputs.bytes(2), inputs.bytes(3)}});
    }
    auto settings = database.prepare("SELECT key, value FROM settings");
    while (settings.step()) contents.settings[settings.text(0)] = settings.bytes(1);
    auto subsets = database.prepare("SELECT name, filter FROM subsets ORDER BY id");
    while (subsets.step()) contents.subsets.push_back({subsets.text(0), subsets.text(1)});
    read_records(database, contents);
    return contents;
}

void write_inputs(Database& database, const QString& path, const std::vector<ProjectInput>& inputs) {
    database.execute("DELETE FROM inputs");
    const QDir folder = QFileInfo(path).absoluteDir();
    auto insert = database.prepare(
        "INSERT INTO inputs (path, relative_path, content, modified, role, options) VALUES (?, ?, ?, ?, ?, ?)");
    for (const ProjectInput& input : inputs) {
        const QString relative = path.isEmpty() ? QString() : folder.relativeFilePath(input.path);
        insert
            .with(std::string_view(input.path.toStdString()), std::string_view(relative.toStdString()),
                  input.fingerprint.content, input.fingerprint.modified,
                  role_names.at(static_cast<std::size_t>(input.role)), input.options)
            .step();
    }
}

void write_settings(Database& database, const std::map<std::string, QByteArray>& changed) {
    auto replace = database.prepare("REPLACE INTO settings VALUES (?, ?)");
    for (const auto& [key, value] : changed) replace.with(std::string_view(key), value).step();
}

void write_subsets(Database& database, const std::vector<Subset>& subsets) {
    database.execute("DELETE FROM subsets");
    auto insert = database.prepare("INSERT INTO subsets (name, filter) VALUES (?, ?)");
    for (const Subset& subset : subsets) {
        insert.with(std::string_view(subset.name), std::string_view(subset.filter)).step();
    }
}

void remove_colleague(Database& database, const std::string& colleague) {
    database.prepare("DELETE FROM records WHERE colleague = ?").with(std::string_view(colleague)).step();
}

std::vector<std::int64_t> write_records(Database& database, const std::string& colleague,
                                        std::span<const Record> records) {
    using Text = std::string_view;
    auto replace = database.prepare(
        "REPLACE INTO records (id, colleague, name, digest, ra_deg, dec_deg, row, unique_name, label, note, mask, "
        "tags, fit, kind) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    std::vector<std::int64_t> ids;
    for (const auto& [id, source, annotation] : records) {
        // A colleague's ids belong to another file.
        replace
            .with(colleague.empty() ? id : 0, Text(colleague), Text(source.name),
                  static_cast<std::int64_t>(source.digest), source.ra_deg, source.dec_deg,
                  static_cast<std::int64_t>(source.row), static_cast<std::int64_t>(source.unique_name),
                  name_of(annotation.label), Text(annotation.note), Text(json_list(annotation.mask)),
                  Text(json_list(annotation.tags)), Text(annotation.fit ? to_text(*annotation.fit) : ""),
                  Text(annotation.kind))
            .step();
        ids.push_back(database.last_id());
    }
    return ids;
}

}  // namespace verdet::formats::schema
