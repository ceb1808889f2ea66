#include "tests/gui/project/project_window.h"

#include <QPushButton>

#include "core/formats/table_tools.h"

namespace verdet::test {
namespace {

QWidget* keyboard_holder(QWidget* window) {
    if (QWidget* popup = QApplication::activePopupWidget()) return popup;
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window;
    return top->focusWidget() ? top->focusWidget() : top;
}

}  // namespace

ProjectWindow::ProjectWindow(const QStringList& paths)
    : window_(paths.isEmpty() ? open_demo_window() : open_window(paths)) {}

void ProjectWindow::wait() const {
    if (!settle(*window_)) qFatal("The window did not finish its work.");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // No window manager hands the keyboard back here.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() || window_->isActiveWindow()) return;
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) qFatal("The window did not get the keyboard.");
}

void ProjectWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(keyboard_holder(window_.get()), key, modifiers);
    wait();
}

void ProjectWindow::type(const QString& text) const {
    for (const QChar letter : text) {
        QTest::keyClick(keyboard_holder(window_.get()), letter.toLatin1());
        if (!qobject_cast<QLineEdit*>(keyboard_holder(window_.get()))) wait();
    }
    wait();
}

void ProjectWindow::trigger(const QString& action) const {
    QAction* found = find_action(*window_, action);
    if (!found || !found->isEnabled()) qFatal("The action %s is not there to use.", qPrintable(action));
    found->trigger();
    wait();
}

QDialog* ProjectWindow::dialog() const {
    for (QDialog* each : window_->findChildren<QDialog*>()) {
        if (each->isVisible()) return each;
    }
    return nullptr;
}

void ProjectWindow::click(const QString& button) const {
    const QWidget* scope = dialog() ? static_cast<QWidget*>(dialog()) : window_.get();
    for (QPushButton* each : scope->findChildren<QPushButton*>()) {
        if (each->text() != button || !each->isVisible() || !each->isEnabled()) continue;
        QTest::mouseClick(each, Qt::LeftButton);
        return wait();
    }
    qFatal("The button %s is not there to click.", qPrintable(button));
}

QString ProjectWindow::banner() const {
    const auto* shown = find<widgets::Banner>();
    return shown->isVisible() ? shown->notice().text : QString();
}

std::size_t ProjectWindow::source(const std::string& name) const {
    return document().ledger().index.rows_named(name).at(0);
}

QString ProjectWindow::cell(const char* column, std::size_t source) const {
    const Column* found = document().table().find(column);
    return found ? QString::fromStdString(formats::cell_text(*found, source)) : QString("no such column");
}

}  // namespace verdet::test
