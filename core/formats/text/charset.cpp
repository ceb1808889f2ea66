#include "core/formats/text/charset.h"

#include <unicode/ucsdet.h>

#include <QStringDecoder>
#include <algorithm>

namespace verdet::formats {
namespace {

std::string detected_charset(const std::string& bytes) {
    constexpr std::size_t sampled_bytes = 1 << 16;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(std::min(bytes.size(), sampled_bytes)),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // A table of numbers gives the detector little to go on, and ICU's 10 means no more than "possible".
    const bool is_evident = match != nullptr && ucsdet_getConfidence(match, &status) > 50;
    const std::string name = is_evident ? ucsdet_getName(match, &status) : "";
    return name.empty() || name == "ISO-8859-1" ? "windows-1252" : name;
}

}  // namespace

std::string without_byte_order_mark(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(utf8_mark)) return bytes.erase(0, utf8_mark.size());
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes));
    return marked ? QString(QStringDecoder(*marked)(QByteArrayView(bytes))).toStdString() : std::move(bytes);
}

std::string decoded_text(std::string bytes) {
    bytes = without_byte_order_mark(std::move(bytes));
    if (QByteArrayView(bytes).isValidUtf8()) return bytes;
    return QString(QStringDecoder(detected_charset(bytes).c_str())(QByteArrayView(bytes))).toStdString();
}

}  // namespace verdet::formats
