#include <fmt/format.h>

#include "core/advice/pipeline_lines.h"
#include "tests/cli/demix_test.h"

namespace verdet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string sky_format =
    "FORMAT = Name, Type, Patch, Ra, Dec, I, ReferenceFrequency='74e6', SpectralIndex='[]', MajorAxis\n";

/// A patch whose own line is at the origin, with a Gaussian for each of `sources`: position, flux and size.
std::string sky_patch(const std::string& name, const std::vector<std::array<std::string, 3>>& sources) {
    std::string text = ", , " + name + ", 00:00:00, +00.00.00\n";
    for (const auto& [position, flux_jy, size_arcsec] : sources)
        text += fmt::format("s, GAUSSIAN, {}, {}, {}, , [-0.8], {}\n", name, position, flux_jy, size_arcsec);
    return text;
}

std::string casa_patch(const std::string& name) { return sky_patch(name, {{"23:23:24, 58.48.54", "19000", "200"}}); }

class DemixLines : public Demix {
protected:
    OutlierPatches patches_of(std::size_t outlier, const std::string& model) const {
        return PipelineSkyModel(path(write("a.skymodel", model))).patches[outlier];
    }

    /// The target is a degree from CasA, which is all that is advised.
    static std::vector<std::string> lines(const char* format, const std::string& sky_model = {}) {
        Options options{{"--ra", "350.85"}, {"--dec", "57.8"}, {"--format", format}};
        if (!sky_model.empty()) options["--skymodel"] = sky_model;
        return advise(options);
    }
};

TEST_F(DemixLines, NameTheSkyModelItsPatchesAndASolutionInterval) {
    write("my sky.skymodel", sky_format + casa_patch("CasA_4_patch"));
    EXPECT_EQ(output_of(lines("dp3", "my sky.skymodel")),
              "steps=[demix]\ndemix.type=demixer\ndemix.skymodel=\"my sky.skymodel\"\n"
              "demix.demixtimeresolution=10\ndemix.demixfreqresolution=195.3125kHz\n"
              "demix.subtractsources=[CasA_4_patch]\n");
    EXPECT_EQ(output_of(lines("linc", "my sky.skymodel")), "{\"demix\":true,\"demix_sources\":[\"CasA_4_patch\"]}\n");

    const Outcome missing = run(lines("linc", write("taua.txt", "format = Name Patch\nt TauAGG\n")));
    EXPECT_EQ(missing.out, "{\"demix\":false,\"demix_sources\":[]}\n");
    EXPECT_THAT(missing.err, HasSubstr("CasA is advised, but the sky model has no patch"));
    expect_refusal(lines("json", write("flat.txt", "format = Type, Ra\n")), 1, "no Patch column");
    expect_refusal(lines("json", write("odd.txt", "format = Name, Patch\na, CasA\\\n")), 1, "parset");
}

TEST_F(DemixLines, AreForEachPipelinesUsualSkyModelWhenNoneIsGiven) {
    EXPECT_EQ(output_of(lines("linc")), "{\"demix\":true,\"demix_sources\":[\"CasA_Gaussian\"]}\n");
    const Outcome dp3 = run(lines("dp3"));
    EXPECT_THAT(dp3.out, HasSubstr("demix.skymodel=A-Team_lowres.skymodel\n"));
    EXPECT_THAT(dp3.out, HasSubstr("subtractsources=[CasA]\n"));
    EXPECT_THAT(dp3.err, HasSubstr("No sky model was given"));

    for (const char* format : {"dp3", "linc"}) {
        const Outcome near_hera =
            run(advise({{"--ra", "252.8"}, {"--dec", "7"}, {"--time", "2018-06-10T23:00:00"}, {"--format", format}}));
        EXPECT_THAT(near_hera.out, testing::Not(HasSubstr("HerA")));
        EXPECT_THAT(near_hera.err, HasSubstr("HerA is advised, but"));
    }
}

