#pragma once

#include <filesystem>
#include <string_view>

namespace verdet::test {

/// A path in the checkout. CTest names it; a test run by hand starts in it.
std::filesystem::path source_path(std::string_view relative);

/// A path in the sample observations (VERDET_SAMPLE_DATA). Tests skip when it does not exist. So that CTest
/// shows that, they have entries of their own (see tests/CMakeLists.txt), and this throws in any other.
std::filesystem::path sample_path(std::string_view relative);

/// A program built beside the running test.
std::filesystem::path program_path(std::string_view name);

}  // namespace verdet::test
