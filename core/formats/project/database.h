#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace verdet::formats {

/// Owns an SQLite connection, and turns its failures into ProjectErrors.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// Values are always bound, so users' text never becomes SQL.
    class Statement {
    public:
        Statement(const Database& database, const char* sql);

        /// Starts the statement afresh with these parameters.
        template <typename... Values>
        Statement& with(const Values&... values) {
            reset();
            [[maybe_unused]] int index = 0;
            (bind(++index, values), ...);
            return *this;
        }

        /// Runs up to the next row; false at the end.
        bool step();

        std::int64_t integer(int column) const;
        double real(int column) const;  ///< NaN for NULL.
        std::string text(int column) const;
        QByteArray bytes(int column) const;

    private:
        void reset();
        void bind(int index, std::int64_t value);
        void bind(int index, double value);
        void bind(int index, std::string_view value);
        void bind(int index, const QByteArray& value);

        const Database& database_;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    };

    /// Opens an existing file, for reading only where it cannot be written.
    explicit Database(const QString& path);

    /// A database in memory, which messages call `name`.
    Database(QString name, const QByteArray& image);

    void execute(const char* sql);
    Statement prepare(const char* sql) const { return {*this, sql}; }
    std::int64_t integer(const char* sql) const;
    std::int64_t last_id() const;
    bool writable() const;

    /// Commits all that `work` does, or none of it.
    void transact(const std::function<void()>& work);

    /// The bytes of a file that holds this database.
    QByteArray image() const;

    [[noreturn]] void report_damage() const;

private:
    void connect(const QByteArray& location);
    void check(int status) const;

    QString name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace verdet::formats
