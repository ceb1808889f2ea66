#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "core/common/parallel.h"

namespace verdet::cli {

void InputOptions::add_to(Command& command) {
    command.add("INPUT", "PATH", Text::tr("Files of spectra, or folders of them."), paths).required();
    add_read_options(command);
}

void InputOptions::add_read_options(Command& command) {
    command.add("--columns", "LIST",
                Text::tr("What a text file's columns hold, in order, from freq,i,q,u,v,di,dq,du,dv,-."),
                [this](const std::string& list) { options.columns = formats::parse_roles(list); });
    command.add("--positions", "FILE", Text::tr("A table of sky positions at which to take spectra from cubes."),
                options.positions);
}

OpenSurvey InputOptions::open_for(const Setup& setup) const {
    OpenSurvey opened(*this, setup, Progress(Text::tr("Opening")).control());
    for (const formats::Note& note : opened.survey().notes()) tell(note.message());
    if (opened.catalogue()) tell(opened.catalogue()->summary());
    return opened;
}

Exit report_problems(const formats::Survey& survey) {
    const auto problems = survey.problems();
    for (const formats::FormatError& problem : problems) tell(problem.message());
    return problems.empty() ? Exit::done : Exit::failed;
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
