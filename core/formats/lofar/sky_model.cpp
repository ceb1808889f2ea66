#include "core/formats/lofar/sky_model.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

#include "core/common/constants.h"
#include "core/formats/error.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

/// The fields of a line. They part at commas or spaces, except within quotes and lists such as [-0.8, 0.1].
QStringList sky_model_fields(const QString& line, bool by_commas) {
    QStringList fields{QString()};
    int depth = 0;
    QChar quote;
    for (const QChar c : line) {
        if (c == '"' || c == '\'') {
            if (quote.isNull() || quote == c) {
                quote = quote.isNull() ? c : QChar();
                continue;
            }
        }
        if (quote.isNull()) depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        const bool parts = quote.isNull() && depth == 0 && (by_commas ? c == ',' : c.isSpace());
        if (!parts) {
            fields.back() += c;
        } else if (by_commas || !fields.back().isEmpty()) {
            fields.emplace_back();
        }
    }
    for (QString& field : fields) field = field.trimmed();
    return fields;
}

/// 23:23:28.0 and 23h23m28 are hours; 58.48.42.0 and 58d48m42 are degrees; a bare number is radians.
std::optional<double> sky_model_angle_deg(const QString& text) {
    static const QRegularExpression sexagesimal(R"(^([+-]?)(\d+)([:h.d])(\d+)[:m.](\d+\.?\d*)s?$)");
    static const QRegularExpression decimal(R"(^(.+?)\s*(deg|rad|)$)");
    if (const auto parts = sexagesimal.match(text); parts.hasMatch()) {
        const double units =
            parts.captured(2).toDouble() + parts.captured(4).toDouble() / 60 + parts.captured(5).toDouble() / 3600;
        const bool hours = parts.captured(3) == ":" || parts.captured(3) == "h";
        return (parts.captured(1) == "-" ? -1 : 1) * (hours ? 15 : 1) * units;
    }
    const auto parts = decimal.match(text);
    const std::optional<double> value = parse_number(parts.captured(1).toStdString());
    if (!value || parts.captured(2) == "deg") return value;
    return *value / rad_per_deg;
}

struct SkyModelLayout {
    bool by_commas = true;
    qsizetype patch = -1;
    qsizetype ra = -1;
    qsizetype dec = -1;
};

/// From "FORMAT = Name, Type, ..." or "# (Name, Type, ...) = format".
std::optional<SkyModelLayout> sky_model_layout(const QString& line) {
    static const QRegularExpression format(R"(^#?\s*(?|format\s*=\s*(.*)|\((.*)\)\s*=\s*format)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = format.match(line);
    if (!match.hasMatch()) return std::nullopt;
    const bool by_commas = sky_model_fields(match.captured(1), true).size() > 1;
    QStringList names = sky_model_fields(match.captured(1).toLower(), by_commas);
    for (QString& name : names) name = name.section('=', 0, 0).trimmed();
    return SkyModelLayout{by_commas, names.indexOf("patch"), names.indexOf("ra"), names.indexOf("dec")};
}

}  // namespace

std::vector<SkyPatch> read_sky_patches(const std::filesystem::path& path) {
    static const QRegularExpression line_end("\r\n?|\n");
    const QStringList lines = QString::fromStdString(read_text(path)).split(line_end);
    std::optional<SkyModelLayout> layout;
    for (auto line = lines.begin(); line != lines.end() && !layout; ++line)
        layout = sky_model_layout(line->simplified());
    if (!layout || layout->patch < 0) {
        throw FormatError(FormatError::Kind::malformed, path,
                          layout ? Text::tr("Its format line has no Patch column.")
                                 : Text::tr("It has no line such as \"FORMAT = Name, Type, Patch, Ra, Dec\"."),
                          Text::tr("Give a text sky model whose sources are grouped in patches."));
    }

    std::vector<SkyPatch> patches;
    std::unordered_map<std::string, std::size_t> places;
    for (const QString& whole_line : lines) {
        const QString line = whole_line.simplified();
        if (line.startsWith('#') || sky_model_layout(line)) continue;
        const QStringList fields = sky_model_fields(line, layout->by_commas);
        const std::string name = fields.value(layout->patch).toStdString();
        if (name.empty()) continue;
        const auto [place, is_new] = places.try_emplace(name, patches.size());
        if (is_new) patches.push_back({name});
        SkyPatch& patch = patches[place->second];
        if (patch.ra_deg && patch.dec_deg) continue;
        patch.ra_deg = sky_model_angle_deg(fields.value(layout->ra));
        patch.dec_deg = sky_model_angle_deg(fields.value(layout->dec));
    }
    if (patches.empty()) {
        throw FormatError(FormatError::Kind::malformed, path, Text::tr("It names no patches."),
                          Text::tr("Give a text sky model whose sources are grouped in patches."));
    }
    return patches;
}

}  // namespace verdet::formats
