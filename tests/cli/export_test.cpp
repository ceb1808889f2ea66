#include "core/formats/project/project_file.h"
#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;

class ExportCli : public Cli {
protected:
    /// A project in the first format, with its three spectra. Every later version must open it.
    void SetUp() override {
        std::filesystem::copy(source_path("tests/fixtures/project_1"), path("."),
                              std::filesystem::copy_options::recursive);
    }

    std::string names(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--keep", "name"});
        return output_of(arguments).substr(std::string("name\n").size());
    }
};

TEST_F(ExportCli, OpensAProjectOfTheFirstFormat) {
    const std::string before = contents("field.verdet");
    const Outcome outcome =
        run({"export", "field.verdet", "--keep", "name,label,note,tags,user_mask,label_second,cat_complex_flag"});
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.out,
              "name,label,note,tags,user_mask,label_second,cat_complex_flag\n"
              "pair,complex,two peaks,picked,,complex,Y\n"
              "thin,simple,,,2;3,unsure,N\n"
              "noise,,,,,,\n");
    EXPECT_EQ(contents("field.verdet"), before);
}

TEST_F(ExportCli, OpensAProjectOfTheSecondFormatWithItsFit) {
    const std::string project = source_path("tests/fixtures/project_2/field.verdet");
    EXPECT_EQ(output_of({"export", project, "--keep", "name,label,fit_model,fit_ncomp"}),
              "name,label,fit_model,fit_ncomp\npair,complex,,\nthin,simple,m1,1\nnoise,,,\n");
    EXPECT_EQ(output_of({"export", project, "--components", "--keep", "name,Ncomp,component_kind,rm,rm_width"}),
              "name,Ncomp,component_kind,rm,rm_width\nthin,1,thin,40.421803,0\n");
}

TEST_F(ExportCli, OpensAProjectOfTheThirdFormatWithItsKind) {
    EXPECT_EQ(output_of({"export", source_path("tests/fixtures/project_3/field.verdet"), "--keep",
                         "name,label,label_kind,fit_model"}),
              "name,label,label_kind,fit_model\npair,complex,screens,\nthin,simple,,m1\nnoise,,,\n");
}

TEST_F(ExportCli, WritesSubsetsWhileAWindowHasTheProject) {
    const formats::ProjectFile held(QString::fromStdString(path("field.verdet")));
    EXPECT_EQ(names({"export", "field.verdet", "--subset", "rm_grid"}), "thin\n");
    EXPECT_EQ(names({"export", "field.verdet", "--subset", "picked"}), "pair\n");
    EXPECT_EQ(names({"export", "field.verdet", "--subset", "detected", "--filter", "label != complex"}), "thin\n");
    const Outcome unknown = run({"export", "field.verdet", "--subset", "nonsense"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("follow_up"));
}

TEST_F(ExportCli, SaysWhatHasChangedOrGone) {
    write_spectrum("spectra/thin.txt", {10});
    const Outcome changed = run({"export", "field.verdet", "--subset", "labelled", "--keep", "name"});
    EXPECT_EQ(changed.out, "name\npair\n");
    EXPECT_THAT(changed.err, testing::AllOf(HasSubstr("has changed"), HasSubstr("left out")));

    std::filesystem::remove_all(path("spectra"));
    const Outcome gone = run({"export", "field.verdet", "-o", write("old.csv", "old")});
    EXPECT_EQ(gone.status, 1);
    EXPECT_THAT(gone.err, HasSubstr("is missing"));
    EXPECT_EQ(contents("old.csv"), "old");
    EXPECT_EQ(run({"export", write("other.verdet", "text")}).status, 1);
}

TEST_F(ExportCli, ClassifyFiltersToo) {
    EXPECT_EQ(names({"classify", "spectra", "--filter", "snr > 8"}), "pair\nthin\n");
    EXPECT_EQ(names({"classify", "spectra", "--subset", "follow_up"}), "pair\n");
    const Outcome wrong = run({"classify", "spectra", "--filter", "snr > 8 && p_compex > 0.9"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::AllOf(HasSubstr("Did you mean p_complex?"), HasSubstr("\n             ^^^^^^^^")));
}

}  // namespace
}  // namespace verdet::test
