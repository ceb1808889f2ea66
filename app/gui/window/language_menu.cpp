#include "app/gui/window/language_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include "app/gui/window/main_window.h"
#include "translations/language.h"
#include "widgets/theme/banner.h"

namespace verdet::gui {

QString stored_language() { return QSettings().value("language").toString(); }

void add_language_menu(QMenu& menu, MainWindow& window) {
    QMenu* choices = menu.addMenu(MainWindow::tr("L&anguage"));
    auto* group = new QActionGroup(choices);
    const auto offer = [&](const QString& title, const QString& code) {
        QAction* action = group->addAction(choices->addAction(title, &window, [&window, code] {
            QSettings().setValue("language", code);
            window.notify({.text = MainWindow::tr("The language changes when Verdet next starts.")});
        }));
        action->setCheckable(true);
        action->setChecked(code == stored_language());
    };
    offer(MainWindow::tr("As the &System"), {});
    for (const translations::Language& language : translations::languages) {
        const QString name = QString::fromUtf8(language.own_name);
        const bool original = &language == &translations::languages.front();
        offer(original ? name : MainWindow::tr("%1 (machine-translated)").arg(name), language.code);
    }
}

}  // namespace verdet::gui
