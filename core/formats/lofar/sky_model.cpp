#include "core/formats/lofar/sky_model.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/input_file.h"

namespace verdet::formats {
namespace {

/// What DP3 assumes of a file with no format line.
constexpr auto default_sky_format = "Name,Type,Ra,Dec,I,Q,U,V,MajorAxis,MinorAxis,Orientation";

/// DP3 knows 34 fields. Each is filled for each line, so thousands would make a small file slow.
constexpr std::size_t most_sky_fields = 100;

struct SkyModelField {
    QString name;        // In lower case.
    QString fallback;    // For an empty cell.
    bool fixed = false;  // It has no cell, only the fallback.
    QChar separator = ' ';
};

/// 23:23:28.0 and 23h23m28 are hours; 58.48.42.0 and 58d48m42 are degrees; a bare number is radians.
std::optional<double> sky_model_angle_deg(const QString& text, bool is_declination) {
    static const QRegularExpression sexagesimal(
        R"(^([+-]?)(\d++)(?|([:hd])(\d*+)(?:[:m](\d*+\.?\d*+)s?)?|(\.)(\d*+)\.(\d*+\.?\d*+))$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const auto parts = sexagesimal.match(text); parts.hasMatch()) {
        const double units =
            parts.captured(2).toDouble() + parts.captured(4).toDouble() / 60 + parts.captured(5).toDouble() / 3600;
        const bool hours = parts.captured(3).toLower() == "h" || (parts.captured(3) == ":" && !is_declination);
        return (parts.captured(1) == "-" ? -1 : 1) * (hours ? 15 : 1) * units;
    }
    const bool in_degrees = text.endsWith("deg");
    bool is_number = false;
    const double value = text.chopped(in_degrees || text.endsWith("rad") ? 3 : 0).toDouble(&is_number);
    if (!is_number) return std::nullopt;
    return in_degrees ? value : value / rad_per_deg;
}

QString without_quotes(QStringView text) {
    const bool quoted = text.size() > 1 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
    return (quoted ? text.sliced(1, text.size() - 2) : text).toString();
}

/// Reads more than DP3 does, and notes where.
class SkyModelReader {
public:
    explicit SkyModelReader(const InputFile& file) : path_(file.path()) {
        check_bytes(file);
        static const QRegularExpression line_end("\r\n?|\n");
        const QStringList lines = QString::fromStdString(file.text()).split(line_end);
        read_format(lines);
        for (line_ = 1; line_ <= static_cast<std::size_t>(lines.size()); ++line_) {
            static const QRegularExpression no_data(R"(^(#|$|format\s*=))", QRegularExpression::CaseInsensitiveOption);
            const QString line = lines[line_ - 1].trimmed();
            if (!line.contains(no_data)) read_line(line);
        }
        for (SkyPatch& patch : model_.patches) {
            if (patch.sources.empty())
                patch.fault = {Text::tr("The patch %1 has no sources.").arg(excerpt(patch.name))};
        }
    }

    SkyModel take() { return std::move(model_); }

private:
    void fault(const QString& cause) {
        if (!model_.fault) model_.fault = {cause, line_};
    }

    void check_bytes(const InputFile& file) {
        const std::string name = path_.filename().string();
        if (!name.ends_with(".skymodel") && !name.ends_with(".txt"))
            fault(Text::tr("Its name does not end in .skymodel or .txt."));
        const std::string bytes = file.read_all();
        std::error_code ignored;
        const bool packed = std::filesystem::file_size(path_, ignored) != bytes.size();
        const bool old_line_ends = !bytes.contains('\n') && bytes.contains('\r');
        if (packed || old_line_ends || bytes.starts_with("\xEF\xBB\xBF") || bytes.contains('\0'))
            fault(Text::tr("It is not plain text with line feeds and no byte-order mark."));
    }

