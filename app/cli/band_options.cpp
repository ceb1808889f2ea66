#include "app/cli/band_options.h"

#include "core/faraday/measurement.h"
#include "core/models/recipe.h"

namespace verdet::cli {

void BandOptions::add_to(Command& command, const char* extra) {
    std::vector<std::string> words;
    words.reserve(faraday::all_presets.size() + 1);
    for (const faraday::Preset each : faraday::all_presets) words.emplace_back(faraday::name_of(each));
    words.emplace_back(extra);
    const Option named =
        command.add_choice("--preset", words, Text::tr("A ready-made band and population."), [this](std::size_t word) {
            is_extra = word == faraday::all_presets.size();
            if (!is_extra) preset = faraday::all_presets[word];
        });
    command
        .add("--like", "INPUT", Text::tr("Use the channels of this file's first source."),
             [this](const std::string& path) { like.paths = {path}; })
        .excludes(named);
    like.add_read_options(command);
}

BandOptions::Chosen BandOptions::choose() const {
    if (is_extra) return {};
    if (preset) return {faraday::band_of(*preset)};
    if (like.paths.empty()) throw UsageError(Text::tr("Give either --preset or --like."));
    return choose_from(like.open_for().survey(), like.paths.front());
}

BandOptions::Chosen BandOptions::choose_from(const formats::Survey& survey, const std::filesystem::path& path) {
    for (std::size_t source = 0; source < survey.size(); ++source) {
        const BandPtr band = survey.spectrum(source).band;
        if (is_measurable(band)) return {band, survey};
    }
    if (const auto problems = survey.problems(); !problems.empty()) throw formats::FormatError(problems.front());
    throw formats::FormatError(formats::FormatError::Kind::not_spectra, path,
                               Text::tr("No source has %1 or more channels.").arg(faraday::min_channels),
                               Text::tr("Give another file, or --preset."));
}

}  // namespace verdet::cli
