// The menus that MainWindow shows in every workspace.
#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

#include "app/gui/document/preferences.h"
#include "app/gui/document/recent_files.h"
#include "app/gui/window/language_menu.h"
#include "app/gui/window/main_window.h"
#include "app/gui/window/manual.h"
#include "app/gui/window/status_bar.h"

namespace verdet::gui {

using namespace widgets;

void MainWindow::add_actions(Menu menu, const QList<QAction*>& actions) {
    QAction* before = menu == Menu::file ? file_menu_end_ : nullptr;
    menus_[menu]->insertSeparator(before);
    menus_[menu]->insertActions(before, actions);
}

void MainWindow::build_file_menu(QAction* settings) {
    QMenu* menu = menus_[Menu::file] = menuBar()->addMenu(tr("&File"));
    menu->addAction(icon("file"), tr("&Open…"), QKeySequence::Open, this, &MainWindow::ask_for_files);
    menu->addAction(icon("open"), tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                    &MainWindow::ask_for_folder);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QStringList& paths : RecentFiles::entries()) {
            recent->addAction(RecentFiles::title_of(paths).replace('&', "&&"), this, [this, paths] { open(paths); });
        }
        const bool any = !recent->isEmpty();
        recent->addSeparator();
        recent->addAction(tr("Clear the List"), &recent_files(), &RecentFiles::clear)->setEnabled(any);
    });
    menu->addAction(icon("demo"), tr("Open the &Demo Survey"), Qt::CTRL | Qt::Key_D, this, &MainWindow::open_demo);
    menu->addAction(icon("map"), tr("Open the Demo F&ield"), this, &MainWindow::open_demo_field);
    menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, &document_, &Document::close);
    file_menu_end_ = menu->addSeparator();
    menu->addActions({status_->cancel_action(), status_->resume_action(), settings});
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::build_view_menu() {
    QMenu* menu = menus_[Menu::view] = menuBar()->addMenu(tr("&View"));
    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& [title, mode] :
         {std::pair(tr("As the &System"), ThemeMode::system), std::pair(tr("&Light"), ThemeMode::light),
          std::pair(tr("&Dark"), ThemeMode::dark)}) {
        QAction* action = group->addAction(themes->addAction(title, this, [chosen = mode] {
            store_theme(chosen);
            apply_theme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(mode == stored_theme());
    }
    add_language_menu(*menu, *this);
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menu->addAction(status_->messages_action());
}

void MainWindow::build_source_menu() {
    QMenu* menu = menus_[Menu::source] = menuBar()->addMenu(tr("&Source"));
    const QList actions{menu->addAction(tr("&Next"), Qt::Key_J, this, [this] { step_source(1); }),
                        menu->addAction(tr("&Previous"), Qt::Key_K, this, [this] { step_source(-1); }),
                        menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this,
                                        [this] { document_.selection().select(document_.rows().sources()); }),
                        menu->addAction(tr("Copy the Name"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [this] {
                            QApplication::clipboard()->setText(
                                QString::fromStdString(document_.survey().name(*document_.selection().current())));
                        })};
    const auto enable = [this, actions] {
        for (QAction* action : actions) action->setEnabled(document_.selection().current().has_value());
    };
    enable();
    connect(&document_.selection(), &Selection::current_changed, this, enable);
}

void MainWindow::build_help_menu() {
    help_menu_ = menuBar()->addMenu(tr("&Help"));
    help_menu_->addAction(icon("help"), tr("&Manual"), Qt::Key_F1, this, [this] { show_manual({}); });
    help_menu_->addAction(tr("&Keys and Plots"), this, [this] { show_manual("window.md"); });
    help_menu_->addAction(tr("&About Verdet"), this, [this] { show_about(this); });
}

}  // namespace verdet::gui
