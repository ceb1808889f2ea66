#pragma once

#include <QDialog>

#include "app/gui/document/document.h"
#include "tests/gui/harness.h"

namespace verdet::test {

/// A window, as a person who is vetting uses it.
class ProjectWindow {
public:
    /// With no paths, on the demo survey.
    explicit ProjectWindow(const QStringList& paths = {});
    explicit ProjectWindow(std::unique_ptr<gui::MainWindow> window) : window_(std::move(window)) {}

    gui::MainWindow& window() const { return *window_; }
    gui::Document& document() const { return window_->document(); }
    gui::ProjectKeeper& project() const { return document().project(); }

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return window_->findChild<Widget*>(name);
    }

    /// Each goes to whatever has the keyboard, and waits for the work that it starts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    void trigger(const QString& action) const;
    void wait() const;

    /// The dialog that is open, or null.
    QDialog* dialog() const;
    /// Clicks the button with this text in the dialog or, with none open, in the window.
    void click(const QString& button) const;

    QString banner() const;
    std::size_t source(const std::string& name) const;
    QString cell(const char* column, std::size_t source) const;

private:
    std::unique_ptr<gui::MainWindow> window_;
};

}  // namespace verdet::test