    /// From "FORMAT = Name, Type, ..." or "# (Name, Type, ...) = format".
    void read_format(const QStringList& lines) {
        static const QRegularExpression format(R"(^(?|(#?)\s*format\s*=(.*)|()#\s*\((.*)\)\s*=\s*format)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        QString found = default_sky_format;
        bool after_data = false;
        bool sound = true;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString line = lines[i].trimmed();
            if (const auto match = format.match(line); match.hasMatch()) {
                found = match.captured(2).trimmed();
                line_ = i + 1;
                sound = !after_data && match.captured(1).isEmpty();
                if (sound || after_data) break;
            }
            after_data = after_data || (!line.isEmpty() && !line.startsWith('#'));
            if (after_data && line_ > 0) break;
        }
        if (!sound) fault(Text::tr("The format line must come before the data, and start with FORMAT."));
        read_fields(found);
        if (!places_.contains("name") && !places_.contains("patch")) {
            throw FormatError(FormatError::Kind::malformed, path_, Text::tr("Its format line has no Patch column."),
                              Text::tr("Give a text sky model whose sources are grouped in patches."));
        }
    }

    void read_fields(const QString& format) {
        static const QRegularExpression field(
            R"((\w[\w:]*+|)\s*+(?:=\s*+(fixed)?('[^']*+'|"[^"]*+"|\[[^\]]*+\]|[^\s,]*+)\s*+)?(\W?)\s*+)",
            QRegularExpression::CaseInsensitiveOption);
        for (auto matches = field.globalMatch(format); matches.hasNext();) {
            const auto match = matches.next();
            if (match.capturedLength() == 0) break;
            check_limit(path_, fields_.size() + 1, most_sky_fields,
                        QT_TRANSLATE_NOOP("Text", "The format line has more than %1 fields."));
            const QString fallback = without_quotes(match.captured(3));
            if (!fallback.isEmpty() && fallback == match.captured(3))
                fault(Text::tr("The default of %1 is not in quotes.").arg(excerpt(match.captured(1).toStdString())));
            const QString name = match.captured(1).toLower();
            places_[name] = fields_.size();
            fields_.push_back({name, fallback, match.capturedLength(2) > 0, (match.captured(4) + ' ').front()});
        }
        const auto has = [this](const QString& axis) {
            return places_.contains(axis) || places_.contains(axis + 'h') || places_.contains(axis + 'd');
        };
        if (!has("ra") || !has("dec")) fault(Text::tr("The format line has no Ra or no Dec."));
    }

    /// A separator does not count within quotes or a list such as [-0.8, 0.1].
    qsizetype cell_length(QStringView rest, QChar separator) {
        qsizetype depth = 0;
        qsizetype length = 0;
        QChar quote;
        for (; length < rest.size(); ++length) {
            const QChar c = rest[length];
            if (!quote.isNull()) {
                if (c == quote) quote = {};
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '[' || c == ']') {
                depth += c == '[' ? 1 : -1;
            } else if (depth == 0 && c == separator) {
                break;
            } else if (depth == 0 && c == '\t' && separator == ' ') {
                if (!rest.sliced(length + 1).startsWith(' '))
                    fault(Text::tr("A tab stands where the format line has a space."));
                break;
            }
        }
        if (depth != 0 || !quote.isNull()) fault(Text::tr("A quote or a bracket is not closed."));
        return length;
    }

    void split(QStringView rest) {
        cells_.clear();
        for (const SkyModelField& field : fields_) {
            QStringView cell;
            if (!field.fixed) {
                const qsizetype length = cell_length(rest, field.separator);
                cell = rest.first(length).trimmed();
                rest = rest.sliced(std::min(length + 1, rest.size())).trimmed();
            }
            cells_ << (cell.isEmpty() ? field.fallback : without_quotes(cell));
        }
    }

    QString cell(const QString& name) const { return cells_.value(places_.value(name, -1)); }

    double number(const QString& name, double fallback) const {
        bool is_number = false;
        const double value = cell(name).toDouble(&is_number);
        return is_number && std::isfinite(value) ? value : fallback;
    }

    void bad_cell(const QString& name) {
        if (model_.fault) return;
        fault(Text::tr("\"%1\" is not a valid value of %2.")
                  .arg(excerpt(cell(name).toStdString()), excerpt(name.toStdString())));
    }

    void check_cells() {
        static const QSet<QString> texts{"",    "dummy",     "name",      "patch",     "reftype",  "ra",
                                         "dec", "ishapelet", "qshapelet", "ushapelet", "vshapelet"};
        static const QSet<QString> types{"point", "gaussian", "disk", "shapelet"};
        const auto is_number = [](QStringView text) {
            bool valid = false;
            const double value = text.toDouble(&valid);
            return (valid && std::isfinite(value)) || text.trimmed().isEmpty();
        };
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            const QString& name = fields_[i].name;
            const QString& text = cells_[i];
            if (text.isEmpty() || texts.contains(name)) continue;
            bool valid = false;
            if (name == u"type") {
                valid = types.contains(text.toLower());
            } else if (name == u"logarithmicsi" || name == u"orientationisabsolute") {
                valid = QStringView(u"tfyn01").contains(text.front().toLower());
            } else if (name == u"spectralindex") {
                const bool listed = text.startsWith('[') && text.endsWith(']');
                const QStringView terms = (listed ? QStringView(text).sliced(1, text.size() - 2) : text).trimmed();
                valid = std::ranges::all_of(terms.split(','), is_number);
                if (!terms.isEmpty() && number("referencefrequency", 0) <= 0)
                    fault(Text::tr("There is a SpectralIndex but no ReferenceFrequency."));
            } else {
                valid = is_number(text);
            }
            if (!valid) bad_cell(name);
        }
    }

    /// From the field Ra or Dec, or else from its parts, such as RaH, RaM and RaS.
    std::optional<double> angle_deg(const QString& axis, double limit_deg) {
        const bool is_declination = axis == u"dec";
        const QString text = cell(axis);
        if (text.isEmpty()) {
            const bool hours = places_.contains(axis + 'h');
            const QString whole = axis + (hours ? 'h' : 'd');
            if (cell(whole).isEmpty()) return std::nullopt;
            const double parts = number(axis + 'm', 0) / 60 + number(axis + 's', 0) / 3600;
            return (hours ? 15 : 1) * (number(whole, 0) + (number(whole, 0) < 0 ? -parts : parts));
        }
        if (is_declination && text.contains(':')) fault(Text::tr("A declination has colons, where it needs dots."));
        if (const auto angle = sky_model_angle_deg(text, is_declination); angle && std::abs(*angle) <= limit_deg)
            return angle;
        bad_cell(axis);
        return std::nullopt;
    }

    void read_line(const QString& line) {
        split(line);
        check_cells();
        const auto ra_deg = angle_deg("ra", 360);
        const auto dec_deg = angle_deg("dec", 90);
        std::optional<SkySource> source;
        if (ra_deg && dec_deg)
            source = {*ra_deg, *dec_deg, number("i", 1), number("referencefrequency", 0), number("majoraxis", 0)};

        const QString source_name = cell("name");
        const bool grouped = !cell("patch").isEmpty();
        const QString name = grouped ? cell("patch") : source_name;
        if (name.isEmpty()) return fault(Text::tr("The line names no source and no patch."));
        if (!patch_places_.contains(name)) {
            if (grouped && !source_name.isEmpty()) {
                fault(Text::tr("The patch %1 needs a line of its own, with no source name, before its sources.")
                          .arg(excerpt(name.toStdString())));
            }
            patch_places_[name] = model_.patches.size();
            model_.patches.push_back({name.toStdString()});
        }
        SkyPatch& patch = model_.patches[patch_places_[name]];
        if (source_name.isEmpty()) {
            patch.own_line = source;
            return;
        }
        if (source) patch.sources.push_back(*source);
        const QString type = cell("type").toLower();
        const QString frame = cell("reftype");
        if (!patch.fault && (type == u"disk" || type == u"shapelet" || (!frame.isEmpty() && frame != u"J2000")))
            patch.fault = {Text::tr("Only points and Gaussians in J2000 can be demixed."), line_};
    }

    std::filesystem::path path_;
    std::vector<SkyModelField> fields_;
    QHash<QString, qsizetype> places_;  // Of the fields.
    QHash<QString, std::size_t> patch_places_;
    std::size_t line_ = 0;
    QStringList cells_;  // Of that line.
    SkyModel model_;
};

}  // namespace

SkyModel read_sky_model(const std::filesystem::path& path) {
    SkyModel model = SkyModelReader(InputFile(path)).take();
    if (model.patches.empty()) {
        throw FormatError(FormatError::Kind::malformed, path, Text::tr("It names no patches."),
                          Text::tr("Give a text sky model whose sources are grouped in patches."));
    }
    return model;
}

}  // namespace verdet::formats
