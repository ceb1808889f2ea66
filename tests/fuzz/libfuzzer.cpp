// verdet-fuzz TARGET CORPUS [libFuzzer's options]: writes the target's seeds into the folder CORPUS, and fuzzes from
// it.

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const std::uint8_t* bytes, std::size_t size));

int main(int argc, char** argv) {
    using verdet::fuzz::Target;
    const auto targets = verdet::fuzz::targets();
    static const auto target = std::ranges::find(targets, std::string_view(argc > 2 ? argv[1] : ""), &Target::name);
    if (target == targets.end()) {
        std::cerr << "Usage: verdet-fuzz TARGET CORPUS|FILE [OPTION...], where TARGET is one of";
        for (const Target& known : targets) std::cerr << ' ' << known.name;
        std::cerr << '\n';
        return 2;
    }
    if (const std::filesystem::path corpus = argv[2]; !is_regular_file(corpus)) {
        create_directories(corpus);
        for (int number = 0; const std::string& seed : target->seeds())
            std::ofstream(corpus / ("seed-" + std::to_string(number++)), std::ios::binary) << seed;
    }
    argv[1] = argv[0];
    --argc;
    ++argv;
    return LLVMFuzzerRunDriver(&argc, &argv, [](const std::uint8_t* bytes, std::size_t size) {
        target->run({reinterpret_cast<const char*>(bytes), size});
        return 0;
    });
}
