#include "app/gui/samp/xml_rpc.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace verdet::gui::xml_rpc {
namespace {

constexpr int most_nesting = 32;

void write_value(QXmlStreamWriter& xml, const QVariant& value) {
    xml.writeStartElement("value");
    if (value.typeId() == QMetaType::QVariantMap) {
        xml.writeStartElement("struct");
        const QVariantMap map = value.toMap();
        for (const auto& [name, member] : map.asKeyValueRange()) {
            xml.writeStartElement("member");
            xml.writeTextElement("name", name);
            write_value(xml, member);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    } else if (value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList) {
        xml.writeStartElement("array");
        xml.writeStartElement("data");
        for (const QVariant& item : value.toList()) write_value(xml, item);
        xml.writeEndElement();
        xml.writeEndElement();
    } else {
        // Only a fault's code is a number.
        xml.writeTextElement(value.typeId() == QMetaType::Int ? "int" : "string", value.toString());
    }
    xml.writeEndElement();
}

bool enter(QXmlStreamReader& xml, QStringView name) {
    if (!xml.readNextStartElement()) return false;
    if (xml.name() != name) xml.raiseError();
    return !xml.hasError();
}

/// These start within their element, and read to its end.
QVariant read_value(QXmlStreamReader& xml, int nesting);

QVariant read_wrapped_value(QXmlStreamReader& xml, int nesting) {
    if (!enter(xml, u"value")) xml.raiseError();
    QVariant value = read_value(xml, nesting);
    xml.skipCurrentElement();
    return value;
}

QVariant read_typed(QXmlStreamReader& xml, int nesting) {
    if (xml.name() == u"array") {
        QVariantList list;
        while (enter(xml, u"data")) {
            while (enter(xml, u"value")) list << read_value(xml, nesting);
        }
        return list;
    }
    if (xml.name() != u"struct") return xml.readElementText();
    QVariantMap map;
    while (enter(xml, u"member")) {
        QString name;
        QVariant value;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"name") {
                name = xml.readElementText();
            } else {
                value = read_value(xml, nesting);
            }
        }
        map[name] = value;
    }
    return map;
}

QVariant read_value(QXmlStreamReader& xml, int nesting) {
    if (nesting > most_nesting) xml.raiseError();
    QString bare;  // A value without a type is a string.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) bare += xml.text();
        if (!xml.isStartElement()) continue;
        QVariant typed = read_typed(xml, nesting + 1);
        xml.skipCurrentElement();
        return typed;
    }
    return bare;
}

}  // namespace

QByteArray encode(const Message& message) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    xml.writeStartElement(message.method.isEmpty() ? "methodResponse" : "methodCall");
    if (!message.method.isEmpty()) xml.writeTextElement("methodName", message.method);
    xml.writeStartElement(message.fault ? "fault" : "params");
    for (const QVariant& value : message.values) {
        if (!message.fault) xml.writeStartElement("param");
        write_value(xml, value);
        if (!message.fault) xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

std::optional<Message> decode(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD()) return {};  // Its entities could expand without end.
    }
    if (xml.name() != u"methodCall" && xml.name() != u"methodResponse") return {};
    Message message;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"methodName") {
            message.method = xml.readElementText().trimmed();
        } else if (xml.name() == u"fault") {
            message.fault = true;
            message.values << read_wrapped_value(xml, 0);
        } else {
            while (enter(xml, u"param")) message.values << read_wrapped_value(xml, 0);
        }
    }
    if (xml.hasError()) return {};
    return message;
}

}  // namespace verdet::gui::xml_rpc
