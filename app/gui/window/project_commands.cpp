#include "app/gui/window/project_commands.h"

#include "app/gui/document/recent_files.h"
#include "core/formats/project/project_error.h"
#include "widgets/project/recovery_dialog.h"
#include "widgets/project/relink_dialog.h"

namespace verdet::gui {

/// A project on its way to being open.
struct ProjectCommands::Opening {
    std::shared_ptr<Project> project;
    std::vector<formats::ProjectInput> inputs;
    std::vector<InputState> states;
    QString path;
    QString why_copied;
};

ProjectCommands::ProjectCommands(Shell& shell)
    : QObject(&shell), shell_(shell), open_job_(shell.document().jobs()), recovery_job_(shell.document().jobs()) {
    auto* open_action = new QAction(tr("Open &Project…"), this);
    connect(open_action, &QAction::triggered, this, &ProjectCommands::ask_to_open);
    auto* recover = new QAction(tr("Reco&ver Unnamed Work…"), this);
    connect(recover, &QAction::triggered, this, [this] {
        recovery_job_.start(
            {}, [](const Control&) { return formats::recoverable_work(); },
            [this](const auto& found) { ask_to_recover(found); });
    });
    auto* relink_action = new QAction(tr("Re&link Inputs…"), this);
    relink_action->setEnabled(false);
    connect(relink_action, &QAction::triggered, this, &ProjectCommands::relink);
    connect(&project_, &ProjectKeeper::changed, this,
            [=, this] { relink_action->setEnabled(!document_.open_survey().stored_inputs().empty()); });
    shell_.add_actions(
        Shell::Menu::file,
        {open_action, shell_.make_action(tr("Save Projec&t"), QKeySequence::Save, [this] { save(); }),
         shell_.make_action(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { ask_to_save(); }),
         relink_action, recover});

    connect(&project_, &ProjectKeeper::save_wanted, this, &ProjectCommands::ask_to_save);
    connect(&document_, &Document::survey_changed, this, [this] {
        if (project_.ready() && project_.stored().file().path().isEmpty()) offer_recovery();
    });
    offer_recovery();
}

bool ProjectCommands::open_any(const QStringList& paths) {
    open_job_.cancel();
    const auto found = std::ranges::find_if(paths, formats::is_project_path);
    if (found == paths.end()) return false;
    if (paths.size() > 1) shell_.tell(tr("A project opens alone, so the other files were left."));
    open(*found);
    return true;
}

void ProjectCommands::ask_to_open() {
    const QString path =
        QFileDialog::getOpenFileName(&shell_, tr("Open Project"), {}, tr("Verdet projects (*.verdet)"));
    if (!path.isEmpty()) shell_.open({path});
}

void ProjectCommands::save() {
    if (project_.name().isEmpty()) return ask_to_save();
    if (project_.save_as(project_.stored().file().path())) shell_.tell(tr("Every change is saved as you make it."));
}

void ProjectCommands::ask_to_save() {
    QFileDialog dialog(&shell_, tr("Save Project"), {}, tr("Verdet projects (*.verdet)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(formats::project_suffix);
    dialog.selectFile(project_.name().isEmpty() ? project_.offered_stem() + '.' + formats::project_suffix
                                                : project_.stored().file().path());
    if (dialog.exec() != QDialog::Accepted) return;
    QString path = dialog.selectedFiles().front();
    if (!formats::is_project_path(path)) {
        // The dialog takes the end of "J1727.8" for a suffix, and so has not asked about replacing this file.
        path += '.' + formats::project_suffix;
        if (QFileInfo::exists(path) &&
            QMessageBox::question(&shell_, tr("Save Project"), tr("A project with this name exists. Replace it?")) !=
                QMessageBox::Yes)
            return;
    }
    if (!project_.save_as(path)) return;
    shell_.recent_files().add({path});
    shell_.tell(tr("Saved. From now on every change goes to %1.").arg(path));
}

void ProjectCommands::open(const QString& path) {
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(project_.stored().file().path())) {
        return shell_.tell(tr("That project is open already."));
    }
    recovery_job_.cancel();
    const auto load = [path](const Control&) {
        using Cause = formats::ProjectError::Cause;
        auto opening = std::make_shared<Opening>();
        opening->path = path;
        std::unique_ptr<formats::ProjectFile> file;
        try {
            file = std::make_unique<formats::ProjectFile>(path);
        } catch (const formats::ProjectError& error) {
            if (error.cause() != Cause::in_use && error.cause() != Cause::read_only) throw;
            opening->why_copied = QString::fromUtf8(error.what());
            file = formats::ProjectFile::copy_of(path);
        }
        opening->inputs = file->contents().inputs;
        opening->project = std::make_shared<Project>(std::move(file));
        return opening;
    };
    open_job_.start(tr("Opening the project"), load, [this](const std::shared_ptr<Opening>& opening) {
        const auto exists = [](const formats::ProjectInput& input) { return QFileInfo::exists(input.path); };
        if (std::ranges::all_of(opening->inputs, exists)) return open_survey(opening);
        check_inputs(opening, [=, this] { ask_to_relink(opening); });
    });
}

void ProjectCommands::relink() {
    const auto opening =
        std::make_shared<Opening>(Opening{project_.shared(), document_.open_survey().stored_inputs(), {}, {}, {}});
    check_inputs(opening, [=, this] { ask_to_relink(opening); });
}

void ProjectCommands::check_inputs(const std::shared_ptr<Opening>& opening, std::function<void()> then) {
    const auto work = [inputs = opening->inputs](const Control& control) {
        std::vector<InputState> states(inputs.size());
        std::ranges::transform(inputs, states.begin(), [&](const auto& input) { return state_of(input, control); });
        return states;
    };
    open_job_.start(tr("Checking the inputs"), work, [opening, then = std::move(then)](std::vector<InputState> states) {
        opening->states = std::move(states);
        then();
    });
}

void ProjectCommands::ask_to_relink(const std::shared_ptr<Opening>& opening) {
    const QPointer dialog = new widgets::RelinkDialog(&shell_);
    const auto show_states = [=] {
        if (dialog) dialog->set_inputs(opening->inputs, opening->states);
    };
    show_states();
    connect(dialog, &widgets::RelinkDialog::located, this, [=, this](std::size_t index, const QString& path) {
        verdet::relink(opening->inputs, index, path);
        check_inputs(opening, show_states);
    });
    connect(dialog, &QDialog::accepted, this, [=, this] { open_survey(opening); });
    dialog->open();
}

void ProjectCommands::open_survey(const std::shared_ptr<Opening>& opening) {
    document_.open_project(opening->project, opening->inputs, [=, this] {
        if (!opening->path.isEmpty() && !formats::is_unnamed_path(opening->path))
            shell_.recent_files().add({opening->path});
        if (opening->why_copied.isEmpty()) return;
        recovery_job_.cancel();
        shell_.notify({widgets::Notice::Level::warning,
                       opening->why_copied + ' ' + tr("You are working on an unnamed copy, which leaves it as it is."),
                       tr("Save Project As…"), [this] { ask_to_save(); }});
    });
}

void ProjectCommands::offer_recovery() {
    recovery_job_.start(
        {}, [](const Control&) { return formats::recoverable_work(); },
        [this](std::vector<formats::UnnamedWork> found) {
            // With a survey open, only work on the same files is worth a banner.
            if (project_.ready()) {
                const QString first = document_.open_survey().stored_inputs().empty()
                                          ? QString()
                                          : document_.open_survey().stored_inputs().front().path;
                std::erase_if(found, [&](const auto& work) { return work.inputs.value(0) != first; });
            } else if (document_.opening() || !document_.open_survey().inputs().paths.empty() || open_job_.running()) {
                return;  // The banner may be saying why nothing opened.
            }
            if (found.empty()) return;
            const formats::UnnamedWork& work = found.front();
            shell_.notify(
                {widgets::Notice::Level::note,
                 tr("Your unnamed work on %1 was kept (%2).")
                     .arg(widgets::inputs_title(work), QLocale().toString(work.changed, QLocale::ShortFormat)),
                 tr("Recover It"), [this, path = work.path] { open(path); }});
        });
}

void ProjectCommands::ask_to_recover(const std::vector<formats::UnnamedWork>& found) {
    auto* dialog = new widgets::RecoveryDialog(found, &shell_);
    connect(dialog, &QDialog::accepted, this, [=, this] { open(dialog->chosen()); });
    connect(dialog, &widgets::RecoveryDialog::discarded, this, formats::discard_unnamed);
    dialog->open();
}

}  // namespace verdet::gui
