// A blind, seeded walk around each target's seeds. It needs no special build, so it runs with the other tests.

#include <gtest/gtest.h>

#include <random>

#include "tests/fuzz/targets.h"

namespace verdet::fuzz {
namespace {

std::string mutated(std::string bytes, std::mt19937& random) {
    constexpr std::string_view telling = "0123456789-+.,;:e\"'#%=<>[]() \t\n";
    for (auto changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
        // Padding makes up most of a FITS file.
        const std::size_t at =
            std::min(bytes.find_first_not_of(std::string_view(" \0", 2), random() % bytes.size()), bytes.size() - 1);
        const std::size_t length = 1 + random() % 12;
        const std::size_t other = random() % bytes.size();
        switch (random() % 6) {
        case 0: bytes[at] = static_cast<char>(random()); break;
        case 1: bytes.erase(at, length); break;
        case 2: bytes.insert(at, bytes.substr(other, length)); break;
        case 3: bytes.replace(at, length, bytes.substr(other, length)); break;
        default: bytes[at] = telling[random() % telling.size()];
        }
    }
    return bytes;
}

class Parser : public testing::TestWithParam<std::size_t> {};

TEST_P(Parser, AcceptsItsSeedsAndSurvivesTheirMutants) {
    const Target& target = targets()[GetParam()];
    const std::vector<std::string> seeds = target.seeds();
    for (const std::string& seed : seeds) EXPECT_TRUE(target.run(seed)) << seed;
    std::mt19937 random(1);
    std::size_t accepted = 0;
    constexpr std::size_t runs = 600;
    for (std::size_t run = 0; run < runs; ++run) {
        const std::string bytes = mutated(seeds[run % seeds.size()], random);
        ASSERT_NO_THROW(accepted += target.run(bytes)) << bytes;
    }
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, runs);
}

INSTANTIATE_TEST_SUITE_P(Each, Parser, testing::Range<std::size_t>(0, targets().size()),
                         [](const auto& test) { return std::string(targets()[test.param].name); });

}  // namespace
}  // namespace verdet::fuzz
