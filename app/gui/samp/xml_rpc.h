#pragma once

#include <QVariant>

#include <optional>

/// XML-RPC as SAMP uses it, with only strings, lists and maps.
namespace verdet::gui::xml_rpc {

struct Message {
    QString method;  ///< Empty for a response.
    QVariantList values;
    bool fault = false;  ///< Then the one value is a map with `faultString`.
};

QByteArray encode(const Message& message);

/// Nothing unless it is well-formed XML-RPC. A scalar of any type comes back as its text.
std::optional<Message> decode(const QByteArray& bytes);

}  // namespace verdet::gui::xml_rpc
