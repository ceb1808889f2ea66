#include "app/gui/window/main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/demix/demix_workspace.h"
#include "app/gui/document/preferences.h"
#include "app/gui/samp/samp_link.h"
#include "app/gui/window/catalogue_link.h"
#include "app/gui/window/exporting.h"
#include "app/gui/window/label_import.h"
#include "app/gui/window/manual.h"
#include "app/gui/window/preparing.h"
#include "app/gui/window/project_commands.h"
#include "app/gui/window/reading_help.h"
#include "app/gui/window/settings_dialog.h"
#include "app/gui/window/status_bar.h"
#include "core/formats/lofar/measurement_set.h"
#include "core/table/numbers.h"
#include "widgets/theme/dialog.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {

using namespace widgets;

namespace {

QStringList dropped_paths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    return paths;
}

QString last_folder() { return QFileInfo(RecentFiles::entries().value(0).value(0)).path(); }

/// Marks the first letter that no other menu has taken, so that Alt opens this one too, in any language.
QString with_free_mnemonic(QString title, const QMenuBar& bar) {
    const auto is_free = [&](QChar letter) {
        return std::ranges::none_of(bar.actions(), [&](const QAction* menu) {
            return menu->text().contains(QString('&') + letter, Qt::CaseInsensitive);
        });
    };
    const qsizetype place = std::ranges::find_if(title, is_free) - title.begin();
    return place < title.size() ? title.insert(place, '&') : title;
}

}  // namespace

MainWindow::MainWindow() : banner_(new Banner), stack_(new QStackedWidget) {
    setWindowIcon(icon("verdet"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    show_title();

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(space::xs, space::xs, space::s, 0);
    layout->setSpacing(space::s);
    layout->addWidget(banner_);
    layout->addWidget(stack_, 1);
    setCentralWidget(centre);

    auto* settings = new QAction(icon("settings"), tr("&Settings…"), this);
    settings->setShortcut(Qt::CTRL | Qt::Key_Comma);
    connect(settings, &QAction::triggered, this, [this] { (new SettingsDialog(document_, this))->open(); });
    status_ = new StatusBar(document_, settings);
    setStatusBar(status_);
    build_file_menu(settings);
    menus_[Menu::edit] = menuBar()->addMenu(tr("&Edit"));
    build_view_menu();
    build_source_menu();
    build_help_menu();
    build_rail();

    connect(&document_, &Document::survey_changed, this, &MainWindow::greet_survey);
    connect(&document_, &Document::open_failed, this,
            [this](const QString& text) { notify({Notice::Level::error, text}); });

    connect(&document_.jobs(), &Jobs::failed, this,
            [this](const QString& text) { notify({Notice::Level::error, text}); });
    connect(&document_.project(), &ProjectKeeper::notice, this, &MainWindow::notify);
    connect(&document_.project(), &ProjectKeeper::changed, this, &MainWindow::show_title);
    // A file can fail at any time, such as when a cell or a spectrum is read.
    connect(&document_.jobs(), &Jobs::changed, this, &MainWindow::report_problems);

    restore_preferences();
    // In the order of the File menu.
    new ReadingHelp(*this);
    new Preparing(*this);
    projects_ = new ProjectCommands(*this);
    new CatalogueLink(*this);
    label_import_ = new LabelImport(*this);
    new Exporting(*this);
    new SampLink(*this);
    show_workspace("vet");
}

MainWindow::~MainWindow() {
    // As the youngest child it is deleted last, after the workspaces that use it.
    document_.blockSignals(true);
    document_.jobs().blockSignals(true);
    document_.project().blockSignals(true);
    document_.setParent(this);
}

void MainWindow::build_rail() {
    auto* rail = new QToolBar(tr("Workspaces"));
    rail->setObjectName("rail");
    rail->setMovable(false);
    rail->setIconSize({22, 22});
    addToolBar(Qt::LeftToolBarArea, rail);
    auto* group = new QActionGroup(this);
    QAction* first_of_view = menus_[Menu::view]->actions().constFirst();
    for (int number = 1; const WorkspaceInfo& info : all_workspaces()) {
        auto* action =
            new QAction(icon(info.name, Ink::muted), QCoreApplication::translate("Workspace", info.title), group);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(number++)));
        action->setToolTip(QCoreApplication::translate("Workspace", info.question));
        connect(action, &QAction::triggered, this, [this, &info] { show_workspace(info.name); });
        workspace_actions_[info.name] = action;
        menus_[Menu::view]->insertAction(first_of_view, action);
        QToolButton* button = make_tool_button(action, Qt::ToolButtonTextUnderIcon);
        button->setIconSize(rail->iconSize());
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        rail->addWidget(button);
    }
    menus_[Menu::view]->insertSeparator(first_of_view);
}

void MainWindow::restore_preferences() {
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
    }
    try {
        const Judging judging = stored_judging();
        document_.set_method(judging.method);
        document_.set_thresholds(judging.thresholds);
    } catch (const std::exception& error) {
        forget_judging();
        notify({Notice::Level::warning,
                tr("The remembered settings cannot be used, so the defaults are back. %1").arg(error.what())});
    }
}

