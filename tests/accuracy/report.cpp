// Prints the tables of docs/accuracy.md.

#include <fmt/core.h>

#include <charconv>

#include "core/explain/explanation.h"
#include "core/faraday/presets.h"
#include "tests/accuracy/experiment.h"
#include "tests/accuracy/ideal_observer.h"

namespace verdet::accuracy {
namespace {

constexpr std::string_view usage =
    "Usage: verdet-accuracy [SOURCES [MODEL]]\n"
    "  SOURCES  How many to simulate for each row, at least 200. By default 20000\n"
    "  MODEL    evidence (the default), paper, or a model file\n";

std::string span_of(const Band& band) {
    return fmt::format("{:.0f}–{:.0f}", band.freq_hz.front() / 1e6, band.freq_hz.back() / 1e6);
}

void print_header(std::string_view first) {
    fmt::print(
        "\n| {} | Accuracy | Complex found | Thin called simple | Thin called complex, worst S/N bin | "
        "Calibration error |\n|---|---|---|---|---|---|\n",
        first);
}

void print_row(std::string_view name, const Experiment& experiment) {
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.3f} |\n", name, 100 * experiment.accuracy(),
               100 * experiment.complex().share_of(Verdict::complex), 100 * experiment.thin().share_of(Verdict::simple),
               100 * experiment.worst_false_alarms(), experiment.calibration_error());
}

void print_by_snr(std::string_view name, const Experiment& experiment,
                  const std::function<double(const Experiment&)>& figure) {
    fmt::print("| {} |", name);
    for (std::size_t bin = 0; bin + 1 < Experiment::snr_edges.size(); ++bin)
        fmt::print(" {:.1f} |", 100 * figure(experiment.in_snr_bin(bin)));
    fmt::print(" {:.1f} |\n", 100 * figure(experiment));
}

/// Calls a source complex on whichever side of a cut in signal to noise does best, with the answers in hand.
Experiment::Test best_snr_rule(const Experiment& experiment) {
    Experiment::Test best = [](const Outcome&) { return true; };
    for (int step = 0; step < 20; ++step) {
        for (const bool above : {true, false}) {
            const Experiment::Test rule = [above, cut = 6 * std::pow(1.3, step)](const Outcome& outcome) {
                return (outcome.result.measurement.peak.snr > cut) == above;
            };
            if (experiment.accuracy(rule) > experiment.accuracy(best)) best = rule;
        }
    }
    return best;
}

void print_rivals(const BandPtr& band, std::size_t sources, const Method& method) {
    fmt::print("\n| S/N |");
    for (std::size_t bin = 0; bin + 1 < Experiment::snr_edges.size(); ++bin)
        fmt::print(" {}–{} |", Experiment::snr_edges[bin], Experiment::snr_edges[bin + 1]);
    fmt::print(" All |\n|---|---|---|---|---|---|---|---|\n");

    const auto accuracy_of = [](const Experiment::Test& rule) {
        return [rule](const Experiment& experiment) { return experiment.accuracy(rule); };
    };
    const auto survey_rule = [&](bool (*rule)(const faraday::Measurement&)) {
        return accuracy_of([rule](const Outcome& outcome) { return rule(outcome.result.measurement); });
    };
    const Experiment ours(band, sources, Fault::none, method);
    const Experiment as_given(band, sources, Fault::none, {.settings = {.as_given = true, .clean_sigma = 5}});
    print_by_snr("**Verdet**", ours, accuracy_of(&Outcome::called_complex));
    print_by_snr("POSSUM pilot rule", as_given, survey_rule(faraday::possum_says_complex));
    print_by_snr("SPICE-RACS rule", as_given, survey_rule(faraday::spice_racs_says_complex));
    print_by_snr("The paper's model", Experiment(band, sources, Fault::none, {ModelChoice::paper()}),
                 accuracy_of(&Outcome::called_complex));
    print_by_snr("S/N alone", ours, accuracy_of(best_snr_rule(ours)));
    for (const Verdict verdict : {Verdict::simple, Verdict::complex}) {
        print_by_snr(fmt::format("Thin sources given `{}`", name_of(verdict)), ours.thin(),
                     [=](const Experiment& experiment) { return experiment.share_of(verdict); });
    }
    print_by_snr("Complex sources given `complex`", ours.complex(),
                 [](const Experiment& experiment) { return experiment.share_of(Verdict::complex); });
}

void print_telescopes(const RealSky& sky, std::size_t sources, const Method& method) {
    constexpr double least_departure = 0.05;
    const auto run = [&](const BandPtr& band, faraday::Telescope telescope, const Method& how, double departure) {
        return Experiment(
            band, telescope, sources, [&](Random& random) { return sky.draw(*band, departure, random); }, how);
    };
    const BandPtr possum = faraday::band_of(faraday::Preset::possum);
    Method assuming = method;
    assuming.settings.assume(instrument_of(faraday::Telescope::typical));
    print_header("Band, MHz; telescope");
    for (const BandPtr& band :
         {possum, even_band(900e6, 1670e6, 240), even_band(1.1e9, 3.1e9, 200), even_band(120e6, 168e6, 480)}) {
        const std::string span = span_of(*band);
        for (const faraday::Telescope telescope : faraday::all_telescopes)
            print_row(fmt::format("{}; {}", span, name_of(telescope)), run(band, telescope, method, least_departure));
        print_row(span + "; typical, assumed", run(band, faraday::Telescope::typical, assuming, least_departure));
    }

    fmt::print("\n| Accuracy, 800–1087 MHz | ideal | good | typical | poor |\n|---|---|---|---|---|\n");
    const auto print_by_telescope = [&](std::string_view name, const Method& how, double departure,
                                        const Experiment::Test& rule) {
        fmt::print("| {} |", name);
        for (const faraday::Telescope telescope : faraday::all_telescopes)
            fmt::print(" {:.1f} |", 100 * run(possum, telescope, how, departure).accuracy(rule));
        fmt::print("\n");
    };
    Method perfect = method;
    perfect.settings.assume({});
    print_by_telescope("POSSUM pilot rule", {.settings = {.as_given = true, .clean_sigma = 5}}, least_departure,
                       [](const Outcome& outcome) { return faraday::possum_says_complex(outcome.result.measurement); });
    print_by_telescope("Verdet, `--instrument ideal`", perfect, least_departure, &Outcome::called_complex);
    print_by_telescope("Verdet, with the faded shapes kept", method, 0, &Outcome::called_complex);
}