TEST_F(DemixLines, GiveDp3TheModelOfABrightTarget) {
    const std::string parset = output_of(advise({{"--ra", "83.633"},
                                                 {"--dec", "22.014"},
                                                 {"--time", "2015-02-21T12:30:00"},
                                                 {"--freq-mhz", "20,40"},
                                                 {"--adviser", "paper_tsk"},
                                                 {"--format", "dp3"}}));
    EXPECT_THAT(parset, HasSubstr("demix.targetsource=TauA\n"));
    EXPECT_THAT(parset, testing::ContainsRegex("subtractsources=.(CasA|CygA|CasA,CygA).\n"));
}

TEST_F(DemixLines, NeverNameASkyModelThatDp3Rejects) {
    const std::string sound = sky_format + casa_patch("CasA");
    const std::string source = "s, POINT, CasA, 23:23:24, 58.48.54, 1";
    const std::vector<std::array<std::string, 3>> cases{
        {"a.model", sound, "does not end in .skymodel"},
        {"a.TXT", sound, "does not end in .skymodel"},
        {"a.txt", "\xEF\xBB\xBF" + sound, "byte-order mark"},
        {"a.txt", "# " + sound, "format line must come before"},
        {"a.txt", casa_patch("CasA") + sky_format, "format line must come before"},
        {"a.txt", "format = Name, Patch\n, CasA\na, CasA\n", "no Ra or no Dec"},
        {"a.txt", "format = Name, Ra, Dec, I=5\nCasA, 23:23:24, 58.48.54\n", "not in quotes"},
        {"a.txt", "format = Name Ra Dec\nCasA\t23:23:24\t58.48.54\n", "A tab"},
        {"a.txt", "format = Name, Ra, Dec, SpectralIndex\nCasA, 23:23:24, 58.48.54, [-1]\n", "no ReferenceFrequency"},
        {"a.txt", sky_format + source, "needs a line of its own"},
        {"a.txt", sky_format + ", , CasA, 23:23:24, 58.48.54\n", "has no sources"},
        {"a.txt", sound + "s, POINT, CasA, 23:23:24, 58:48:54\n", "colons"},
        {"a.txt", sound + "s, POINT, CasA, 350.85, 58.81\n", "line 4"},
        {"a.txt", sound + "s, BLOB, CasA, 23:23:24, 58.48.54\n", "\"BLOB\" is not a valid value"},
        {"a.txt", sound + "s, DISK, CasA, 23:23:24, 58.48.54\n", "Only points and Gaussians"},
        {"a.txt", sound + source + " # faint\n", "not a valid value of i"},
        {"a.txt", sound + source + ", , [-0.8\n", "not closed"},
        {"a.txt", sound + ", , , 23:23:24, 58.48.54\n", "names no source and no patch"}};
    for (const auto& [name, model, cause] : cases) {
        expect_refusal(lines("dp3", write(name, model)), 1, cause);
        const Outcome linc = run(lines("linc", name));
        EXPECT_THAT(linc.out, HasSubstr("[\"CasA\"]")) << cause;
        EXPECT_THAT(linc.err, HasSubstr(cause));
    }
    // DP3 minds only the patches that it is asked for.
    EXPECT_THAT(output_of(lines("dp3", write("a.txt", sound + ", , TauA, 5:34:32, 22.00.52\n"))), HasSubstr("[CasA]"));
}

TEST_F(DemixLines, ReadEveryLayoutThatDp3Does) {
    for (const char* model :
         {"# (Name, Type, Patch, Ra, Dec, I) = format\r\n, , P\r\ns, point, P, -0:36:36, +58.48.54.0, 1e4\r\n",
          "format = Name SpectralIndex ReferenceFrequency=fixed'74e6' Ra Dec\nP [-0.8, 0.1] 23h23m24s 58d48m54s\n",
          "Format = Name; Patch='P'; Ra; Dec; LogarithmicSI\n;;;\n'a;b'; ; 350.85deg; 1.0265; false\n",
          "format = Name, RaH, RaM, RaS, DecD, DecM, DecS\nP, 23, 23, 24, 58, 48, 54\n",
          "# No format line.\nP, POINT, 23:23, 58.49.0, 100\nP2, POINT, 1:00, 2d, 100\n"}) {
        EXPECT_THAT(output_of(lines("dp3", write("a.txt", model))), HasSubstr("subtractsources=[P]\n")) << model;
    }
}

