#include <gtest/gtest.h>

#include "core/analysis/classify.h"
#include "core/faraday/presets.h"
#include "core/faraday/simulation/published.h"
#include "tests/accuracy/experiment.h"
#include "tests/support/paths.h"

namespace verdet::accuracy {
namespace {

TEST(DefaultModel, IsAccurateAndCalibratedFromLofarTo8Ghz) {
    for (const BandPtr& band : {faraday::band_of(faraday::Preset::lotss), faraday::band_of(faraday::Preset::possum),
                                even_band(900e6, 1670e6, 57), even_band(4e9, 8e9, 128)}) {
        SCOPED_TRACE(band->freq_hz.front());
        const Experiment experiment(band, 4000);
        EXPECT_GE(experiment.accuracy(), 0.94);
        EXPECT_GE(experiment.complex().share_of(Verdict::complex), 0.82);
        EXPECT_LE(experiment.calibration_error(), 0.03);
        EXPECT_LE(experiment.worst_false_alarms(), 0.02);
    }
}

TEST(DefaultModel, FaultsDoNotMakeThinSourcesComplex) {
    for (const Fault fault : {Fault::spikes, Fault::small_errors, Fault::no_stokes_i, Fault::zeros_for_blanks,
                              Fault::no_errors, Fault::ripple}) {
        SCOPED_TRACE(static_cast<int>(fault));
        const Experiment experiment(faraday::band_of(faraday::Preset::possum), 4000, fault);
        EXPECT_LE(experiment.worst_false_alarms(), 0.02);
        EXPECT_GE(experiment.thin().share_of(Verdict::simple), 0.8);
    }
}

TEST(DefaultModel, TellsTheSkyFromTelescopesThatItWasNotTrainedOn) {
    const BandPtr band = even_band(900e6, 1670e6, 160);
    const auto scene = [&](Random& random) { return faraday::draw_published_scene(*band, random); };
    Method assuming;
    assuming.settings.assume(instrument_of(faraday::Telescope::typical));
    for (const Method& method : {Method(), assuming}) {
        const Experiment experiment(band, faraday::Telescope::typical, 6000, scene, method);
        EXPECT_GE(experiment.accuracy(), 0.905);
        EXPECT_GE(experiment.complex().share_of(Verdict::complex), 0.75);
        EXPECT_LE(experiment.calibration_error(), 0.03);
        EXPECT_LE(experiment.worst_false_alarms(), 0.02);
    }
}

TEST(DefaultModel, NamesTheKind) {
    const Experiment mix(2000, std::bind_front(draw_mixed_kind, faraday::band_of(faraday::Preset::possum)));
    for (const faraday::Kind kind : mixed_kinds)
        EXPECT_GE(mix.where([=](const Outcome& o) { return o.true_kind == kind; }).share_of(kind), 0.9)
            << name_of(kind);
}

TEST(DefaultModel, ThinBurstsAndScintillatingSourcesAreNotComplex) {
    const auto draw = std::bind_front(draw_transient, even_band(900e6, 1670e6, 200));
    for (const std::size_t sources : {150, 1000}) {
        const Experiment transients(sources, draw);
        EXPECT_LE(transients.share_of(Verdict::complex), 0.05);
        EXPECT_GE(transients.share_of(Verdict::simple), 0.6);
    }
}

TEST(DefaultModelOnSamples, MeetsItsTargetsOnPublishedSourcesAtATypicalTelescope) {
    const auto sky = RealSky::load();
    if (!sky) GTEST_SKIP() << "no sample data";
    const BandPtr band = faraday::band_of(faraday::Preset::possum);
    const Experiment experiment(band, faraday::Telescope::typical, 6000,
                                [&](Random& random) { return sky->draw(*band, 0.05, random); });
    EXPECT_GE(experiment.accuracy(), 0.915);
    EXPECT_GE(experiment.complex().share_of(Verdict::complex), 0.77);
    EXPECT_LE(experiment.calibration_error(), 0.03);
    EXPECT_LE(experiment.worst_false_alarms(), 0.02);
}

TEST(DefaultModel, PureNoiseIsUndetected) {
    for (const BandPtr& band : {faraday::band_of(faraday::Preset::lotss), even_band(880e6, 1650e6, 15)}) {
        EXPECT_GE(Experiment(band, 2000, Fault::pure_noise).share_of(Verdict::undetected), 0.995);
    }
}

TEST(DefaultModelOnSamples, AgreesWithThePublishedFitsOfSwiftJ1727) {
    const std::array folder{test::sample_path("spectra/meerkat")};
    if (!exists(folder[0])) GTEST_SKIP() << "no sample data";
    const Results results = classify(formats::Survey::open(folder));
    const auto complex_among = [&](std::initializer_list<std::string_view> epochs) {
        int complex = 0;
        for (std::size_t source = 0; source < results.size(); ++source) {
            const auto is_epoch = [&](std::string_view epoch) {
                return results[source].name.starts_with("Swift") && results[source].name.ends_with(epoch);
            };
            if (std::ranges::any_of(epochs, is_epoch) && verdict_of(results[source]) == Verdict::complex) ++complex;
        }
        return complex;
    };
    EXPECT_EQ(complex_among({"20230923", "20231006", "20231014"}), 3);
    EXPECT_LE(complex_among({"20230904", "20231022", "20231118", "20240210", "20240219", "20240331"}), 1);
}

}  // namespace
}  // namespace verdet::accuracy
