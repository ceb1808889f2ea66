#include "core/formats/votable/reader.h"

#include <QXmlStreamReader>
#include <algorithm>

#include "core/formats/text/dialect.h"
#include "core/formats/votable/field.h"

namespace verdet::formats {
namespace {

/// Lets the XML parser pull the file a piece at a time.
class InputDevice final : public QIODevice {
public:
    explicit InputDevice(const InputFile& file) : file_(file) { open(ReadOnly); }
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* bytes, qint64 most) override {
        const std::uint64_t size = std::min<std::uint64_t>(most, file_.size() - at_);
        try {
            file_.read(at_, size, bytes);
        } catch (const FormatError&) {
            return -1;  // The parser reports that the document ends too soon.
        }
        at_ += size;
        return static_cast<qint64>(size);
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    const InputFile& file_;
    std::uint64_t at_ = 0;
};

class VoTableReader {
public:
    VoTableReader(const InputFile& file, const Control& control)
        : file_(file), control_(control), device_(file), xml_(&device_) {
        check_loaded_limit(file.path(), file.size());
        xml_.setNamespaceProcessing(false);
    }

    StoredTable read() {
        while (!xml_.atEnd()) {
            const auto token = xml_.readNext();
            if (token == QXmlStreamReader::DTD && !xml_.entityDeclarations().isEmpty()) {
                refuse(Text::tr("The file declares XML entities, which are not expanded."));
            }
            if (token == QXmlStreamReader::StartElement) start_element();
            if (token == QXmlStreamReader::EndElement) end_element();
            if (token == QXmlStreamReader::Characters && !done_ && collects_)
                text_ += xml_.text().toUtf8().toStdString();
        }
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            file_.fail_damaged(Text::tr("The file is cut short."), place());
        if (xml_.hasError())
            file_.fail_damaged(Text::tr("The XML is not well formed (%1).").arg(xml_.errorString()), place());
        if (fields_.empty())
            throw FormatError(FormatError::Kind::not_spectra, file_.path(), Text::tr("The file holds no table."));

        std::vector<std::pair<ArrayColumn, ParsedArrays>> arrays;
        for (VoField& field : fields_) field.finish(table_.scalars, arrays);
        adopt_arrays(table_, std::move(arrays), !is_ours_);
        return std::move(table_);
    }

private:
    FormatError::Place place() const { return {.line = static_cast<std::size_t>(xml_.lineNumber())}; }
    std::string attribute(const char* name) const {
        return xml_.attributes().value(QLatin1String(name)).toString().toStdString();
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw FormatError(FormatError::Kind::malformed, file_.path(), cause,
                          Text::tr("Save it as a plain VOTable, with TABLEDATA or BINARY2."), place());
    }

    QStringView element() const { return xml_.qualifiedName().sliced(xml_.qualifiedName().lastIndexOf(u':') + 1); }

    void start_element() {
        check_nesting_limit(file_.path(), ++depth_);
        if (done_) return;
        const QStringView name = element();
        text_.clear();
        collects_ = name == u"TD" || name == u"STREAM" || name == u"DESCRIPTION";
        if (name == u"TD") return;
        if (name == u"TR") {
            if (std::exchange(in_row_, true)) fail_row();
            next_field_ = 0;
        } else if (name == u"TABLE" && !has_data_) {
            fields_.clear();
        } else if (name == u"FIELD") {
            if (has_data_) file_.fail_damaged(Text::tr("A field is declared after the rows."), place());
            fields_.emplace_back(xml_.attributes(), file_, place().line);
            check_column_limit(file_.path(), fields_.size(), place());
            in_field_ = true;
        } else if (name == u"VALUES" && in_field_ && !fields_.empty()) {
            fields_.back().set_null(attribute("null"));
        } else if (name == u"COOSYS") {
            table_.header.emplace_back("frame", attribute("system"));
        } else if (name == u"PARAM") {
            table_.header.emplace_back(attribute("name") + " (" + attribute("unit") + ")", attribute("value"));
            add_parameter(attribute("name"), attribute("value"));
        } else if (name == u"FITS" ||
                   (name == u"STREAM" && (!attribute("href").empty() || attribute("encoding") != "base64"))) {
            refuse(Text::tr("The table's rows are in another file or in an encoding that is not read."));
        }
        has_data_ = has_data_ || name == u"DATA" || name == u"TR" || name == u"STREAM";
        has_null_flags_ = has_null_flags_ || name == u"BINARY2";
    }

    void end_element() {
        --depth_;
        if (done_) return;
        const QStringView name = element();
        collects_ = false;
        if (name == u"TD") {
            if (!in_row_ || next_field_ == fields_.size()) fail_row();
            VoField& field = fields_[next_field_++];
            if (!field.add_text(text_)) fail_not_a_number(file_.path(), text_, field.name(), place());
            return;
        }
        if (name == u"TR") {
            if (next_field_ != fields_.size()) fail_row();
            in_row_ = false;
            end_row();
        }
        if (name == u"DESCRIPTION" && in_field_ && !fields_.empty())
            fields_.back().set_description(QString::fromStdString(text_).simplified().toStdString());
        if (name == u"FIELD") in_field_ = false;
        if (name == u"STREAM") read_stream();
        done_ = name == u"TABLE" && has_data_;
        if (done_ && in_row_) fail_row();
    }

    [[noreturn]] void fail_row() const {
        file_.fail_damaged(Text::tr("The row does not have one cell for each field."), place());
    }

    void end_row() {
        check_row_limit(file_.path(), ++table_.scalars.rows);
        control_.check();
    }

    void add_parameter(std::string name, std::string value) {
        if (name != format_version_key) {
            table_.provenance.emplace_back(std::move(name), std::move(value));
            return;
        }
        check_version(file_.path(), value);
        is_ours_ = true;
    }

    void read_stream() {
        if (in_row_) fail_row();
        std::erase_if(text_, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
        const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromRawData(text_.data(), std::ssize(text_)),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) file_.fail_damaged(Text::tr("The table's rows are not valid base64."), place());
        text_ = {};
        std::string_view stream(decoded.decoded.constData(), decoded.decoded.size());
        const std::size_t flag_bytes = has_null_flags_ ? (fields_.size() + 7) / 8 : 0;
        while (!stream.empty()) {
            const std::size_t before = stream.size();
            const std::string_view flags = stream.substr(0, flag_bytes);
            stream.remove_prefix(flags.size());
            bool whole = flags.size() == flag_bytes;
            for (std::size_t k = 0; whole && k < fields_.size(); ++k) {
                whole = fields_[k].add_binary(
                    stream, has_null_flags_ && (static_cast<unsigned char>(flags[k / 8]) & (0x80U >> (k % 8))) != 0);
            }
            if (!whole || stream.size() == before)
                file_.fail_damaged(Text::tr("The file is cut short."), {.row = table_.scalars.rows + 1});
            end_row();
        }
    }

    const InputFile& file_;
    const Control& control_;
    InputDevice device_;
    QXmlStreamReader xml_;
    StoredTable table_;
    std::vector<VoField> fields_;
    std::string text_;
    std::size_t depth_ = 0;
    std::size_t next_field_ = 0;
    bool collects_ = false;
    bool in_field_ = false;
    bool in_row_ = false;
    bool has_data_ = false;
    bool has_null_flags_ = false;
    bool is_ours_ = false;
    bool done_ = false;  ///< The rest is only checked for being whole.
};

}  // namespace

StoredTable read_votable(const InputFile& file, const Control& control) { return VoTableReader(file, control).read(); }

}  // namespace verdet::formats
