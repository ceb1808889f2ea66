#include <QtWidgets>

#include "core/common/random.h"
#include "tests/gui/harness.h"
#include "tests/gui/spectra_folder.h"

namespace verdet::test {

/// Clicks, drags, keys and menu items at random, without waiting for jobs. VERDET_RANDOM_SEED and VERDET_RANDOM_STEPS
/// give other and longer runs.
class RandomUseTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int fallback) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
    }

    static void close_dialogs() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && !qobject_cast<gui::MainWindow*>(widget)) widget->close();
        }
    }

    static void trigger_any_action(gui::MainWindow& window, Random& random) {
        const auto menus = window.menuBar()->actions();
        const auto actions = menus[random.below(menus.size())]->menu()->actions();
        if (actions.isEmpty()) return;
        QAction* action = actions[random.below(actions.size())];
        const bool loses_window = action == find_action(window, "Quit") || action == find_action(window, "Full Screen");
        if (action->isEnabled() && !loses_window) action->trigger();
    }

    static void use_pointer(gui::MainWindow& window, Random& random) {
        const auto any_point = [&] {
            return QPoint(random.below(window.width()), 30 + random.below(window.height() - 30));
        };
        const QPoint from = any_point();
        const std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
        const Qt::KeyboardModifier modifier = modifiers[random.below(modifiers.size())];
        QWindow* handle = window.windowHandle();
        if (random.chance(0.6))
            return QTest::mouseClick(handle, random.chance(0.9) ? Qt::LeftButton : Qt::RightButton, modifier, from);
        const QPoint to = from + (any_point() - from) / 4;
        QTest::mousePress(handle, Qt::LeftButton, modifier, from);
        QTest::mouseMove(handle, to);
        QTest::mouseRelease(handle, Qt::LeftButton, modifier, to);
    }

private slots:
    void neither_crashes_nor_hangs() {
        SpectraFolder folder;
        folder.add_three_kinds();
        folder.add_text("blank.dat", "1e9 nan nan 1 1\n1.1e9 nan nan 1 1\n");
        const auto window = open_demo_window();
        QTimer closer;
        connect(&closer, &QTimer::timeout, close_dialogs);
        closer.start(20);

        Random random(setting("VERDET_RANDOM_SEED", 1));
        const std::array keys{Qt::Key_J,   Qt::Key_K,     Qt::Key_Down, Qt::Key_Left,   Qt::Key_End,
                              Qt::Key_Tab, Qt::Key_Space, Qt::Key_Plus, Qt::Key_Escape, Qt::Key_F,
                              Qt::Key_G,   Qt::Key_S,     Qt::Key_C,    Qt::Key_Return};
        for (int step = 0; step < setting("VERDET_RANDOM_STEPS", 200); ++step) {
            const double kind = random.uniform();
            if (kind < 0.03 || window->document().survey().size() == 0) {
                random.chance(0.5) ? window->open_demo() : window->open({folder.path()});
            } else if (kind < 0.2) {
                trigger_any_action(*window, random);
            } else if (kind < 0.45) {
                QTest::keyClick(window->windowHandle(), keys[random.below(keys.size())]);
            } else {
                use_pointer(*window, random);
            }
            QTest::qWait(1);
            close_dialogs();
        }
        while (window->document().jobs().status()) window->document().jobs().cancel_shown();
        window->show_workspace("vet");
        window->open({folder.path()});
        QVERIFY(settle(*window));
        QCOMPARE(window->document().results().measured(), 4U);
    }
};

const bool random_use_registered = register_test<RandomUseTest>(__FILE__);

}  // namespace verdet::test

#include "random_use_test.moc"
