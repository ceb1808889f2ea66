#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "app/cli/host.h"
#include "core/common/parallel.h"

namespace verdet::cli {

void InputOptions::add_to(Command& command) {
    if (Host::current) in_memory = Host::current->spectra;
    if (!in_memory) command.add("INPUT", "PATH", Text::tr("Files of spectra, or folders of them."), paths).required();
    add_read_options(command);
}

void InputOptions::add_read_options(Command& command) {
    command.add("--columns", "LIST",
                Text::tr("What a text file's columns hold, in order, from freq,i,q,u,v,di,dq,du,dv,-."),
                [this](const std::string& list) { options.columns = formats::parse_roles(list); });
    command.add_flag("--join", Text::tr("Analyse the spectra of one source in different bands together."), join_bands);
    command.add("--subtract-rm", "VALUE|COLUMN",
                Text::tr("Subtract a foreground RM from every depth: a number in rad m⁻², or a column of the inputs or "
                         "their catalogue."),
                subtract_rm);
    add_cube_options(command);
}

void InputOptions::add_cube_options(Command& command) {
    command.add(
        "--positions", "FILE",
        Text::tr("A table of sky positions at which to take spectra from cubes. By default, their polarised peaks."),
        options.positions);
    command.add("--frequencies", "FILE",
                Text::tr("The frequency of each plane of the cubes, one a line. It overrides their headers."),
                options.frequencies);
}

OpenSurvey InputOptions::open_for(const Setup& setup) const {
    OpenSurvey opened(*this, setup, Progress(Text::tr("Opening")).control());
    for (const formats::Note& note : opened.survey().notes()) tell(note.message());
    if (!opened.preparation().fault.isEmpty()) throw UsageError(opened.preparation().fault);
    for (const QString& remark : opened.preparation().remarks) tell(remark);
    if (opened.preparation().could_join) {
        tell(Text::tr("Some spectra seem to be of one source in different bands. --join analyses them together."));
    }
    if (opened.catalogue()) tell(opened.catalogue()->summary());
    return opened;
}

std::pair<formats::Survey, faraday::Settings> InputOptions::open_to_measure(const faraday::Settings& settings) const {
    const OpenSurvey opened = open_for({{.settings = settings}});
    return {opened.survey(), opened.method(Progress(Text::tr("Opening")).control()).settings};
}

Exit report_problems(const formats::Survey& survey) {
    const auto problems = survey.problems();
    for (const formats::FormatError& problem : problems) tell(problem.message());
    return problems.empty() ? Exit::done : Exit::failed;
}

void SourceOption::add_to(Command& command, const QString& help) {
    command.add("--source", "NAME", help, [this](const std::string& text) { name = text; });
}

std::size_t SourceOption::find_in(const formats::Survey& survey) const {
    if (survey.size() == 0) {
        report_problems(survey);
        throw std::runtime_error(Text::tr("The input holds no source.").toStdString());
    }
    const QString first = QString::fromStdString(survey.name(0));
    if (!name) {
        if (survey.size() > 1) {
            tell(Text::tr("Taking %1, the first of %2 sources. Name another with --source.")
                     .arg(first, QString::number(survey.size())));
        }
        return 0;
    }
    for (std::size_t source = 0; source < survey.size(); ++source) {
        if (survey.name(source) == *name) return source;
    }
    report_problems(survey);
    throw UsageError(Text::tr("No source is named “%1”. Use a name as classify prints it, such as “%2”.")
                         .arg(QString::fromStdString(*name), first));
}

void print_each(const formats::Survey& survey, const QString& progress_label,
                const std::function<std::string(const Spectrum&)>& line) {
    const Progress progress(progress_label);
    const std::size_t read_size = 128;
    const std::size_t wave_size = 8 * read_size * static_cast<std::size_t>(thread_limit());
    std::atomic<std::size_t> done = 0;
    for (std::size_t start = 0; start < survey.size(); start += wave_size) {
        std::vector<std::string> lines(std::min(wave_size, survey.size() - start));
        parallel_blocks(lines.size(), read_size, [&](std::size_t first, std::size_t last) {
            const std::vector<Spectrum> spectra = survey.read(start + first, last - first, progress.control());
            parallel_blocks(spectra.size(), 1, [&](std::size_t k, std::size_t) {
                lines[first + k] = line(spectra[k]);
                progress.control().report(static_cast<double>(++done) / static_cast<double>(survey.size()));
            });
        });
        for (const std::string& text : lines) print(text);
    }
}

}  // namespace verdet::cli
