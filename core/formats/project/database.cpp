#include "core/formats/project/database.h"

#include <sqlite3.h>

#include <QFile>

#include <cstring>

#include "core/common/constants.h"
#include "core/formats/project/project_error.h"

namespace verdet::formats {

Database::Statement::Statement(const Database& database, const char* sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    const int status = sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr);
    handle_.reset(handle);
    if (status == SQLITE_ERROR) database.report_damage();  // A table or a column is missing.
    database.check(status);
}

bool Database::Statement::step() {
    const int status = sqlite3_step(handle_.get());
    if (status == SQLITE_ROW) return true;
    if (status != SQLITE_DONE) database_.check(status);
    return false;
}

std::int64_t Database::Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

double Database::Statement::real(int column) const {
    if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return undefined;
    return sqlite3_column_double(handle_.get(), column);
}

std::string Database::Statement::text(int column) const { return bytes(column).toStdString(); }

QByteArray Database::Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, sqlite3_column_bytes(handle_.get(), column)};
}

void Database::Statement::reset() { sqlite3_reset(handle_.get()); }

void Database::Statement::bind(int index, std::int64_t value) {
    database_.check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Database::Statement::bind(int index, double value) {
    database_.check(sqlite3_bind_double(handle_.get(), index, value));
}

void Database::Statement::bind(int index, std::string_view value) {
    // A null pointer would bind NULL.
    const char* data = value.empty() ? "" : value.data();
    database_.check(sqlite3_bind_text64(handle_.get(), index, data, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Database::Statement::bind(int index, const QByteArray& value) {
    database_.check(sqlite3_bind_blob64(handle_.get(), index, value.constData(), value.size(), SQLITE_TRANSIENT));
}

Database::Database(const QString& path) : name_(path), handle_(nullptr, sqlite3_close) {
    connect(QFile::encodeName(path));
}

Database::Database(QString name, const QByteArray& image) : name_(std::move(name)), handle_(nullptr, sqlite3_close) {
    connect(":memory:");
    if (image.isEmpty()) return;
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
    if (!copy) throw std::bad_alloc();
    std::memcpy(copy, image.constData(), image.size());
    check(sqlite3_deserialize(handle_.get(), "main", copy, image.size(), image.size(),
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

void Database::connect(const QByteArray& location) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(location.constData(), &handle, SQLITE_OPEN_READWRITE, nullptr);
    handle_.reset(handle);
    check(status);
    // Projects are passed between people, and nothing in one may run.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(handle, feature, 0, nullptr);
    }
    sqlite3_busy_timeout(handle, 2000);  // Readers and the one writer wait out each other's transactions.
}

void Database::execute(const char* sql) { check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr)); }

std::int64_t Database::integer(const char* sql) const {
    Statement statement = prepare(sql);
    return statement.step() ? statement.integer(0) : 0;
}

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(handle_.get()); }

bool Database::writable() const { return sqlite3_db_readonly(handle_.get(), "main") == 0; }

void Database::transact(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        // After some failures SQLite has rolled back already, so this may fail harmlessly.
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

QByteArray Database::image() const {
    // An unfinished read keeps another process from committing between two pages.
    Statement reading = prepare("SELECT name FROM sqlite_schema");
    reading.step();
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> data(sqlite3_serialize(handle_.get(), "main", &size, 0),
                                                               sqlite3_free);
    if (!data) report_damage();
    return {reinterpret_cast<const char*>(data.get()), static_cast<qsizetype>(size)};
}

void Database::report_damage() const {
    throw ProjectError(ProjectError::Cause::damaged,
                       tr("The project %1 is damaged or incomplete. Restore it from a backup, or copy it again from "
                          "where it came.")
                           .arg(name_));
}

void Database::check(int status) const {
    using enum ProjectError::Cause;
    if (status == SQLITE_OK) return;
    // A quota that is used up shows only as a failed write.
    if (status == SQLITE_FULL || sqlite3_extended_errcode(handle_.get()) == SQLITE_IOERR_WRITE) {
        throw ProjectError(disk_full,
                           tr("The disk that holds %1 is full or failing, so the change was not made. Earlier work is "
                              "safe. Free some space, or save the project on another disk.")
                               .arg(name_));
    }
    switch (status) {
    case SQLITE_CORRUPT: report_damage();
    case SQLITE_NOTADB:
        throw ProjectError(not_a_project, tr("%1 is not a Verdet project, or its start is damaged.").arg(name_));
    case SQLITE_BUSY:
        throw ProjectError(in_use, tr("Another program has locked %1. Close that program and try again.").arg(name_));
    case SQLITE_READONLY:
        throw ProjectError(read_only, tr("%1 is read-only or has been moved, so the change was not made. Save the "
                                         "project in another folder.")
                                          .arg(name_));
    default:
        throw ProjectError(other, tr("The project %1 cannot be used: %2. Check its disk and its permissions.")
                                      .arg(name_, QString::fromUtf8(sqlite3_errmsg(handle_.get()))));
    }
}

}  // namespace verdet::formats