void print_kinds(const BandPtr& band, std::size_t sources, const Method& method) {
    const Experiment mix(sources, std::bind_front(draw_mixed_kind, band), method);
    fmt::print("\nThe right kind:");
    for (const faraday::Kind kind : mixed_kinds)
        fmt::print(" {} {:.1f}", name_of(kind),
                   100 * mix.where([=](const Outcome& o) { return o.true_kind == kind; }).share_of(kind));
    fmt::print("\nThe leading clue of pairs and turbulent screens:");
    const Model model = method.model.for_band(band);
    for (const FeatureInfo& feature : features_of(model.features())) {
        fmt::print(" {} {:.1f}", feature.name, 100 * mix.complex().share([&](const Outcome& outcome) {
            const auto shares = explain({outcome.result, {}, model, method.kind_in(model)}).contributions;
            return !shares.empty() && std::ranges::max(shares, {}, &Contribution::log_odds).feature == &feature;
        }));
    }
    for (const std::size_t odd : {0, 1}) {
        const Experiment transients(sources, [&](std::size_t k) { return draw_transient(band, 2 * k + odd); }, method);
        fmt::print("\nThin {} given `complex`: {:.1f}", odd == 1 ? "scintillating sources" : "bursts",
                   100 * transients.share_of(Verdict::complex));
    }
    fmt::print("\n");
}

void print_ceilings(std::size_t sources, const Method& method) {
    constexpr std::size_t shapes = 4000;
    print_header("Ideal observer, MHz");
    for (const BandPtr& band : {even_band(800e6, 1087e6, 288), even_band(1e9, 8e9, 400)}) {
        const IdealObserver observer(band, shapes);
        const auto log_odds = [&](std::size_t k) { return observer.log_odds(draw_from_survey_mix(band, k).spectrum); };
        print_row(span_of(*band), Experiment(band, sources, Fault::none, method).judged_by(log_odds));
    }
}

void print_report(std::size_t sources, const Method& method) {
    const BandPtr possum = faraday::band_of(faraday::Preset::possum);
    if (const auto sky = RealSky::load()) print_telescopes(*sky, sources, method);
    print_kinds(possum, sources / 4, method);
    print_rivals(possum, sources, method);

    print_header("Band, MHz (channels)");
    for (const auto& [low_mhz, high_mhz, channels] : {std::tuple{120, 168, 480},
                                                      {300, 480, 200},
                                                      {800, 1087, 288},
                                                      {900, 1670, 57},
                                                      {880, 1650, 15},
                                                      {1100, 3100, 500},
                                                      {2000, 4000, 128},
                                                      {4000, 8000, 128},
                                                      {1000, 8000, 400}}) {
        print_row(fmt::format("{}–{} ({})", low_mhz, high_mhz, channels),
                  Experiment(even_band(low_mhz * 1e6, high_mhz * 1e6, channels), sources, Fault::none, method));
    }

    print_ceilings(sources, method);

    print_header("Fault");
    for (const auto& [fault, name] : {std::pair{Fault::spikes, "Three 30σ spikes"},
                                      {Fault::small_errors, "Error bars 1.6 times too small"},
                                      {Fault::no_stokes_i, "No Stokes I"},
                                      {Fault::zeros_for_blanks, "Zeros for blanks"},
                                      {Fault::no_errors, "No error bars"},
                                      {Fault::ripple, "A 0.5% standing wave"}}) {
        print_row(name, Experiment(possum, sources, fault, method));
    }
    fmt::print("\nPure noise is `undetected` in {:.2f}% of spectra.\n",
               100 * Experiment(possum, sources, Fault::pure_noise, method).share_of(Verdict::undetected));

    print_header("Classifier");
    for (const ml::Kind kind : ml::all_kinds)
        print_row(ml::kind_name(kind), Experiment(possum, sources, Fault::none, {method.model, kind}));
}

}  // namespace
}  // namespace verdet::accuracy

int main(int argc, char** argv) {
    using verdet::accuracy::usage;
    const std::string_view count = argc > 1 ? argv[1] : "20000";
    if (count == "--help" || count == "-h") {
        fmt::print("{}", usage);
        return 0;
    }
    std::size_t sources = 0;
    const char* end = std::to_address(count.end());
    if (argc > 3 || std::from_chars(std::to_address(count.begin()), end, sources).ptr != end || sources < 200) {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    try {
        verdet::accuracy::print_report(sources, {verdet::ModelChoice::named(argc > 2 ? argv[2] : "evidence")});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
