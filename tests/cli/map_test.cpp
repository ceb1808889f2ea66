#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using MapCommand = Cli;

TEST_F(MapCommand, WritesImagesThatAstropyPlacesOnTheSky) {
    output_of({"simulate", "--preset", "field", "--size", "160", "--channels", "32", "-o", "field"});
    output_of({"map", "field", "-o", "maps"});
    const Outcome checked = run_program("/usr/bin/python3", {source_path("tests/cli/check_maps.py"), "maps", "field"});
    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST_F(MapCommand, NeedsCubes) {
    const Outcome outcome = run({"map", simulate("a.h5", 2), "-o", "maps"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("needs cubes"));
    EXPECT_FALSE(exists(path("maps")));
}

}  // namespace
}  // namespace verdet::test
