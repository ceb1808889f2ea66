#include <fmt/core.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QProcess>
#include <QUrl>

#include "core/formats/error.h"
#include "tests/bench/gui/timed_window.h"
#include "tests/bench/harness/vetter.h"
#include "tests/support/paths.h"

// What is done with a survey once it is ranked.
namespace verdet::bench {
namespace {

/// Opens an action's dialog, fills it in, and times what accepting it starts.
Timing time_dialog(const TimedWindow& ui, const QString& action, const std::function<void(QDialog&)>& fill) {
    ui.trigger(action);
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) throw std::runtime_error("No dialog opened for " + action.toStdString());
    fill(*dialog);
    return ui.time([&] { dialog->accept(); });
}

void open_files(TimedWindow& ui, const std::vector<std::filesystem::path>& paths) {
    QStringList names;
    for (const std::filesystem::path& path : paths) names << formats::to_qstring(path);
    ui.time([&] { ui.window.open(names); });
}

void time_survey_commands(const Run& run, std::size_t count) {
    TimedWindow ui;
    open_files(ui, {run.simulated(count), run.simulated(count, even_band(1300e6, 1440e6, 144))});
    const auto work = [&](const char* name) {
        return Work{fmt::format("{}, {} sources", name, count), static_cast<double>(count)};
    };
    run.record(work("Join Bands"), ui.trigger("Join Bands"));
    if (ui.window.document().survey().size() != count) throw std::runtime_error("The bands were not joined.");
    run.record(work("Subtract a Foreground RM"), time_dialog(ui, "Subtract a Foreground RM…", [](QDialog& dialog) {
                   dialog.findChild<QComboBox*>()->setEditText("true_rm");
               }));
    run.record({work("open Model > Telescope").name},
               ui.time([&] { ui.window.show_workspace("model")->show_page("telescope"); }));
}

const Case few_sources("window/bands-small", [](const Run& run) { time_survey_commands(run, 300); });
const Case many_sources("window/bands-large", [](const Run& run) { time_survey_commands(run, run.scaled(10'000)); });

void time_labels(const Run& run, std::size_t count, std::size_t labels) {
    TimedWindow ui;
    open_files(ui, {run.simulated(count)});
    gui::Document& document = ui.window.document();
    Sources strong, weak;
    for (std::uint32_t source = 0; source < labels; ++source)
        (is_strongly_complex(document.results()[source]) ? strong : weak).push_back(source);
    for (const auto& [sources, label] : {std::pair(strong, "Complex"), {weak, "Simple"}}) {
        ui.time([&] { document.selection().select(sources); });
        if (!sources.empty()) ui.trigger(label);
    }
    ui.time([&] { ui.window.show_workspace("model"); });
    run.record({fmt::format("Learn from My Labels, {} among {} sources", labels, count)},
               ui.trigger("Learn from My Labels"));
}

const Case few_labels("window/labels-small", [](const Run& run) { time_labels(run, 300, 20); });
const Case many_labels("window/labels-large",
                       [](const Run& run) { time_labels(run, run.scaled(10'000), run.scaled(1000)); });

void time_fits(const Run& run, std::size_t channels) {
    constexpr std::size_t selected = 20;
    TimedWindow ui;
    open_files(ui, {run.simulated(selected, even_band(800e6, 1087e6, channels))});
    const auto name = [&](const char* what) { return fmt::format("{}, {} channels", what, channels); };
    run.record({name("QU Fits of the most complex source")}, ui.trigger("QU Fits"));
    gui::Document& document = ui.window.document();
    ui.time([&] { document.selection().select(document.rows().sources()); });
    run.record({name("Fit and Keep the Selection"), selected}, ui.trigger("Fit and Keep the Selection"));
    run.record({name("Posteriors of all ten models")}, ui.trigger("Posteriors"));
    for (const char* file : {"figure.pdf", "figure.png"}) {
        run.record({name("Save Figure") + ", " + file}, time_dialog(ui, "Save Figure…", [&](QDialog& dialog) {
                       dialog.findChild<QLineEdit*>()->setText(formats::to_qstring(run.scratch(file)));
                   }));
    }
    run.record({name("Corner Plot")}, ui.trigger("Corner Plot"));
    ui.trigger("Posteriors");
    run.record({name("search for a model")}, time_dialog(ui, "QU Models…", [](QDialog& dialog) {
                   for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
                       if (box->text().contains("search")) box->setChecked(true);
                   }
               }));
}

const Case few_channels("window/fits-small", [](const Run& run) { time_fits(run, 288); });
const Case many_channels("window/fits-large", [](const Run& run) { time_fits(run, 1000); });

/// With the hub and the client that the tests use. Rows and selections are timed until the client has them.
void time_samp(const Run& run, std::size_t count) {
    TimedWindow ui;
    open_files(ui, {run.simulated(count)});
    const QString lockfile = formats::to_qstring(run.scratch(fmt::format("samp_lock_{}", count)));
    qputenv("SAMP_HUB", "std-lockurl:" + QUrl::fromLocalFile(lockfile).toEncoded());
    qputenv("HOME", run.scratch("").c_str());
    qputenv("no_proxy", "*");
    QProcess peer;
    peer.start("/usr/bin/python3", {"-B", formats::to_qstring(test::source_path("tests/gui/window/samp_peer.py"))});
    const auto peer_says = [&](const char* type) {
        return [&peer, type] {
            if (peer.state() == QProcess::NotRunning) throw std::runtime_error("The SAMP hub has stopped.");
            while (peer.canReadLine()) {
                if (peer.readLine().contains(type)) return true;
            }
            return false;
        };
    };
    time_in_window([] {}, peer_says("ready"));
    time_in_window([&] { ui.trigger("Connect to the Hub"); },
                   [&] { return ui.action("Point at the Current Source").isEnabled(); });

    const auto name = [&](const char* what) { return fmt::format("SAMP: {}, {} sources", what, count); };
    run.record({name("write and offer the table"), static_cast<double>(count)}, ui.trigger("Send the Sources on View"));
    time_in_window([] {}, peer_says("table.load.votable"));
    gui::Document& document = ui.window.document();
    run.record({.name = name("highlight a row (median)"), .budget_s = 0.1}, median_timing(11, [&](std::size_t) {
                   return time_in_window([&] { document.selection().step(1); }, peer_says("table.highlight.row"));
               }));
    ui.time([&] { document.selection().select(document.rows().sources()); });
    run.record({name("send all as a selection"), static_cast<double>(count)},
               time_in_window([&] { ui.trigger("Send the Selection"); }, peer_says("table.select.rowList")));
    peer.kill();
    peer.waitForFinished();
}

const Case few_shared("window/samp-small", [](const Run& run) { time_samp(run, 300); });
const Case many_shared("window/samp-large", [](const Run& run) { time_samp(run, run.scaled(30'000)); });

}  // namespace
}  // namespace verdet::bench
