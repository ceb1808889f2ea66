#include "app/gui/program.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

#include "app/cli/console.h"
#include "app/gui/document/preferences.h"
#include "app/gui/figures_command.h"
#include "app/gui/window/language_menu.h"
#include "app/gui/window/main_window.h"
#include "app/gui/window/screenshots.h"
#include "core/common/version.h"
#include "translations/language.h"

namespace verdet::gui {
namespace {

constexpr int failed_status = 1;
constexpr int usage_status = 2;

int complain(const QString& text, int status) {
    std::cerr << "verdet: " << text.toStdString() << '\n';
    return status;
}

bool asks_for_figures(std::span<char*> arguments) {
    return std::ranges::any_of(
        arguments, [](std::string_view word) { return word == "--figures" || word.starts_with("--figures="); });
}

/// Qt cannot start without a display, and picks its platform before it parses arguments.
bool needs_no_display(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view word) {
        return word.starts_with("--screenshots") || word.starts_with("--help") || word == "-h" || word == "--version" ||
               word == "-v";
    });
}

void print_qt_message(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    // Without a display, Qt gives these two harmless warnings at each change of layout and in every batch job.
    if (!text.contains("propagateSizeHints") && !text.contains("XDG_RUNTIME_DIR not set"))
        std::cerr << qFormatLogMessage(type, context, text).toStdString() << '\n';
}

bool has_display() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// Finds the language among the arguments early, because the options' help is written in it.
QString asked_language() {
    QCommandLineParser parser;
    parser.addOptions({{"language", {}, "CODE"}, {"screenshots", {}, "DIR"}, {"figures", {}, "DIR"}});
    std::ignore = parser.parse(QApplication::arguments());  // The other options are unknown to it.
    if (parser.isSet("language")) return parser.value("language");
    return parser.isSet("screenshots") || parser.isSet("figures") ? QString() : stored_language();
}

void describe_options(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        MainWindow::tr("Finds the polarised sources that are Faraday complex, and shows why."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("paths", MainWindow::tr("Spectra, folders of them, or a project."),
                                 "[FILE | FOLDER | PROJECT]...");
    parser.addOptions({
        {"demo", MainWindow::tr("Open the simulated demo survey.")},
        {"theme", MainWindow::tr("light, dark or system."), "THEME"},
        {"language", MainWindow::tr("en, de or es. German and Spanish are machine-translated."), "CODE"},
        {"size", MainWindow::tr("The window's size, such as 1366x768."), "WxH"},
        {"workspace", MainWindow::tr("Show only, or start in: vet, explain, model, demix or learn."), "NAME"},
        {"figures", MainWindow::tr("Write a figure of each source, and exit. Add --help for its options."), "DIR"},
        {"screenshots",
         MainWindow::tr("Wait for the results, write one PNG for each workspace, and exit. It needs no "
                        "display, uses the default settings, and takes the demo survey if given no files."),
         "DIR"},
        {"all-pages", MainWindow::tr("With --screenshots, add a PNG for each page of each workspace.")},
        {"source", MainWindow::tr("With --screenshots, show the source of this name."), "NAME"},
    });
}

int run_window(const QCommandLineParser& parser) {
    const qsizetype theme = QStringList{"system", "light", "dark"}.indexOf(parser.value("theme"));
    if (parser.isSet("theme") && theme < 0)
        return complain(MainWindow::tr("The theme is light, dark or system."), usage_status);
    if (parser.isSet("language") && !translations::is_language(parser.value("language")))
        return complain(MainWindow::tr("The language is en, de or es."), usage_status);
    const auto size = QRegularExpression(R"(^(\d{3,4})x(\d{3,4})$)").match(parser.value("size"));
    if (parser.isSet("size") && !size.hasMatch())
        return complain(MainWindow::tr("Give the size as 1366x768."), usage_status);
    // Documented scripts may still call the Demix workspace "outliers".
    const QStringList workspaces = parser.values("workspace").replaceInStrings("outliers", "demix");
    for (const QString& name : workspaces) {
        if (std::ranges::none_of(all_workspaces(), [&](const WorkspaceInfo& info) { return name == info.name; })) {
            return complain(MainWindow::tr("There is no workspace named %1.").arg(name), usage_status);
        }
    }

    const bool shooting = parser.isSet("screenshots");
    std::optional<QTemporaryDir> home;
    if (shooting) {
        // The same pictures for everyone, and no trace among the user's settings and projects.
        home.emplace();
        if (!home->isValid()) return complain(home->errorString(), failed_status);
        qputenv("XDG_CONFIG_HOME", home->path().toLocal8Bit());
        qputenv("XDG_DATA_HOME", home->path().toLocal8Bit());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home->path());
    }
    widgets::apply_theme(theme < 0 ? stored_theme() : static_cast<widgets::ThemeMode>(theme));
    MainWindow window;
    if (shooting) window.resize(1600, 960);
    if (size.hasMatch()) window.resize(size.captured(1).toInt(), size.captured(2).toInt());
    // A window as tall as the screen would be pushed down by its title bar, and lose its status bar.
    const bool fills_screen = window.height() >= window.screen()->availableSize().height();
    if (fills_screen && !shooting && !size.hasMatch())
        window.setWindowState(window.windowState() | Qt::WindowMaximized);
    window.show();
    if (!shooting) {
        window.open(parser.positionalArguments());
        if (parser.positionalArguments().isEmpty() && parser.isSet("demo")) window.open_demo();
        window.show_workspace(workspaces.value(workspaces.size() - 1));
        return QApplication::exec();
    }
    const QStringList failures =
        take_screenshots(window, {parser.value("screenshots"), parser.positionalArguments(), workspaces,
                                  parser.isSet("all-pages"), parser.value("source")});
    for (const QString& failure : failures) complain(failure, failed_status);
    return failures.isEmpty() ? 0 : failed_status;
}

}  // namespace

int run_program(int argc, char** argv) {
    const bool figures = asks_for_figures({argv, argv + argc});
    if (figures) cli::watch_signals();
    if (figures || needs_no_display({argv, argv + argc})) qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(print_qt_message);
    const bool headless = !has_display();
    if (headless) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("verdet");
    QApplication::setApplicationName("verdet");
    QApplication::setApplicationVersion(version());
    QApplication::setDesktopFileName("org.verdet.Verdet");
    translations::use_language(asked_language());
    if (figures) return run_figures_command({argv + 1, argv + argc});

    QCommandLineParser parser;
    describe_options(parser);
    if (!parser.parse(QApplication::arguments())) return complain(parser.errorText(), usage_status);
    parser.process(application);
    if (headless) {
        return complain(MainWindow::tr("There is no display. Use verdet-cli, or verdet --screenshots DIR."),
                        failed_status);
    }
    return run_window(parser);
}

}  // namespace verdet::gui
