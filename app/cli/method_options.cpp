#include "app/cli/method_options.h"

#include "core/formats/output_file.h"
#include "core/models/instrument_json.h"
#include "core/models/settings_json.h"

namespace verdet::cli {

namespace {

/// Adds options whose values are checked with the rest of the settings.
auto checked_adder(Command& command, faraday::Settings& settings) {
    return [&](const char* name, const char* value, const QString& help, auto take) {
        command.add(name, value, help, [&settings, take](const std::string& text) {
            take(settings, text);
            check(settings);
        });
    };
}

}  // namespace

void add_grid_options(Command& command, faraday::Settings& settings) {
    command.add_choice("--weights", {"variance", "uniform"}, Text::tr("Channel weights. The default is variance."),
                       [&settings](std::size_t word) {
                           settings.weighting = word == 0 ? faraday::Weighting::variance : faraday::Weighting::uniform;
                       });
    const auto add_checked = checked_adder(command, settings);
    add_checked("--phi-max", "X", Text::tr("The largest depth searched, in rad m⁻². The default is the band's limit."),
                [](auto& target, const auto& text) { target.phi_max_rad_m2 = parse_real(text); });
    add_checked("--phi-step", "X", Text::tr("The depth step, in rad m⁻². The default is a tenth of the RMSF's width."),
                [](auto& target, const auto& text) { target.phi_step_rad_m2 = parse_real(text); });
}

void add_settings_options(Command& command, faraday::Settings& settings) {
    command.add_flag("--as-given",
                     Text::tr("Take channels and error bars as they are, as RM-Tools does: mask no outliers and "
                              "rescale no noise."),
                     settings.as_given);
    add_grid_options(command, settings);
    const auto add_checked = checked_adder(command, settings);
    add_checked("--clean-sigma", "X", Text::tr("RM-CLEAN stops at this multiple of the noise. The default is 8."),
                [](auto& target, const auto& text) { target.clean_sigma = parse_real(text); });
    add_checked("--exclude-depths", "LOW,HIGH", Text::tr("Depths to leave out of the peak search, in rad m⁻²."),
                [](auto& target, const auto& text) {
                    const auto ends = split(text);
                    if (ends.size() != 2) throw UsageError(Text::tr("Give two depths, such as -10,10."));
                    target.excluded = faraday::DepthRange{parse_real(ends[0]), parse_real(ends[1])};
                });
    add_checked(
        "--leakage", "FRACTION",
        Text::tr(
            "The usual leakage of Stokes I into Q and U, for files that do not give it. It replaces the instrument's."),
        [](auto& target, const auto& text) { target.leakage = static_cast<float>(parse_real(text)); });
    command.add("--instrument", "NAME|FILE",
                Text::tr("The telescope's errors: auto (learnt from the survey; the default), ideal, good, typical, "
                         "poor, or a file from the instrument command."),
                [&settings, protection = std::make_shared<formats::Protection>()](const std::string& name) {
                    settings.instruments = instruments_named(name);
                    if (instruments_name(settings.instruments) == "file")
                        *protection = formats::Protection(std::filesystem::path(name));
                });
}

Option add_classifier_option(Command& command, const QString& help, std::optional<ml::Kind>& kind) {
    std::vector<std::string> words;
    words.reserve(ml::all_kinds.size());
    for (const ml::Kind each : ml::all_kinds) words.emplace_back(ml::kind_name(each));
    return command.add_choice("--classifier", words, help, [&kind](std::size_t word) { kind = ml::all_kinds[word]; });
}

void add_method_options(Command& command, Method& method) {
    command.add("--model", "NAME|FILE",
                Text::tr("evidence (the default), paper (trained for each band on first use), or a model file."),
                [&method](const std::string& name) { method.model = ModelChoice::named(name); });
    add_classifier_option(command, Text::tr("Which of the model's classifiers decides. Each model names a default."),
                          method.classifier);
    add_settings_options(command, method.settings);
}

void add_threshold_options(Command& command, Thresholds& thresholds) {
    command.add("--complex-above", "P", Text::tr("The least probability of a complex source. The default is 0.95."),
                thresholds.complex_p, {0, 1});
    command.add("--simple-below", "P", Text::tr("The greatest probability of a simple source. The default is 0.25."),
                thresholds.simple_p, {0, 1});
    command.add("--prior", "SHARE", Text::tr("The share of sources expected to be complex. The default is 0.5."),
                thresholds.prior, {0, 1});
    command.add("--detection-snr", "X", Text::tr("A source below this S/N is undetected. The default is 6."),
                thresholds.detection_snr, {0});
    command.add("--reliable-snr", "X", Text::tr("A source below this S/N is flagged low_snr. The default is 8."),
                thresholds.reliable_snr, {0});
}

}  // namespace verdet::cli
