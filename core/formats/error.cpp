#include "core/formats/error.h"

#include <QFile>
#include <algorithm>

namespace verdet::formats {
namespace {

QString located(const std::filesystem::path& path, FormatError::Place place, const QString& sentences) {
    const QString file = to_qstring(path);
    if (place.line > 0) return Text::tr("%1, line %2: %3").arg(file, QString::number(place.line), sentences);
    if (place.row > 0) return Text::tr("%1, row %2: %3").arg(file, QString::number(place.row), sentences);
    return Text::tr("%1: %2").arg(file, sentences);
}

}  // namespace

FormatError::FormatError(Kind kind, std::filesystem::path path, const QString& cause, const QString& remedy,
                         Place place, Preview preview)
    : std::runtime_error(located(path, place, remedy.isEmpty() ? cause : cause + u' ' + remedy).toStdString()),
      kind_(kind),
      path_(std::move(path)),
      place_(place),
      cause_(cause),
      preview_(std::move(preview)) {}

QString Note::message() const {
    if (files == 1) return located(path, {}, text);
    return Text::tr("%1 and %2 more: %3").arg(to_qstring(path), QString::number(files - 1), text);
}

QString to_qstring(const std::filesystem::path& path) { return QFile::decodeName(path.c_str()); }

std::filesystem::path to_path(const QString& path) { return QFile::encodeName(path).toStdString(); }

std::string valid_utf8(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; })) return std::string(bytes);
    return QString::fromUtf8(bytes.data(), bytes.size()).toStdString();
}

QString excerpt(std::string_view utf8) {
    constexpr std::size_t longest = 40;
    const std::string_view start = utf8.substr(0, longest);
    QString text = QString::fromUtf8(start.data(), start.size());
    std::ranges::replace_if(text, [](QChar c) { return !c.isPrint(); }, QChar(u'?'));
    return utf8.size() > longest ? text + u'…' : text;
}

}  // namespace verdet::formats
