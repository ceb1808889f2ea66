#include <gmock/gmock.h>

#include <string_view>

/// Ends with VERDET_SKIPPED_STATUS if a test of sample data was skipped, unless another test failed.
int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    if (RUN_ALL_TESTS() != 0) return 1;
    const testing::UnitTest& run = *testing::UnitTest::GetInstance();
    for (int i = 0; i < run.total_test_suite_count(); ++i) {
        const testing::TestSuite& suite = *run.GetTestSuite(i);
        if (std::string_view(suite.name()).ends_with("Samples") && suite.skipped_test_count() > 0) {
            return VERDET_SKIPPED_STATUS;
        }
    }
    return 0;
}
