#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "core/analysis/cutout.h"
#include "core/analysis/field_map.h"
#include "core/analysis/open_survey.h"
#include "core/common/parallel.h"
#include "core/explain/summary.h"
#include "core/models/simulate_field.h"
#include "core/table/kinds.h"

namespace verdet {
namespace {

/// A simulated field on disk.
class FieldOnDisk {
public:
    explicit FieldOnDisk(const faraday::FieldRecipe& recipe) : truth(recipe) { write_field(folder(), recipe); }

    std::filesystem::path folder() const { return formats::to_path(folder_.path()); }
    OpenSurvey at_true_positions() const {
        return classified({field_cubes(folder()), {.positions = folder() / "sources.csv"}});
    }
    OpenSurvey at_peaks(bool with_stokes_i = true) const {
        const auto cubes = field_cubes(folder());
        return classified({{cubes.begin() + (with_stokes_i ? 0 : 1), cubes.end()}});
    }

    const faraday::SimulatedField truth;

private:
    static OpenSurvey classified(const Inputs& inputs) {
        OpenSurvey open(inputs, {});
        open.classify();
        return open;
    }

    QTemporaryDir folder_;
};

const FieldOnDisk& crowded_field() {
    static const FieldOnDisk field({.side_pixels = 400,
                                    .beam_pixels = 3.3,
                                    .band = even_band(900e6, 1400e6, 48),
                                    .seed = 7,
                                    .sources = 450,
                                    .diffuse_share = 0.5});
    return field;
}

const FieldOnDisk& small_field() {
    static const FieldOnDisk field(
        {.side_pixels = 112, .beam_pixels = 3, .band = even_band(800e6, 1088e6, 40), .seed = 3});
    return field;
}

const formats::FieldRows& field_in(const OpenSurvey& open) { return open.survey().files()->fields().at(0); }

TEST(Surroundings, ExcuseThinSourcesAndNameBlendsAndLeavePairs) {
    const auto& sources = crowded_field().truth.sources();
    const OpenSurvey open = crowded_field().at_true_positions();
    ASSERT_EQ(open.survey().size(), sources.size());
    const auto share = [&](std::string_view kind, const std::function<bool(const Result&)>& holds) {
        double all = 0;
        double holding = 0;
        for (std::size_t k = 0; k < sources.size(); ++k) {
            // Of a pair, a screen at zero depth cannot be told from leakage.
            const auto is_at_zero = [](const faraday::Screen& screen) { return std::abs(screen.depth_rad_m2) < 10; };
            if (sources[k].kind != kind || (kind == "screens" && std::ranges::any_of(sources[k].screens, is_at_zero)))
                continue;
            ++all;
            holding += holds(open.results()[k]) ? 1 : 0;
        }
        return holding / all;
    };
    const auto is_called_complex = [](const Result& result) { return verdict_of(result) == Verdict::complex; };
    EXPECT_LE(share("thin", is_called_complex), 0.05);
    EXPECT_GE(share("screens", is_called_complex), 0.85);
    EXPECT_GE(share("blend", [](const Result& result) { return kind_of(result) == faraday::Kind::blend; }), 0.85);
    EXPECT_GE(share("thin", [](const Result& result) { return kind_of(result) == faraday::Kind::diffuse; }), 0.1);
}

TEST(Surroundings, TheSentenceNamesTheNeighbour) {
    const auto& sources = crowded_field().truth.sources();
    const OpenSurvey open = crowded_field().at_true_positions();
    std::size_t named = 0;
    for (std::size_t k = 0; k < sources.size(); ++k) {
        if (sources[k].kind != "blend") continue;
        // The two of a blend follow each other.
        const Examination examined = open.examine(k++);
        if (kind_of(examined.result) != faraday::Kind::blend) continue;
        EXPECT_THAT(verdict_reason(examined.result, examined.model.features()).toStdString(),
                    testing::HasSubstr(open.survey().name(k)));
        ++named;
    }
    EXPECT_GT(named, 20);
}

TEST(Peaks, AreTheSourcesAndLittleElse) {
    const faraday::SimulatedField& truth = crowded_field().truth;
    const OpenSurvey open = crowded_field().at_peaks();
    const formats::FieldSpectra& found = *field_in(open).spectra;
    std::set<std::uint32_t> matched;
    double bright = 0;
    double missed = 0;
    for (const faraday::FieldSource& source : truth.sources()) {
        const auto row = found.row_near(source.at, 0.3);
        if (row) matched.insert(*row);
        bright += source.snr > 10 ? 1 : 0;
        missed += source.snr > 10 && !row ? 1 : 0;
    }
    EXPECT_LE(missed / bright, 0.02);
    std::size_t spurious = 0;
    for (std::uint32_t row = 0; row < found.size(); ++row)
        spurious +=
            !matched.contains(row) && std::isnan(truth.galaxy_rm_rad_m2()[image::Pixel::at(found.point(row))]) ? 1 : 0;
    EXPECT_LT(100 * spurious, found.size());
}

TEST(Peaks, AreFoundWithoutStokesI) {
    const OpenSurvey open = small_field().at_peaks(false);
    for (const faraday::FieldSource& source : small_field().truth.sources()) {
        const bool is_clear = source.snr > 15 && source.at.y > 45 && source.kind == "thin";
        EXPECT_TRUE(!is_clear || field_in(open).spectra->row_near(source.at, 0.3)) << source.at.x << " " << source.at.y;
    }
}

TEST(FieldMap, HoldsWhatEachPixelGivesAsASource) {
    const OpenSurvey open = small_field().at_peaks();
    const FieldMaps maps = map_field(*field_in(open).spectra, open.method(), {});
    std::size_t detected = 0;
    const auto compare = [&](image::Pixel pixel) {
        const Result result = open.examine(field_in(open), pixel).result;
        const auto kind = kind_of(result);
        ASSERT_EQ(kind.has_value(), std::isfinite(maps[MapLayer::rm][pixel])) << pixel.x << " " << pixel.y;
        if (!kind) return;
        ++detected;
        EXPECT_EQ(maps[MapLayer::rm][pixel], result.measurement.peak.depth_rad_m2);
        EXPECT_FLOAT_EQ(maps[MapLayer::p_complex][pixel], p_complex_of(result));
        EXPECT_EQ(maps[MapLayer::kind][pixel], static_cast<float>(*kind));
    };
    maps[MapLayer::rm].box.each(compare, 7);
    EXPECT_GT(detected, 15);
}

TEST(FieldMap, HasTheLobesGradientOnAnyNumberOfThreads) {
    const auto maps_on = [](int threads) {
        set_thread_limit(threads);
        const OpenSurvey open = small_field().at_peaks();
        return map_field(*field_in(open).spectra, open.method(), {});
    };
    const FieldMaps alone = maps_on(1);
    const FieldMaps maps = maps_on(0);
    const image::Picture& truth = small_field().truth.galaxy_rm_rad_m2();
    std::size_t count = 0;
    truth.box.each([&](image::Pixel at) {
        ASSERT_EQ(std::bit_cast<int>(alone[MapLayer::p_complex][at]),
                  std::bit_cast<int>(maps[MapLayer::p_complex][at]));
        const auto is_near = [&](const faraday::FieldSource& source) {
            return std::hypot(source.at.x - at.centre().x, source.at.y - at.centre().y) < 6;
        };
        if (std::isnan(truth[at]) || !(maps[MapLayer::snr][at] > 30) ||
            std::ranges::any_of(small_field().truth.sources(), is_near))
            return;
        ++count;
        EXPECT_NEAR(maps[MapLayer::rm][at], truth[at], 5 * maps[MapLayer::rm_err][at] + 0.5);
    });
    EXPECT_GT(count, 100);
}

TEST(Cutout, ShowsTheSourceInItsMiddleAtItsOwnDepth) {
    const auto& sources = crowded_field().truth.sources();
    const auto clearest = std::ranges::max_element(
        sources, {}, [](const faraday::FieldSource& each) { return each.kind == "thin" ? each.snr : 0; });
    const Examination examined = crowded_field().at_true_positions().examine(clearest - sources.begin());
    const auto cutout = cutout_of(examined);
    const auto middle = image::Pixel::at(clearest->at);
    const faraday::Peak& peak = examined.result.measurement.peak;
    EXPECT_NEAR(cutout->polarised[middle] / peak.amplitude, 1, 0.05);
    EXPECT_NEAR(cutout->stokes_i[middle] / clearest->flux_jy, 1, 0.2);
    EXPECT_NEAR(cutout->slice(peak.depth_rad_m2)[middle] / peak.amplitude, 1, 0.05);
    EXPECT_LT(cutout->slice(peak.depth_rad_m2 + 400)[middle] / peak.amplitude, 0.2);
    EXPECT_EQ(cutout->off_source.values.size(), cutout->off_source.grid.size);
}

}  // namespace
}  // namespace verdet
