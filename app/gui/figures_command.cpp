#include "app/gui/figures_command.h"

#include <QDir>

#include "app/cli/console.h"
#include "app/cli/method_options.h"
#include "app/cli/project_input.h"
#include "app/cli/table_output.h"
#include "core/common/parallel.h"
#include "core/models/settings_json.h"
#include "translations/language.h"
#include "widgets/figure/source_figure.h"

namespace verdet::gui {
namespace {

struct FiguresCommand {
    std::filesystem::path folder;
    cli::InputOptions inputs;
    cli::TableOutput choice;
    Setup setup;
    widgets::FigureWidth width = widgets::FigureWidth::two_columns;
    QStringList extensions{".pdf"};

    void add_to(cli::Command& command);
    cli::Exit run() const;
};

/// Of sources with one name, the later get a number.
QStringList distinct_stems(const formats::Survey& survey, const Sources& sources) {
    QStringList stems;
    QHash<QString, int> uses;
    for (const std::uint32_t source : sources) {
        const QString stem = widgets::file_stem_of(survey.name(source));
        const int use = ++uses[stem.toCaseFolded()];
        stems << (use == 1 ? stem : stem + '~' + QString::number(use));
    }
    return stems;
}

void FiguresCommand::add_to(cli::Command& command) {
    command.add("--figures", "DIR", Text::tr("The folder to write into."), folder).required();
    inputs.add_to(command);
    choice.add_row_options(command);
    command.add_choice("--format", {"pdf", "png", "both"},
                       Text::tr("Vector PDF, the default, or PNG at 300 dots an inch."), [this](std::size_t word) {
                           extensions = QStringList{".pdf", ".png"}.mid(word == 1 ? 1 : 0, word == 2 ? 2 : 1);
                       });
    command.add_choice("--width", {"1", "2"}, Text::tr("A journal's one column (88 mm), or by default two (180 mm)."),
                       [this](std::size_t word) { width = static_cast<widgets::FigureWidth>(word); });
    // The option is only accepted here: main() has acted on it already.
    std::vector<std::string> codes(translations::languages.size());
    std::ranges::transform(translations::languages, codes.begin(), &translations::Language::code);
    command.add_choice("--language", codes, Text::tr("The language of the figures and the messages."),
                       [](std::size_t) {});
    cli::add_method_options(command, setup.method);
    cli::add_threshold_options(command, setup.thresholds);
}

cli::Exit FiguresCommand::run() const {
    check(setup.thresholds);
    std::optional<OpenSurvey> opened = cli::open_spectra_or_project(inputs, setup);
    if (!opened) return cli::Exit::failed;
    OpenSurvey& open = *opened;
    choice.choice(open.output_table(), open);
    const QDir directory(formats::to_qstring(folder));
    if (!directory.mkpath("."))
        throw std::runtime_error(Text::tr("The folder %1 cannot be made.").arg(directory.path()).toStdString());
    open.classify(cli::Progress(Text::tr("Classifying")).control());
    const Table table = open.output_table();
    Sources sources = choice.choice(table, open).rows(table, open.vocabulary());
    std::ranges::sort(sources);
    if (sources.empty()) cli::tell(Text::tr("No source is in this choice."));

    const QStringList stems = distinct_stems(open.survey(), sources);
    const cli::Progress progress(Text::tr("Drawing"));
    std::atomic<std::size_t> done = 0;
    parallel_blocks(sources.size(), 1, [&](std::size_t k, std::size_t) {
        const widgets::SourceFigure figure(open, sources[k], {}, {progress.control().stop});
        const std::filesystem::path stem = folder / formats::to_path(stems[static_cast<qsizetype>(k)]);
        for (const QString& extension : extensions) figure.save(stem.native() + extension.toStdString(), width);
        progress.control().report(static_cast<double>(++done) / static_cast<double>(sources.size()));
    });
    return cli::report_problems(open.survey());
}

}  // namespace

int run_figures_command(std::vector<std::string> arguments) {
    FiguresCommand figures;
    const cli::Exit status = cli::Command::run_program(std::move(arguments), [&](cli::Command& program) {
        program.describe(Text::tr("Draw a figure of each source of some spectra or of a project, with no display."),
                         [&] { return figures.run(); });
        figures.add_to(program);
    });
    cli::resend_signal();
    return static_cast<int>(status);
}

}  // namespace verdet::gui
