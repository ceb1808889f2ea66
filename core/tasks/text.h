#pragma once

#include <QCoreApplication>

namespace verdet::tasks {

/// The translation context of this layer: Text::tr("..."), and QT_TRANSLATE_NOOP("verdet::tasks::Text", "...").
struct Text {
    Q_DECLARE_TR_FUNCTIONS(verdet::tasks::Text)
};

}  // namespace verdet::tasks
