#include "app/gui/window/exporting.h"

#include <future>

#include "core/analysis/export.h"
#include "core/analysis/kept_fits.h"
#include "core/formats/output_file.h"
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

Exporting::Exporting(Shell& shell)
    : QObject(&shell), shell_(shell), rows_job_(document_.jobs()), write_job_(document_.jobs(), Job::Kind::writes) {
    shell.add_actions(Shell::Menu::file,
                      {shell_.make_action(tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { ask(false); }),
                       shell_.make_action(tr("Export S&heets…"), Qt::CTRL | Qt::Key_P, [this] { ask(true); })});
}

void Exporting::ask(bool sheets) {
    emit project_.leaving();
    if (!document_.open_survey().up_to_date()) {
        return shell_.notify({widgets::Notice::Level::warning,
                              tr("Some sources are not classified yet, so there is nothing whole to export."),
                              document_.run().running() ? QString() : tr("Carry On"),
                              [this] { document_.run().start(); }});
    }
    if (write_job_.running()) return shell_.tell(tr("The last export is still being written."));

    using Choice = widgets::ExportDialog::Choice;
    std::vector<Choice> choices{{tr("The sources on view, in their order"), {}},
                                {tr("The selected sources"), "selection"}};
    std::vector<View> views = document_.open_survey().views();
    std::erase_if(views, [&](const View& view) { return document_.fault_in(view.filter).has_value(); });
    for (const View& view : views)
        choices.push_back({view.title, view.name == "all" ? QString() : QString::fromStdString(view.name)});

    auto* dialog = new widgets::ExportDialog(choices, project_.offered_stem(), &shell_);
    const auto sources = std::make_shared<Sources>();
    connect(dialog, &widgets::ExportDialog::sources_chosen, this,
            [=, this, guard = QPointer(dialog)](std::size_t choice) {
                RowChoice wanted{.among = document_.selection().shared()};
                if (choice > 1) wanted = {.filters = {views[choice - 2].filter}, .order = views[choice - 2].order};
                if (document_.blind()) wanted.order.column.clear();
                const auto work = [=, on_view = document_.rows().shared(),
                                   open = document_.open_survey()](const Control& control) {
                    return choice == 0 ? *on_view : wanted.rows(open.table(), open.vocabulary(), control);
                };
                rows_job_.start({}, work, [=](Sources rows) {
                    *sources = std::move(rows);
                    if (guard) guard->set_count(sources->size());
                });
            });
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        dialog->wants_sheets() ? write_sheets(dialog->path(), *sources)
                               : write_table(dialog->path(), *sources, dialog->wants_components());
    });
    if (has_kept_fits(document_.open_survey())) dialog->offer_components();
    dialog->start_with(sheets ? 1 : 0, sheets);
    dialog->open();
}

void Exporting::write_table(const std::filesystem::path& path, Sources sources, bool components) {
    const FitOfSource fit_of = kept_fits(document_.open_survey());
    if (components) std::erase_if(sources, [&](std::uint32_t source) { return !fit_of(source); });
    const auto work = [=, open = document_.open_survey()](const Control& control) {
        const Table table = open.output_table();
        if (components) {
            formats::write_table(path, component_table(table, sources, fit_of), {.provenance = open.provenance()},
                                 control);
        } else {
            formats::write_table(path, table, {sources, open.provenance()}, control);
        }
        return missing_positions_note(table, sources);
    };
    write_job_.start(tr("Exporting"), work,
                     [=, this, count = sources.size()](const QString& caveat) { report(path, count, caveat); });
}

void Exporting::write_sheets(const std::filesystem::path& path, const Sources& sources) {
    // Its fonts belong to the GUI thread, so it is finished there even when the work is cancelled.
    const std::shared_ptr<widgets::SheetBook> book(new widgets::SheetBook(document_.open_survey().setup()),
                                                   [](QObject* done) { done->deleteLater(); });
    const auto work = [=, open = document_.open_survey()](const JobControl& control) {
        for (std::size_t page = 0; page < sources.size(); ++page) {
            control.report(static_cast<double>(page) / static_cast<double>(sources.size()));
            const std::uint32_t source = sources[page];
            const widgets::Sheet sheet{widgets::SourceFigure(open, source, {}, control),
                                       open.ledger().own.records.annotation(source),
                                       formats::to_qstring(open.survey().file_of(source).filename())};
            call_in_window(control, [book, sheet] { book->add(sheet); });
        }
        call_in_window(control, [book] { book->finish(); });
        formats::write_file(path, book->bytes().toStdString());
        return sources.size();
    };
    write_job_.start(tr("Drawing sheets"), work, [=, this](std::size_t count) { report(path, count); });
}

void Exporting::report(const std::filesystem::path& path, std::size_t sources, const QString& caveat) {
    const QString done =
        tr("%Ln source(s) written to %1.", nullptr, static_cast<int>(sources)).arg(formats::to_qstring(path));
    shell_.notify({widgets::Notice::Level::note, (done + ' ' + caveat).trimmed()});
}

}  // namespace verdet::gui
