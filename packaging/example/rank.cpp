// Prints the five most complex sources of the given files, or of the demo survey.

#include <iostream>

#include "core/analysis/classify.h"
#include "core/table/verdict.h"

int main(int argc, char** argv) {
    using namespace verdet;
    const std::vector<std::filesystem::path> files(argv + 1, argv + argc);
    const formats::Survey survey = files.empty() ? demo_survey() : formats::Survey::open(files);
    for (const auto& problem : survey.problems()) std::cerr << problem.what() << '\n';

    const Results results = classify(survey);
    std::vector<std::uint32_t> order = ranked(results);
    order.resize(std::min<std::size_t>(order.size(), 5));
    for (const std::uint32_t source : order) {
        const Result& result = results[source];
        std::cout << result.name << ": " << name_of(verdict_of(result)) << ", RM "
                  << result.measurement.peak.depth_rad_m2 << " rad/m^2\n";
    }
    return survey.problems().empty() ? 0 : 1;
}
