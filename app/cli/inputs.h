#pragma once

#include "app/cli/command.h"
#include "core/analysis/open_survey.h"

namespace verdet::cli {

/// The files that a command reads spectra from.
struct InputOptions : Inputs {
    /// INPUT..., and the options below.
    void add_to(Command& command);
    /// --columns, --join, --subtract-rm, and the options below.
    void add_read_options(Command& command);
    /// --positions and --frequencies.
    void add_cube_options(Command& command);

    /// Tells the user what was assumed or passed over.
    OpenSurvey open_for(const Setup& setup = {}) const;
    /// The survey, and these settings with its instrument.
    std::pair<formats::Survey, faraday::Settings> open_to_measure(const faraday::Settings& settings) const;
};

/// --source, for a command that is about one source.
struct SourceOption {
    std::optional<std::string> name;

    void add_to(Command& command, const QString& help);
    /// Without a name, the first. Throws if there is no such source.
    std::size_t find_in(const formats::Survey& survey) const;
};

/// Tells the user of each file that could not be read. Call it last, since files can fail late.
Exit report_problems(const formats::Survey& survey);

/// Prints `line` of each spectrum in the survey's order, computing them in parallel.
void print_each(const formats::Survey& survey, const QString& progress_label,
                const std::function<std::string(const Spectrum&)>& line);

}  // namespace verdet::cli
