#pragma once

#include <QTest>

#include "app/gui/window/main_window.h"
#include "tests/support/patience.h"

namespace verdet::widgets {
class Plot;
}

namespace verdet::test {

/// Registers the test class of a file NAME_test.cpp, which `test_gui NAME [FUNCTION...]` then runs:
///     const bool vet_registered = register_test<VetTest>(__FILE__);
bool register_test(const char* file, std::function<std::unique_ptr<QObject>()> make);

template <class Test>
bool register_test(const char* file) {
    return register_test(file, [] { return std::make_unique<Test>(); });
}

/// A shown, active window with empty settings, which has opened these paths and finished its work.
std::unique_ptr<gui::MainWindow> open_window(const QStringList& paths = {});
/// The same, on the demo survey.
std::unique_ptr<gui::MainWindow> open_demo_window();

/// Runs the event loop until the window has nothing left to do and has been painted. False if it hangs.
bool settle(gui::MainWindow& window);

/// The action whose text, without ampersands, is this. Null when there is none.
QAction* find_action(const QWidget& window, const QString& text);

/// The pointer, at positions in the plot's own units.
void click(widgets::Plot& plot, QPointF position, Qt::KeyboardModifiers modifiers = {});
void drag(widgets::Plot& plot, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});

}  // namespace verdet::test