TEST_F(DemixLines, FindAPatchWhereItsSourcesAre) {
    const std::string decoy = ", , decoy, 23:23:24, 58.48.54\nd, POINT, decoy, 23:20:00, 58.00.00, 9000\n";
    const std::string field = sky_patch("CasA_field", {{"23:00:00, 55.00.00", "19000", "0"}});
    const std::string neighbour = sky_patch("faint", {{"23:23:24, 58.58.00", "3", "0"}});
    const OutlierPatches found = patches_of(0, sky_format + decoy + field + neighbour + casa_patch("3C461"));
    EXPECT_THAT(found.parts, ElementsAre("3C461"));
    EXPECT_THAT(found.others, IsEmpty());
}

TEST_F(DemixLines, TakeOneOfRivalModelsAndSaySo) {
    const std::string detailed =
        sky_patch("CasA_highres", {{"23:23:15, 58.49.00", "9000", "90"}, {"23:23:35, 58.48.30", "9000", "90"}});
    write("a.txt", sky_format + detailed + casa_patch("CasA_lowres") + casa_patch("CasA_Gaussian"));
    const Outcome outcome = run(lines("linc", "a.txt"));
    EXPECT_THAT(outcome.out, HasSubstr("[\"CasA_Gaussian\"]"));
    EXPECT_THAT(outcome.err, HasSubstr("left out: CasA_lowres, CasA_highres."));
    EXPECT_THAT(patches_of(0, sky_format + detailed + casa_patch("CasA_lowres")).parts, ElementsAre("CasA_lowres"));
    EXPECT_THAT(patches_of(0, "format = Name, Patch\na, CasA_4_patch\nb, Cas_A\n").parts, ElementsAre("Cas_A"));
}

TEST_F(DemixLines, TakeEveryPartOfASplitSource) {
    const std::string east = "19:59:32, 40.43.47";
    const std::string west = "19:59:24.6, 40.44.17";
    for (const char* flux_jy : {"1", "8000", "17000"}) {
        const std::string lobes =
            sky_format + sky_patch("CygA_E", {{east, flux_jy, "30"}}) + sky_patch("lobe", {{west, flux_jy, "30"}});
        EXPECT_THAT(patches_of(1, lobes).parts, ElementsAre("CygA_E", "lobe")) << flux_jy;
        const std::string whole = sky_patch("CygA", {{east, "8500", "30"}, {west, "8500", "30"}});
        EXPECT_THAT(patches_of(1, lobes + whole).parts, ElementsAre("CygA")) << flux_jy;
    }
    const std::string core = sky_patch("VirA_core", {{"12:30:49, 12.23.28", "900", "50"}});
    const std::string halo = sky_patch("VirA_halo", {{"12:30:49, 12.23.28", "1200", "600"}});
    EXPECT_THAT(patches_of(3, sky_format + core + halo).parts, ElementsAre("VirA_core", "VirA_halo"));

    write("a.txt", sky_format + sky_patch("CasA_N", {{"23:23:24, 58.50.00", "9000", "150"}}) +
                       sky_patch("CasA_S", {{"23:23:24, 58.48.00", "9000", "150"}}));
    const Outcome outcome = run(lines("dp3", "a.txt"));
    EXPECT_THAT(outcome.out, HasSubstr("subtractsources=[CasA_N,CasA_S]"));
    EXPECT_THAT(outcome.err, HasSubstr("split over the patches CasA_N, CasA_S"));

    std::string ungrouped = sky_format;
    for (int i = 10; i < 30; ++i)
        ungrouped += "c" + std::to_string(i) + ", POINT, , 23:23:" + std::to_string(2 * i) + ", 58.48.54, 900\n";
    expect_refusal(lines("dp3", write("a.txt", ungrouped)), 1, "more than 8 patches");
}

}  // namespace
}  // namespace verdet::test
