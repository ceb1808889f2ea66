#include "tests/gui/project/project_window.h"

namespace verdet::test {

class AccessibilityTest : public QObject {
    Q_OBJECT

    static bool has_name(const QWidget& control) {
        const auto* button = qobject_cast<const QAbstractButton*>(&control);
        if (!control.accessibleName().isEmpty() || (button && !button->text().isEmpty())) return true;
        return std::ranges::any_of(control.parentWidget()->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->buddy() == &control; });
    }

    /// Notes each control that Tab reaches and a screen reader could not name, and counts them all.
    void inspect(const QWidget& window, const QString& place) {
        for (const QWidget* control : window.findChildren<QWidget*>()) {
            if (!control->isVisible() || (control->focusPolicy() & Qt::TabFocus) == 0 || control->focusProxy())
                continue;
            ++controls_;
            if (has_name(*control)) continue;
            nameless_ << QString("%1: %2 in %3")
                             .arg(place, control->metaObject()->className(),
                                  control->parent()->metaObject()->className());
        }
    }

    int controls_ = 0;
    QStringList nameless_;

private slots:
    void init() {
        controls_ = 0;
        nameless_.clear();
    }

    void every_control_of_every_page_has_a_name() {
        const auto window = open_window();
        for (const bool with_survey : {false, true}) {
            if (with_survey) window->open_demo();
            for (const gui::WorkspaceInfo& info : gui::all_workspaces()) {
                gui::Workspace* workspace = window->show_workspace(info.name);
                QVERIFY(settle(*window));
                inspect(*window, info.name);
                for (const QString& page : with_survey ? workspace->pages() : QStringList()) {
                    workspace->show_page(page);
                    QVERIFY(settle(*window));
                    inspect(*window, QString("%1-%2").arg(info.name, page));
                }
            }
        }
        QVERIFY(controls_ > 500);
        QVERIFY2(nameless_.isEmpty(), qPrintable(nameless_.join('\n')));
    }

    void every_control_of_the_dialogs_has_a_name() {
        const ProjectWindow ui;
        for (const char* action :
             {"Settings…", "Export…", "Join Catalogue…", "Open Cubes…", "Mask Frequencies…", "Columns…", "Manual"}) {
            ui.trigger(action);
            QVERIFY2(ui.dialog(), action);
            inspect(*ui.dialog(), action);
            ui.dialog()->reject();
            ui.wait();
        }
        QVERIFY(controls_ > 30);
        QVERIFY2(nameless_.isEmpty(), qPrintable(nameless_.join('\n')));
    }
};

const bool accessibility_registered = register_test<AccessibilityTest>(__FILE__);

}  // namespace verdet::test

#include "accessibility_test.moc"
