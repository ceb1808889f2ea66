#pragma once

#include <QCoreApplication>

#include <string>

namespace verdet {

/// The translation context of this layer: Text::tr("..."), and QT_TRANSLATE_NOOP("Text", "..."). It has no namespace,
/// because lupdate loses the namespace in any function whose return type has one.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A column's description in the user's language. Columns hold it in English, because it is written into files.
inline QString shown_description(const std::string& description) { return Text::tr(description.c_str()); }

}  // namespace verdet
