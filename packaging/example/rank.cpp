// Prints the five most complex sources of the given files, or of the demo survey.

#include <iostream>

#include "core/analysis/open_survey.h"

int main(int argc, char** argv) {
    using namespace verdet;
    OpenSurvey open(Inputs{.paths = {argv + 1, argv + argc}}, Setup());
    for (const auto& problem : open.survey().problems()) std::cerr << problem.what() << '\n';

    open.classify();
    Sources order = ranked(open.table());
    order.resize(std::min<std::size_t>(order.size(), 5));
    for (const std::uint32_t source : order) {
        const Result& result = open.results()[source];
        std::cout << result.name << ": " << name_of(verdict_of(result)) << ", RM "
                  << result.measurement.peak.depth_rad_m2 << " rad/m^2\n";
    }
    return open.survey().problems().empty() ? 0 : 1;
}
