#include "core/formats/votable/field.h"

#include <QStringDecoder>
#include <QtEndian>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

double truth_value(std::string_view text) {
    if (text.find_first_of("Tt1") == 0) return 1;
    return text.find_first_of("Ff0") == 0 ? 0 : undefined;
}

}  // namespace

VoField::VoField(const QXmlStreamAttributes& attributes, const InputFile& file, std::size_t line) {
    const auto attribute = [&](const char* name) { return attributes.value(QLatin1String(name)).toString(); };
    column_.name = attribute(attribute("name").isEmpty() ? "ID" : "name").toStdString();
    column_.unit = attribute("unit").toStdString();

    struct Datatype {
        const char* name;
        Kind kind;
        std::size_t bytes;
        Column::Type type;
        Encoding::Type encoding;
    };
    using enum Encoding::Type;
    using Type = Column::Type;
    constexpr std::array<Datatype, 12> datatypes = {{{"boolean", Kind::boolean, 1, Type::integer},
                                                     {"bit", Kind::bits, 1, Type::integer},
                                                     {"unsignedByte", Kind::number, 1, Type::integer, uint8},
                                                     {"short", Kind::number, 2, Type::integer, int16},
                                                     {"int", Kind::number, 4, Type::integer, int32},
                                                     {"long", Kind::number, 8, Type::integer, int64},
                                                     {"float", Kind::number, 4, Type::real32, real32},
                                                     {"double", Kind::number, 8, Type::real64, real64},
                                                     {"char", Kind::ascii, 1, Type::text},
                                                     {"unicodeChar", Kind::unicode, 2, Type::text},
                                                     {"floatComplex", Kind::complex, 8},
                                                     {"doubleComplex", Kind::complex, 16}}};
    const auto* datatype = std::ranges::find(datatypes, attribute("datatype"),
                                             [](const Datatype& known) { return QString::fromLatin1(known.name); });
    const auto fail = [&] {
        file.fail_damaged(Text::tr("The field %1 has an unknown datatype or arraysize.").arg(excerpt(column_.name)),
                          {.line = line});
    };
    if (datatype == datatypes.end()) fail();
    kind_ = datatype->kind;
    value_bytes_ = datatype->bytes;
    column_.type = datatype->type;
    encoding_.type = datatype->encoding;

    QStringList extents = attribute("arraysize").split(u'x', Qt::SkipEmptyParts);
    varies_ = !extents.isEmpty() && extents.back().endsWith(u'*');
    if (varies_) extents.pop_back();
    for (const QString& extent : extents) {
        bool ok = false;
        count_ *= extent.toUInt(&ok);
        if (!ok || count_ == 0) fail();
        check_channel_limit(file.path(), count_, {.line = line});
    }
}

void VoField::set_null(std::string_view value) {
    bool ok = false;
    const qlonglong null = QByteArray(value.data(), value.size()).toLongLong(&ok);
    if (ok && kind_ == Kind::number && encoding_.is_integer()) encoding_.null = null;
}

bool VoField::add_text(std::string_view text) {
    if (is_text()) {
        texts_.emplace_back(text);
        return true;
    }
    std::vector<double>& values = numbers_.values;
    const std::size_t start = values.size();
    text = trimmed(text);
    if (kind_ == Kind::boolean || kind_ == Kind::bits) values.push_back(truth_value(text));
    if (kind_ == Kind::number && encoding_.is_integer() && text.starts_with("0x")) {
        bool ok = false;
        values.push_back(static_cast<double>(QByteArray(text.data(), text.size()).toLongLong(&ok, 16)));
        if (!ok) return false;
    } else if (kind_ == Kind::number && !numbers_.append_text(text)) {
        return false;
    }
    if (encoding_.null)
        std::ranges::replace(std::span(values).subspan(start), static_cast<double>(*encoding_.null), double{undefined});
    const bool is_scalar = !varies_ && count_ == 1;
    if (is_scalar && encoding_.type == Encoding::Type::int64) texts_.emplace_back(text);
    numbers_.end_cell();
    return !is_scalar || values.size() <= start + 1;
}

bool VoField::add_binary(std::string_view& stream, bool is_null) {
    std::uint64_t count = count_;
    if (varies_) {
        if (stream.size() < sizeof(quint32)) return false;
        count *= qFromBigEndian<quint32>(stream.data());
        stream.remove_prefix(sizeof(quint32));
    }
    const std::uint64_t size = kind_ == Kind::bits ? (count + 7) / 8 : count * value_bytes_;
    if (size > stream.size()) return false;
    // A null array keeps its length, as a spectrum with every channel flagged.
    const std::string_view bytes = stream.substr(0, is_null && (is_text() || count <= 1) ? 0 : size);
    stream.remove_prefix(size);
    if (kind_ == Kind::ascii) {
        texts_.push_back(valid_utf8(bytes.substr(0, bytes.find('\0'))));
    } else if (kind_ == Kind::unicode) {
        const QString text = QStringDecoder(QStringDecoder::Utf16BE)(QByteArrayView(bytes));
        texts_.push_back(text.left(text.indexOf(QChar())).toStdString());
    } else {
        add_values(bytes);
        if (is_null) std::ranges::fill(std::span(numbers_.values).subspan(numbers_.starts.back()), double{undefined});
        numbers_.end_cell();
    }
    return true;
}

void VoField::add_values(std::string_view bytes) {
    std::vector<double>& values = numbers_.values;
    if (kind_ == Kind::boolean) values.push_back(truth_value(bytes));
    if (kind_ == Kind::bits && !bytes.empty()) values.push_back(bytes[0] != 0 ? 1 : 0);
    if (kind_ != Kind::number) return;
    for (std::size_t at = 0; at < bytes.size(); at += value_bytes_) values.push_back(encoding_.decode(&bytes[at]));
    if (!varies_ && count_ == 1 && encoding_.type == Encoding::Type::int64) {
        texts_.push_back(bytes.empty() ? std::string() : std::to_string(encoding_.raw_integer(&bytes.front())));
    }
}

void VoField::finish(Table& scalars, std::vector<std::pair<ArrayColumn, ParsedArrays>>& arrays) {
    if (kind_ == Kind::complex) return;
    if (!is_text() && (varies_ || count_ != 1)) {
        if (kind_ == Kind::number)
            arrays.emplace_back(ArrayColumn{column_.name, column_.unit, column_.description}, std::move(numbers_));
        return;
    }
    std::vector<double> cells;
    for (std::size_t row = 0; row + 1 < numbers_.starts.size(); ++row) {
        const double value =
            numbers_.starts[row] < numbers_.starts[row + 1] ? numbers_.values[numbers_.starts[row]] : undefined;
        cells.push_back(column_.type == Column::Type::real32 ? static_cast<float>(value) : value);
    }
    if (is_text() || (!texts_.empty() && loses_digits(cells))) {
        column_.type = Column::Type::text;
        column_.text = text_column({}, std::move(texts_)).text;
    } else {
        column_.number = number_column({}, std::move(cells)).number;
    }
    scalars.columns.push_back(std::move(column_));
}

}  // namespace verdet::formats
