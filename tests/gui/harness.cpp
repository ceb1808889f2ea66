#include "tests/gui/harness.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "translations/language.h"
#include "widgets/plot/plot.h"

namespace verdet::test {
namespace {

auto& registered_tests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

}  // namespace

bool register_test(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return registered_tests().emplace(QFileInfo(file).fileName().remove("_test.cpp"), std::move(make)).second;
}

bool settle(gui::MainWindow& window) {
    const auto calm = [&] {
        if (!window.settled()) return false;
        QApplication::processEvents();
        return window.settled();
    };
    return QTest::qWaitFor(calm, patience_ms);
}

std::unique_ptr<gui::MainWindow> open_window(const QStringList& paths) {
    QSettings().clear();
    auto window = std::make_unique<gui::MainWindow>();
    window->resize(1366, 768);
    window->show();
    window->activateWindow();
    if (!paths.isEmpty()) window->open(paths);
    if (!QTest::qWaitForWindowActive(window.get()) || !settle(*window)) qFatal("The window did not open.");
    return window;
}

std::unique_ptr<gui::MainWindow> open_demo_window() {
    auto window = open_window();
    window->open_demo();
    if (!settle(*window)) qFatal("The demo survey did not open.");
    return window;
}

QAction* find_action(const QWidget& window, const QString& text) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove('&') == text && !action->menu()) return action;
    }
    return nullptr;
}

void click(widgets::Plot& plot, QPointF position, Qt::KeyboardModifiers modifiers) {
    plot.replot();
    QTest::mouseClick(&plot, Qt::LeftButton, modifiers, plot.to_pixel(position).toPoint());
}

void drag(widgets::Plot& plot, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    plot.replot();
    const QPoint start = plot.to_pixel(from).toPoint();
    const QPoint end = plot.to_pixel(to).toPoint();
    QTest::mousePress(&plot, Qt::LeftButton, modifiers, start);
    for (const QPoint point : {(start + end) / 2, end}) {
        QMouseEvent move(QEvent::MouseMove, point, plot.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&plot, &move);
    }
    QTest::mouseRelease(&plot, Qt::LeftButton, modifiers, end);
}

}  // namespace verdet::test

int main(int argc, char** argv) {
    // Run by hand, tests must not touch the user's screen, settings or projects.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("SAMP_HUB", "std-lockurl:" + QUrl::fromLocalFile(home.filePath("no-hub")).toEncoded());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("verdet");
    QApplication::setApplicationName("verdet");
    verdet::translations::use_language("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    verdet::widgets::apply_theme(verdet::widgets::ThemeMode::light);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !verdet::test::registered_tests().contains(wanted)) {
        qCritical("No test class is registered for %s_test.cpp.", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : verdet::test::registered_tests()) {
        if (wanted.isEmpty() || name == wanted) failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
