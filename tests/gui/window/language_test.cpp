#include <QTemporaryDir>
#include <QTranslator>

#include <mutex>

#include "app/gui/window/language_menu.h"
#include "app/gui/window/screenshots.h"
#include "tests/gui/harness.h"
#include "widgets/theme/banner.h"

namespace verdet::test {
namespace {

/// Notes what is asked for in one of Verdet's contexts and is not in the German catalogue.
class MissCounter : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        QString text = QTranslator::translate(context, source, comment, count);
        const std::scoped_lock lock(mutex_);
        if (text.isNull() && context[0] != 'Q' && source[0] != '\0') misses_ << QString("%1: %2").arg(context, source);
        return text;
    }

    QStringList misses() const {
        const std::scoped_lock lock(mutex_);
        return misses_;
    }

private:
    mutable std::mutex mutex_;
    mutable QStringList misses_;
};

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void remembers_the_choice_for_the_next_start() {
        const auto window = open_window();
        QVERIFY(gui::stored_language().isEmpty());
        QAction* spanish = find_action(*window, "Español (machine-translated)");
        QVERIFY(spanish);
        spanish->trigger();
        QCOMPARE(gui::stored_language(), "es");
        QVERIFY(std::ranges::any_of(window->findChildren<widgets::Banner*>(), [](const widgets::Banner* banner) {
            return banner->isVisible() && banner->notice().text.contains("next starts");
        }));
    }

    void finds_every_string_that_the_pages_ask_for() {
        MissCounter german;
        QVERIFY(german.load("verdet_de", ":/i18n"));
        QCoreApplication::installTranslator(&german);
        const auto window = open_window();
        QVERIFY(find_action(*window, "Beenden"));
        const QTemporaryDir folder;
        QCOMPARE(gui::take_screenshots(*window, {.folder = folder.path(), .all_pages = true}), QStringList());
        QCOMPARE(german.misses().join('\n'), QString());
    }
};

const bool language_registered = register_test<LanguageTest>(__FILE__);

}  // namespace
}  // namespace verdet::test

#include "language_test.moc"
