#include <fmt/format.h>

#include <random>

#include "tests/cli/cli_test.h"
#include "tests/cli/small_measurement_set.h"

namespace verdet::test {
namespace {

/// Damage that the libraries do not survive must cost only its own file.
class DamagedInputs : public Cli {
protected:
    void expect_only_refusal_of(const std::string& name, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"classify", simulate("before.h5", 1), name, simulate("after.h5", 1)});
        options.insert(options.end(), {"--keep", "verdict"});
        const Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::StartsWith("verdet-cli: " + name + ": "));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 3) << outcome.out;
    }
};

TEST_F(DamagedInputs, AnHdf5HeapThatNeverEnds) {
    std::string bytes = contents(simulate("heap.h5", 1));
    const std::size_t heap = bytes.find("GCOL");
    ASSERT_NE(heap, std::string::npos);
    // The first object gets no number and no size, so HDF5 1.10 never steps past it.
    constexpr std::size_t header_bytes = 16;
    bytes.replace(heap + header_bytes, header_bytes, header_bytes, '\0');
    expect_only_refusal_of(write("heap.h5", bytes));
}

TEST_F(DamagedInputs, ACubeWhoseAxisNameOverflows) {
    std::string bytes;
    for (const char* card :
         {"SIMPLE  =                    T", "BITPIX  =                  -32", "NAXIS   =                    3",
          "NAXIS1  =                    1", "NAXIS2  =                    1", "NAXIS3  =                    1",
          "CTYPE1  = 'RA---SIN", "CTYPE2  = 'DEC--SIN'", "END"}) {
        bytes += fmt::format("{:80}", card);
    }
    expect_only_refusal_of(write("cube_Q.fits", fmt::format("{:5760}", bytes)),
                           {"--positions", write("list.csv", "ra,dec\n0,0\n")});
}

TEST_F(DamagedInputs, ChangedBytesInAMeasurementSet) {
    SmallMeasurementSet().write(path("a.MS"));
    std::mt19937 random(1);
    for (const std::string name : {"a.MS/table.dat", "a.MS/table.f0", "a.MS/FIELD/table.dat"}) {
        const std::string whole = contents(name);
        for (int trial = 0; trial < 6; ++trial) {
            std::string bytes = whole;
            for (int k = 0; k < 3; ++k) bytes[random() % std::min<std::size_t>(bytes.size(), 600)] ^= 0x10;
            write(name, bytes);
            EXPECT_THAT(run({"demix", "advise", "a.MS"}).status, testing::AnyOf(0, 1)) << name << ' ' << trial;
        }
        write(name, whole);
    }
}

}  // namespace
}  // namespace verdet::test
