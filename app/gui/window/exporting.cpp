#include "app/gui/window/exporting.h"

#include <future>

#include "app/gui/vet/vet_workspace.h"
#include "core/analysis/export.h"
#include "core/formats/output_file.h"
#include "core/table/columns.h"
#include "widgets/project/export_dialog.h"
#include "widgets/project/sheet_book.h"

namespace verdet::gui {
namespace {

/// Runs `call` on the GUI thread and waits for it, so that the window keeps answering between calls.
void call_in_window(const JobControl& control, std::function<void()> call) {
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(call));
    std::future<void> done = task->get_future();
    control.post([task] { (*task)(); });
    while (done.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) control.check();
    done.get();
}

}  // namespace

Exporting::Exporting(Project& project, Filtering& filtering)
    : QObject(&project),
      project_(project),
      session_(project.session()),
      filtering_(filtering),
      rows_job_(session_.jobs()),
      table_job_(session_.jobs()),
      sheets_job_(session_.jobs()) {
    project.window().add_actions(
        MainWindow::Menu::file,
        {project.make_action(tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { ask(false); }),
         project.make_action(tr("Export S&heets…"), Qt::CTRL | Qt::Key_P, [this] { ask(true); })});
}

void Exporting::ask(bool sheets) {
    emit project_.leaving();
    if (!session_.results().complete()) {
        return project_.window().notify(
            {widgets::Notice::Level::warning,
             tr("Some sources are not classified yet, so there is nothing whole to export."),
             session_.running() ? QString() : tr("Carry On"), [this] { session_.resume(); }});
    }
    if (table_job_.running() || sheets_job_.running())
        return project_.window().tell(tr("The last export is still being written."));

    using Choice = widgets::ExportDialog::Choice;
    std::vector<Choice> choices{{tr("The sources on view, in their order"), {}},
                                {tr("The selected sources"), "selection"}};
    std::vector<View> views = filtering_.views();
    std::erase_if(views,
                  [&](const View& view) { return view.name.starts_with(';') || !filtering_.obstacle(view).isEmpty(); });
    for (const View& view : views)
        choices.push_back({view.title, view.name == "all" ? QString() : QString::fromStdString(view.name)});

    const QFileInfo origin(!project_.name().isEmpty()  ? project_.campaign().file().path()
                           : project_.inputs().empty() ? QString("demo")
                                                       : project_.inputs().front().path);
    auto* dialog =
        new widgets::ExportDialog(choices, origin.absoluteDir().filePath(origin.baseName()), &project_.window());
    const auto sources = std::make_shared<Sources>();
    connect(dialog, &widgets::ExportDialog::sources_chosen, this,
            [=, this, guard = QPointer(dialog)](std::size_t choice) {
                const auto work = [=, on_view = session_.shared_rows(), selection = session_.shared_selection(),
                                   table = session_.table(), results = session_.results(),
                                   thresholds = session_.thresholds(), blind = session_.blind(),
                                   vocabulary = project_.ledger().vocabulary()](const Control& control) {
                    if (choice == 0) return *on_view;
                    const View* view = choice == 1 ? nullptr : &views[choice - 2];
                    Sources rows = view ? Filter(view->filter, table, vocabulary).rows(control) : *selection;
                    if (!blind) rows = keep_in_order(ranked(results, thresholds), rows);
                    if (view && view->least_certain_first) sort_least_certain_first(rows, table);
                    return rows;
                };
                rows_job_.start({}, work, [=](Sources rows) {
                    *sources = std::move(rows);
                    if (guard) guard->set_count(sources->size());
                });
            });
    connect(&session_, &Session::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        dialog->wants_sheets() ? write_sheets(dialog->path(), *sources) : write_table(dialog->path(), *sources);
    });
    dialog->start_with(sheets ? 1 : 0, sheets);
    dialog->open();
}

void Exporting::write_table(const std::filesystem::path& path, const Sources& sources) {
    Table table = session_.table();
    append_columns(table, project_.ledger().export_columns(), "verdet_");
    const auto work = [=, setup = project_.setup()](const Control& control) {
        export_table(path, table, {setup.method, setup.thresholds, sources}, control);
        return missing_positions_note(table, sources);
    };
    table_job_.start(tr("Exporting"), work,
                     [=, this, count = sources.size()](const QString& caveat) { report(path, count, caveat); });
}

void Exporting::write_sheets(const std::filesystem::path& path, const Sources& sources) {
    // Its fonts belong to the GUI thread, so it is finished there even when the work is cancelled.
    const std::shared_ptr<widgets::SheetBook> book(new widgets::SheetBook(project_.setup()),
                                                   [](QObject* done) { done->deleteLater(); });
    std::vector<std::vector<widgets::DepthMarker>> markers(sources.size());
    std::ranges::transform(sources, markers.begin(),
                           [&](std::uint32_t source) { return project_.window().vet().extra_markers(source); });
    const auto work = [=, survey = session_.survey(), setup = project_.setup(),
                       records = project_.ledger().own.records](const JobControl& control) {
        for (std::size_t page = 0; page < sources.size(); ++page) {
            control.report(static_cast<double>(page) / static_cast<double>(sources.size()));
            widgets::Sheet sheet{survey.spectrum(sources[page]), nullptr, records.annotation(sources[page]),
                                 formats::to_qstring(survey.file_of(sources[page]).filename()), markers[page]};
            sheet.examined =
                std::make_shared<Examined>(examine(sheet.spectrum, setup.method, sheet.annotation.mask, control));
            call_in_window(control, [book, sheet] { book->add(sheet); });
        }
        call_in_window(control, [book] { book->finish(); });
        formats::write_file(path, book->bytes().toStdString());
        return sources.size();
    };
    sheets_job_.start(tr("Drawing sheets"), work, [=, this](std::size_t count) { report(path, count); });
}

void Exporting::report(const std::filesystem::path& path, std::size_t sources, const QString& caveat) {
    const QString done =
        tr("%Ln source(s) written to %1.", nullptr, static_cast<int>(sources)).arg(formats::to_qstring(path));
    project_.window().notify({widgets::Notice::Level::note, (done + ' ' + caveat).trimmed()});
}

}  // namespace verdet::gui
