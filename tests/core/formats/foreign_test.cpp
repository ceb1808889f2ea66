#include <random>

#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "tests/core/formats/files.h"
#include "tests/support/paths.h"

namespace verdet::formats {
namespace {

using testing::HasSubstr;

std::vector<std::filesystem::path> files_under(std::string_view folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(foreign(folder))) files.push_back(entry);
    std::ranges::sort(files);
    return files;
}

TEST(ForeignFiles, EveryFormatGivesTheSameThreeSources) {
    ASSERT_GE(files_under("three").size(), 25);
    for (const auto& file : files_under("three")) {
        SCOPED_TRACE(file.filename());
        const std::vector<Spectrum> spectra = spectra_in(file);
        EXPECT_EQ(spectra.size(), 3);
        if (spectra.size() != 3) continue;
        for (std::size_t k = 0; k < 3; ++k) {
            const Spectrum expected = reference_spectrum(k);
            expect_same_channels(spectra[k], expected);
            EXPECT_EQ(std::tuple(spectra[k].name, spectra[k].ra_deg, spectra[k].dec_deg),
                      std::tuple(expected.name, expected.ra_deg, expected.dec_deg));
            EXPECT_EQ(spectra[k].band, spectra[0].band);
        }
        expect_same_channels(open_one(file)->read(2, 1).at(0), spectra[2]);
        const Table extras = open_one(file)->extras();
        ASSERT_TRUE(extras.find("is_complex") && extras.find("gaia"));
        EXPECT_EQ(cell_text(*extras.find("gaia"), 2), "4295806720000000003");
        EXPECT_THAT(cell_text(*extras.find("is_complex"), 1), testing::AnyOf("0", "False"));
    }
}

TEST(ForeignFiles, ARowAChannelIsOneSourceNamedAfterItsFile) {
    for (const auto& file : files_under("one")) {
        SCOPED_TRACE(file.filename());
        const Spectrum spectrum = spectra_in(file).at(0);
        expect_same_channels(spectrum, reference_spectrum(0));
        EXPECT_EQ(spectrum.name, file.stem());
    }
}

TEST(ForeignFiles, PolSpectraGivesWidthsLeakageAndScalars) {
    const auto set = open_one(foreign("three/QD.fits"));
    const Spectrum spectrum = set->read(1, 1).at(0);
    EXPECT_EQ(spectrum.band->width_hz, std::vector<double>(12, 4e6));
    EXPECT_EQ(spectrum.leakage, 0.25);
    const Table extras = set->extras();
    EXPECT_EQ(extras.find("beam_maj")->number(2), 0.01);
    EXPECT_EQ(extras.find("count")->number(2), 60000);
    EXPECT_EQ(extras.find("FDF_Q_dirty"), nullptr);
}

TEST(ForeignFiles, RowsMayDifferInTheirChannels) {
    const std::vector<Spectrum> spectra = spectra_in(foreign("ragged.fits"));
    EXPECT_THAT(spectra, testing::ElementsAre(testing::SizeIs(12), testing::SizeIs(4), testing::SizeIs(0)));
    expect_values(spectra[1].du, reference_spectrum(1).du.first(4));
}

TEST(ForeignFiles, OneBadRowSparesTheOthers) {
    const auto set = open_one(foreign("short_row.fits"));
    const std::vector<Spectrum> spectra = set->read(0, 3);
    EXPECT_EQ(spectra[1].name, "src1");
    EXPECT_EQ(spectra[1].band->size(), 0);
    expect_same_channels(spectra[2], reference_spectrum(2));
    EXPECT_THAT(set->problems().at(0).what(), HasSubstr("row 2: The array stokesU has 7 values"));
}

TEST(ForeignFiles, Hdf5RepeatsRowsAndColumns) {
    const Spectrum spectrum = spectra_in(foreign("broadcast.h5")).at(2);
    expect_values(spectrum.i, reference_spectrum(0).i);
    expect_values(spectrum.dq, std::vector(12, reference_spectrum(2).dq[0]));
    expect_values(spectrum.du, std::vector(12, 0.5F));
    EXPECT_TRUE(spectrum.di.empty());
    EXPECT_EQ(spectra_in(foreign("bare.h5")).at(2).name, "bare_2");
}

TEST(ForeignFiles, OneSourceInHdf5MayHaveScalarLabelsAndAMisnamedDatasetIsNoted) {
    const auto set = open_one(foreign("scalars.h5"));
    ASSERT_EQ(set->size(), 1);
    EXPECT_EQ(std::tuple(set->name(0), set->position(0).dec_deg), std::tuple("solo", -20));
    EXPECT_THAT(set->notes().at(0).text.toStdString(), HasSubstr(": dQ."));
}

TEST(ForeignFiles, UnusableHdf5NamesItsCause) {
    const std::map<std::string, std::string> causes = {{"transposed", "q has the shape (12, 3)"},
                                                       {"no_u", "u is missing"},
                                                       {"short_names", "name has the shape (2)"},
                                                       {"link", "other files"},
                                                       {"soft_link", "cannot be read"},
                                                       {"virtual", "other files"},
                                                       {"external", "other files"},
                                                       {"hollow", "far more values"},
                                                       {"newer", "format version 99"},
                                                       {"lzf", "filter 32000"}};
    for (const auto& [name, cause] : causes)
        EXPECT_THAT(problem_with(foreign("bad/" + name + ".h5")).what(), HasSubstr(cause));
}

TEST(Cubes, EveryArrangementGivesThePixelAndTheNoiseAroundIt) {
    for (const auto& folder : files_under("cubes")) {
        SCOPED_TRACE(folder.filename());
        const std::vector<Spectrum> spectra = spectra_in(folder, {.positions = foreign("positions.csv")});
        ASSERT_EQ(spectra.size(), 2);
        for (std::size_t k = 0; k < 2; ++k) {
            const Spectrum expected = reference_spectrum(k);
            EXPECT_EQ(spectra[k].name, expected.name);
            EXPECT_EQ(spectra[k].band->freq_hz, expected.band->freq_hz);
            for (const auto view : {&Spectrum::i, &Spectrum::q, &Spectrum::u})
                expect_values(spectra[k].*view, expected.*view);
            for (std::size_t channel = 0; channel < 12; ++channel) {
                const double sigma_i = 0.01 * (1 + static_cast<double>(channel) / 12);
                EXPECT_NEAR(spectra[k].dq[channel] / (2 * sigma_i), 1, 0.17);
                EXPECT_NEAR(spectra[k].du[channel] / (3 * sigma_i), 1, 0.17);
            }
        }
    }
}

TEST(Cubes, TakeBareSexagesimalPositionsAndNoteThoseOutside) {
    const auto set = open_one(foreign("cubes/iquv"), {.positions = foreign("positions.txt")});
    ASSERT_EQ(set->size(), 2);
    expect_values(set->read(1, 1)[0].u, reference_spectrum(1).u);
    EXPECT_EQ(set->name(1), "positions_1");
    EXPECT_THAT(set->notes().back().text.toStdString(), HasSubstr("1 of 3"));
}

TEST(Cubes, OtherUnitsAndFramesGiveJanskysAndEquatorialAngles) {
    ASSERT_EQ(files_under("converted").size(), 5);
    for (const auto& folder : files_under("converted")) {
        SCOPED_TRACE(folder.filename());
        const Spectrum found = spectra_in(folder, {.positions = foreign("positions.csv")}).at(0);
        const Spectrum expected = reference_spectrum(0);
        for (const auto view : {&Spectrum::i, &Spectrum::q, &Spectrum::u}) {
            for (const std::size_t channel : {0, 4, 11})
                EXPECT_NEAR((found.*view)[channel], (expected.*view)[channel], 1e-3);
        }
    }
}

TEST(Cubes, TakeTheirFrequenciesFromAGivenList) {
    ReadOptions options{.positions = foreign("positions.csv")};
    EXPECT_THAT(problem_with(foreign("unlisted"), options).what(), HasSubstr("numbers its channels"));
    options.frequencies = foreign("fewer_planes.txt");
    EXPECT_THAT(problem_with(foreign("unlisted"), options).what(),
                HasSubstr("12 channels, but fewer_planes.txt lists 11"));
    options.frequencies = foreign("planes.txt");
    expect_values(spectra_in(foreign("unlisted"), options).at(0).u, reference_spectrum(0).u);
}

TEST(Cubes, OfSomethingElseAreRefusedByName) {
    for (const auto& [name, cause] : {std::pair("correlations", "XX and YY"), std::pair("depths_Q", "Faraday depth"),
                                      std::pair("weights", "weights, not the sky")}) {
        EXPECT_THAT(
            problem_with(foreign(std::string("refused/") + name + ".fits"), {.positions = foreign("positions.csv")})
                .what(),
            HasSubstr(cause));
    }
}

TEST(Cubes, WithoutNoiseGiveNoErrorBars) {
    const Spectrum found = spectra_in(foreign("noiseless"), {.positions = foreign("positions.csv")}).at(0);
    expect_values(found.u, reference_spectrum(0).u);
    EXPECT_TRUE(found.dq.empty());
    EXPECT_EQ(found.surroundings, nullptr);
}

TEST(Cubes, NeedBothQAndU) {
    EXPECT_THAT(problem_with(foreign("cubes/named/field_Q.fits"), {.positions = foreign("positions.csv")}).what(),
                HasSubstr("both Q and U"));
}

using DamagedFiles = WithFiles;

TEST_F(DamagedFiles, TruncationIsAlwaysReported) {
    for (const char* name : {"plain.h5", "deflated.h5", "QD.fits", "12E.fits", "QD.fits.gz", "tabledata.xml",
                             "binary2.xml", "long.fits"}) {
        const std::string whole = bytes_of(foreign("three") / name);
        ASSERT_GT(whole.size(), 100);
        // FITS ends in padding, which some writers leave out.
        const std::size_t needed = whole.find_last_not_of(std::string_view("\0\n", 2));
        for (std::size_t size = 0; size < needed; size += needed / 23) {
            SCOPED_TRACE(std::string(name) + " cut to " + std::to_string(size));
            problem_with(put(name, whole.substr(0, size)));
        }
    }
}

TEST_F(DamagedFiles, ChangedBytesGiveWellFormedSpectraOrAMessage) {
    std::mt19937 random(7);
    for (const char* name :
         {"QD.fits", "PD.fits", "12E.fits", "QD.fits.gz", "tabledata.xml", "binary2.xml", "long.ecsv", "long.fits"}) {
        const std::string whole = bytes_of(foreign("three") / name);
        for (int trial = 0; trial < 60; ++trial) {
            std::string bytes = whole;
            for (int k = 0; k < 4; ++k) bytes[random() % bytes.size()] = static_cast<char>(random());
            const auto set = open_one(put(name, bytes));
            for (const Spectrum& spectrum : set->read(0, set->size()))
                EXPECT_EQ(spectrum.u.size(), spectrum.band->size());
            EXPECT_GT(set->size() + set->problems().size(), 0);
        }
    }
}

class Samples : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(sample(""))) GTEST_SKIP() << "no sample data";
    }
    static std::filesystem::path sample(std::string_view name) { return test::sample_path("spectra") / name; }
};

