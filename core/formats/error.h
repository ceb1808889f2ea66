#pragma once

#include <QCoreApplication>
#include <QString>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace verdet::formats {

/// The first rows of a text file, from which a user can tell which column is which.
struct Preview {
    std::vector<std::string> heading;            ///< The comments and titles above the rows.
    std::vector<std::vector<std::string>> rows;  ///< All of one length.
};

/// Why a file could not be read or written. Causes and remedies are whole, translated sentences.
class FormatError : public std::runtime_error {
public:
    enum class Kind {
        unreadable,         ///< Missing, forbidden, or changed since it was opened.
        malformed,          ///< Damaged, or not what its format demands.
        not_spectra,        ///< Sound, but it holds no spectra.
        ambiguous_columns,  ///< ReadOptions::columns must say what the columns are; there is a preview.

        over_limit,
        newer_version,
        unwritable,
    };

    /// Counted from 1; 0 where it does not apply.
    struct Place {
        std::size_t line;
        std::size_t row;
    };

    FormatError(Kind kind, std::filesystem::path path, const QString& cause, const QString& remedy = {},
                Place place = {}, Preview preview = {});

    Kind kind() const { return kind_; }
    const std::filesystem::path& path() const { return path_; }
    Place place() const { return place_; }
    const QString& cause() const { return cause_; }
    const Preview& preview() const { return preview_; }

    /// The file, the line or row, the cause and the remedy. what() holds the same in UTF-8.
    QString message() const { return QString::fromUtf8(what()); }

private:
    Kind kind_;
    std::filesystem::path path_;
    Place place_;
    QString cause_;
    Preview preview_;
};

/// Something that was assumed or passed over in a file which is otherwise fine.
struct Note {
    std::filesystem::path path;  ///< The first file that it applies to.
    QString text;
    std::size_t files = 1;

    QString message() const;
};

/// Text::tr("...") translates. As for Text, the context has no namespace, which lupdate would lose.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString to_qstring(const std::filesystem::path& path);
std::filesystem::path to_path(const QString& path);

/// Replaces bytes that are not UTF-8, so that names are safe in JSON and XML.
std::string valid_utf8(std::string_view bytes);

/// A piece of a file, made short and printable for a message.
QString excerpt(std::string_view utf8);

}  // namespace verdet::formats
