#include "tests/support/paths.h"

#include <cstdlib>
#include <stdexcept>

namespace verdet::test {

std::filesystem::path source_path(std::string_view relative) {
    const char* root = std::getenv("VERDET_SOURCE_DIR");
    return (root ? std::filesystem::path(root) : std::filesystem::current_path()) / relative;
}

std::filesystem::path sample_path(std::string_view relative) {
    if (std::getenv("VERDET_FORBID_SAMPLE_DATA")) {
        throw std::logic_error("Only a suite named *Samples, in a program marked SAMPLES, may read sample data.");
    }
    const char* root = std::getenv("VERDET_SAMPLE_DATA");
    return ((root ? std::filesystem::path(root) : source_path("../shared/data")) / relative).lexically_normal();
}

std::filesystem::path program_path(std::string_view name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

}  // namespace verdet::test
