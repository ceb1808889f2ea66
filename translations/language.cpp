#include "translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace verdet::translations {
namespace {

QString system_language() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString code = name.section('-', 0, 0); is_language(code)) return code;
    }
    return languages.front().code;
}

void install_catalogue(const QString& name, const QString& folder) {
    // Each catalogue has one translator, which a later call loads anew.
    auto* translator = qApp->findChild<QTranslator*>(name.section('_', 0, 0), Qt::FindDirectChildrenOnly);
    if (!translator) {
        translator = new QTranslator(qApp);
        translator->setObjectName(name.section('_', 0, 0));
    }
    QCoreApplication::removeTranslator(translator);
    if (translator->load(name, folder)) QCoreApplication::installTranslator(translator);
}

}  // namespace

bool is_language(const QString& code) {
    return std::ranges::any_of(languages, [&](const Language& language) { return code == language.code; });
}

void use_language(const QString& code) {
    // Qt adopts the user's locale, in which C libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");

    const QString spoken = is_language(code) ? code : system_language();
    // Numbers, dates and lists on screen follow the language, in the system's own variant of it if it has one.
    const QLocale usual(spoken);
    QLocale::setDefault(QLocale::system().language() == usual.language() ? QLocale::system() : usual);

    install_catalogue("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install_catalogue("verdet_" + spoken, ":/i18n");
}

}  // namespace verdet::translations