Workspace* MainWindow::show_workspace(const QString& name) {
    const auto all = all_workspaces();
    const auto info = std::ranges::find_if(all, [&](const WorkspaceInfo& each) { return name == each.name; });
    if (info == all.end()) return nullptr;
    if (Workspace* before = current_workspace()) menuBar()->removeAction(before->menu()->menuAction());
    Workspace*& workspace = workspaces_[name];
    if (!workspace) {
        workspace = info->make(*this);
        workspace->menu()->setTitle(with_free_mnemonic(workspace_actions_[name]->text(), *menuBar()));
        stack_->addWidget(workspace);
    }
    // A hidden workspace must not set the window's least size.
    for (const auto& [other_name, other] : workspaces_) {
        const auto policy = other == workspace ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        other->setSizePolicy(policy, policy);
    }
    // News of one workspace would only take room in the next. It stays among the messages.
    const Notice& notice = banner_->notice();
    if (workspace != current_workspace() && notice.level != Notice::Level::error && notice.button.isEmpty()) {
        banner_->hide();
    }
    stack_->setCurrentWidget(workspace);
    workspace->setFocus();
    workspace_actions_[name]->setChecked(true);
    if (!workspace->menu()->isEmpty()) menuBar()->insertMenu(help_menu_->menuAction(), workspace->menu());
    return workspace;
}

Workspace* MainWindow::current_workspace() const { return static_cast<Workspace*>(stack_->currentWidget()); }

void MainWindow::step_source(int step) {
    const Sources& chosen = document_.selection().sources();
    if (chosen.size() < 2 || !document_.selection().current() || current_workspace() == workspaces_.at("vet"))
        return document_.selection().step(step);
    const std::ptrdiff_t count = std::ssize(chosen);
    const std::ptrdiff_t place = std::ranges::lower_bound(chosen, *document_.selection().current()) - chosen.begin();
    document_.selection().select(chosen, chosen[(place + count + step) % count]);
}

bool MainWindow::settled() const { return document_.settled() && current_workspace()->ready(); }

void MainWindow::open(const QStringList& paths) {
    if (paths.size() == 1 && formats::is_measurement_set(formats::to_path(paths[0]))) {
        static_cast<DemixWorkspace*>(show_workspace("demix"))->open_measurement_set(formats::to_path(paths[0]));
        return recent_files().add(paths);
    }
    if (paths.isEmpty() || projects_->open_any(paths)) return;
    Inputs inputs;
    for (const QString& path : paths) inputs.paths.push_back(formats::to_path(QFileInfo(path).absoluteFilePath()));
    document_.open(inputs);
    recent_files().add(paths);
}

void MainWindow::ask_for_labels() { label_import_->ask(); }

void MainWindow::ask_for_files() {
    open(QFileDialog::getOpenFileNames(this, tr("Open Spectra or a Project"), last_folder()));
}

void MainWindow::ask_for_folder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Folder of Spectra"), last_folder());
    if (!folder.isEmpty()) open({folder});
}

void MainWindow::show_title() {
    QString name = document_.project().name();
    if (name.isEmpty() && document_.survey().simulated()) name = tr("Demo survey (simulated)");
    if (name.isEmpty() && document_.survey().size() > 0) {
        QStringList paths;
        for (const auto& path : document_.open_survey().inputs().paths) paths << formats::to_qstring(path);
        name = RecentFiles::title_of(paths);
    }
    setWindowTitle(name.isEmpty() ? "Verdet" : name + " – Verdet");
}

void MainWindow::greet_survey() {
    banner_->hide();
    status_->clear_messages();
    reported_.clear();
    report_problems();
    if (const auto& problem = document_.open_survey().catalogue_problem())
        notify({Notice::Level::error, problem->message()});
    for (const formats::Note& note : document_.survey().notes())
        status_->add_message({Notice::Level::note, note.message()});
}

void MainWindow::report_problems() {
    QStringList texts;
    for (const formats::FormatError& problem : document_.survey().problems()) {
        if (reported_.insert(problem.path()).second) texts << problem.message();
    }
    for (const QString& text : texts) status_->add_message({Notice::Level::error, text});
    if (texts.size() == 1) banner_->show_notice({Notice::Level::error, texts.front()});
    if (texts.size() > 1) {
        banner_->show_notice(
            {Notice::Level::error,
             tr("%1 files could not be read. The first: %2").arg(format_count(texts.size()), texts.front()),
             tr("Show All"), [this] { status_->show_messages(); }});
    }
}

void MainWindow::notify(const Notice& notice) {
    banner_->show_notice(notice);
    status_->add_message(notice);
}

void MainWindow::tell(const QString& text) { status_->showMessage(text, 6000); }

void MainWindow::show_manual(const QString& page) {
    auto* manual = findChild<Manual*>();
    if (!manual) manual = new Manual(this);
    manual->show_page(page);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void MainWindow::ask_to_quit() {
    auto* dialog = new Dialog(tr("Quit"),
                              tr("Something is still being written. If you quit now, it is dropped, and any file that "
                                 "it would have replaced stays as it was."),
                              tr("Quit Now"), this);
    dialog->buttons()->button(QDialogButtonBox::Cancel)->setFocus();
    connect(dialog, &QDialog::accepted, this, [this] {
        quits_anyway_ = true;
        close();
    });
    connect(&document_.jobs(), &Jobs::changed, dialog, [this, dialog] {
        if (!document_.jobs().writing()) dialog->set_remark(tr("The writing has ended."), true);
    });
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (document_.jobs().writing() && !quits_anyway_) {
        ask_to_quit();
        return event->ignore();
    }
    emit document_.project().leaving();
    QSettings().setValue("geometry", saveGeometry());
    emit closing();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (dropped_paths(*event->mimeData()).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);  // After a move, a file manager would delete the originals.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(dropped_paths(*event->mimeData()));
}

}  // namespace verdet::gui
