#include "core/common/parallel.h"
#include "core/formats/catalogue.h"
#include "core/formats/project/project_error.h"
#include "core/formats/project/project_file.h"
#include "core/formats/survey.h"
#include "core/formats/table_io.h"
#include "tests/core/formats/files.h"

namespace verdet::formats {
namespace {

using Protections = WithFiles;

void expect_refused(const std::filesystem::path& path, const char* why = "is an input") {
    const std::string before = bytes_of(path);
    EXPECT_THAT(error_of([&] { write_file(path, "new"); }).what(), testing::HasSubstr(why)) << path;
    EXPECT_EQ(bytes_of(path), before);
}

TEST_F(Protections, HoldUnderAnyNameWhileACopyLives) {
    const auto home = std::filesystem::current_path();
    put("in.csv", "mine");
    current_path(path(""));
    std::optional<Protection> first(std::in_place, std::filesystem::path("in.csv"));
    current_path(home);
    Protection copy = *first;
    first.reset();
    create_symlink(path("in.csv"), path("link.csv"));
    create_hard_link(path("in.csv"), path("same.csv"));
    create_directory_symlink(path(""), path("here"));
    for (const char* name : {"in.csv", "./in.csv", "link.csv", "same.csv", "here/in.csv"}) expect_refused(path(name));
    expect_refused(relative(path("in.csv")));

    rename(path("in.csv"), path("moved.csv"));
    put("in.csv", "another");
    for (const char* name : {"in.csv", "link.csv", "moved.csv"}) expect_refused(path(name));
    copy = {};
    write_file(path("in.csv"), "new");
    EXPECT_EQ(bytes_of(path("in.csv")), "new");
}

TEST_F(Protections, StopAWriteThatIsUnderWay) {
    OutputFile output(put("a.csv", "mine"));
    const Protection protection(path("a.csv"));
    EXPECT_THROW(output.commit(), FormatError);
    EXPECT_EQ(bytes_of(path("a.csv")), "mine");
}

TEST_F(Protections, ComeAndGoOnManyThreads) {
    parallel_blocks(400, 1, [&](std::size_t k, std::size_t) {
        const auto file = put(std::to_string(k), "mine");
        EXPECT_NO_THROW(check_output(file));
        const Protection protection(file);
        EXPECT_THROW(check_output(file), FormatError);
    });
}

TEST_F(Protections, AreHeldBySurveysCataloguesAndJoinedColumns) {
    const std::vector files{put("a.txt", "9e8 1 1 1 1\n"), put("positions.csv", "ra,dec\n1,2\n"),
                            put("catalogue.csv", "name,rm\na,1\n")};
    {
        const Survey survey = Survey::open(std::span(files).first(1), {.positions = files[1]}).slice(0, 1);
        Catalogue catalogue = read_catalogue(files[2]);
        for (const auto& file : files) expect_refused(file);
        const Table joined = joined_columns(catalogue, join_catalogue(catalogue, survey));
        catalogue = {};
        expect_refused(files[2]);
    }
    for (const auto& file : files) EXPECT_NO_THROW(check_output(file));
}

TEST_F(Protections, OnlyAProjectReplacesAProjectAndNeverAnInput) {
    auto project = ProjectFile::in_memory();
    project->save_as(to_qstring(path("a.verdet")));
    create_symlink(path("a.verdet"), path("link.csv"));
    create_hard_link(path("a.verdet"), path("same.png"));
    expect_refused(path("link.csv"), "open project");
    EXPECT_NO_THROW(project->save_as(to_qstring(path("a.verdet"))));

    project->save_as(to_qstring(path("b.verdet")));
    for (const char* name : {"a.verdet", "link.csv", "same.png"}) expect_refused(path(name), "is a Verdet project");
    EXPECT_NO_THROW(project->save_as(to_qstring(path("a.verdet"))));

    const Protection input(put("in.csv", "mine"));
    create_symlink(path("in.csv"), path("c.verdet"));
    EXPECT_THROW(project->save_as(to_qstring(path("c.verdet"))), ProjectError);
    EXPECT_EQ(bytes_of(path("in.csv")), "mine");
}

}  // namespace
}  // namespace verdet::formats
