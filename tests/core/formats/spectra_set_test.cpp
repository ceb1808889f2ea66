#include "core/common/parallel.h"
#include "tests/core/formats/files.h"

namespace verdet::formats {
namespace {

using testing::HasSubstr;
using Folders = WithFiles;

std::string one_channel(std::size_t q) { return "9e8 " + std::to_string(q) + " 1 1 1\n"; }

TEST_F(Folders, OpenInOrderPastBadAndUnrelatedFiles) {
    for (const char* name : {"b.txt", "a.dat", "sub/c"}) put(name, one_channel(1));
    for (const char* name : {"README", "LICENSE.txt", "plot.png", "a_FDFdirty.dat", ".hidden"}) put(name, "words");
    put("ab.txt", "words");
    put("results.csv", "name,verdict,snr,ra,dec\na,simple,1,2,3\n");
    put("wide.csv", "name,verdict,snr,rm,m2,flags,ra,dec,l,b\na,simple,1,2,3,,4,5,6,7\n");
    create_directory_symlink(path(""), path("loop"));

    const std::vector paths = {path("missing.txt"), path("")};
    const SpectraSet set(paths);
    ASSERT_EQ(set.size(), 3);
    EXPECT_EQ(set.name(0) + set.name(1) + set.name(2), "abc");
    EXPECT_EQ(set.file_of(2).path, path("sub/c"));
    ASSERT_EQ(set.problems().size(), 2);
    EXPECT_EQ(set.problems()[0].kind(), FormatError::Kind::unreadable);
    EXPECT_EQ(set.problems()[1].path(), path("ab.txt"));
    EXPECT_EQ(set.notes().at(0).files, 6);
    EXPECT_NO_THROW(check_output(path("results.csv")));
    for (const char* name : {"a.dat", "ab.txt", "sub/c"}) EXPECT_THROW(check_output(path(name)), FormatError);
}

TEST_F(Folders, WithoutSpectraAreAProblem) {
    EXPECT_THAT(problem_with(path("")).what(), HasSubstr("holds no spectra"));
    put("channels.txt", "1\n2\n");
    EXPECT_THAT(problem_with(path("")).what(), HasSubstr("No spectra"));
}

TEST_F(Folders, ManyFilesHoldFewDescriptorsAndNoticeChanges) {
    const auto descriptors = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}); };
    constexpr std::size_t files = 400;
    for (std::size_t k = 0; k < files; ++k) put("t" + std::to_string(1000 + k), one_channel(k));
    for (std::size_t k = 0; k < files; ++k) copy_file(foreign("three/QD.fits"), path("f" + std::to_string(1000 + k)));
    const auto before = descriptors();
    const auto set = open_one(path(""));
    ASSERT_EQ(set->size(), 4 * files);
    std::vector<Spectrum> spectra(set->size());
    parallel_blocks(set->size(), 50, [&](std::size_t first, std::size_t last) {
        std::ranges::move(set->read(first, last - first), &spectra[first]);
    });
    EXPECT_LT(descriptors() - before, 140);
    for (std::size_t k = 0; k < files; ++k) {
        EXPECT_EQ(spectra[3 * k + 2].u[0], reference_spectrum(2).u[0]);
        EXPECT_EQ(spectra[3 * files + k].q[0], k);
        EXPECT_EQ(spectra[3 * files + k].band, spectra.back().band);
    }
    EXPECT_EQ(set->extras().find("count")->number(3 * files - 1), 60000);

    put("t1200", one_channel(1));
    put("f1000", "changed");
    EXPECT_THAT(set->read(3 * files + 199, 3),
                testing::ElementsAre(testing::SizeIs(1), testing::SizeIs(0), testing::SizeIs(1)));
    EXPECT_EQ(set->read(0, 1)[0].size(), 0);
    ASSERT_EQ(set->problems().size(), 2);
    for (const FormatError& problem : set->problems()) EXPECT_THAT(problem.what(), HasSubstr("has changed"));
}

TEST_F(Folders, AFileThatUnpacksWithoutEndIsRefused) {
    EXPECT_EQ(problem_with(foreign("bad/zeros.gz")).kind(), FormatError::Kind::over_limit);
}

}  // namespace
}  // namespace verdet::formats