TEST_F(Samples, PolSpectraHoldsWhatTheTextFilesHold) {
    std::map<std::string, Spectrum> text;
    for (const Spectrum& spectrum : spectra_in(sample("meerkat"))) text[spectrum.name] = spectrum;
    ASSERT_EQ(text.size(), 19);
    EXPECT_EQ(text.at("3C286_QU_20230906").dq[0], 0.000610F);
    EXPECT_EQ(text.at("3C286_QU_20230906").v[1], -0.000358F);
    const std::vector<Spectrum> tables = spectra_in(sample("polspectra"));
    ASSERT_EQ(tables.size(), 22);
    for (const Spectrum& spectrum : tables) {
        Spectrum expected = text.at(spectrum.name);
        expected.v = expected.dv = {};
        expect_same_channels(spectrum, expected);
    }
    EXPECT_GT(open_one(sample("polspectra/meerkat_three.xml"))->extras().find("beam_maj")->number(0), 0);
}

TEST_F(Samples, AwkwardTextReads) {
    const std::vector<Spectrum> atca = spectra_in(sample("atca"));
    ASSERT_EQ(atca.size(), 1);
    EXPECT_EQ(atca[0].band->freq_hz.back(), 3019500000);
    EXPECT_EQ(atca[0].u.back(), -0.008799118F);
    EXPECT_TRUE(atca[0].dq.empty());
    const std::vector<Spectrum> awkward = spectra_in(sample("awkward"));
    ASSERT_EQ(awkward.size(), 3);
    EXPECT_EQ(awkward[0].q[0], -13.076295F);
    EXPECT_EQ(awkward[1].i.size(), 15);
    EXPECT_EQ(spectra_in(sample("rm-tools")).at(0).size(), 288);
}

TEST_F(Samples, AnRmTableIsACatalogueAndNoSpectra) {
    const Table table = read_table(sample("catalogues/Livingston2021.fits")).table;
    EXPECT_EQ(cell_text(*table.find("cat_id"), 0), "NVSS J172829-284610-A");
    EXPECT_NEAR(table.find("rm")->number(0), -79.3, 1e-5);
    EXPECT_EQ(problem_with(sample("catalogues/Livingston2021.fits")).kind(), FormatError::Kind::not_spectra);
}

}  // namespace
}  // namespace verdet::formats
