#include "core/analysis/instrument_report.h"

#include <boost/math/tools/roots.hpp>
#include <nlohmann/json.hpp>

namespace verdet {

InstrumentReport::InstrumentReport(const OpenSurvey& open, const Control& control) : pass(open.first_pass(control)) {
    constexpr std::size_t most_blocks = 32;
    const std::size_t blocks = (open.survey().size() + Results::block_size - 1) / Results::block_size;
    std::vector<std::size_t> firsts(std::min(blocks, most_blocks));
    for (std::size_t k = 0; k < firsts.size(); ++k) firsts[k] = k * blocks / firsts.size() * Results::block_size;
    std::vector<double> even_odds;  // Each detection's probability, were half of all sources complex.
    const Thresholds thresholds{.detection_snr = open.setup().thresholds.detection_snr};
    const auto gather = [&](const ResultBlock& block) {
        for (const Result& result : *block.results) {
            if (const double p = p_complex_of(result, thresholds); !std::isnan(p)) even_odds.push_back(p);
        }
    };
    open.run_blocks(firsts, gather, control);
    if (even_odds.empty()) return;
    std::ranges::sort(even_odds);  // The blocks came in any order.

    // One more source of each kind keeps the share off 0 and 1, where it would have no error.
    even_odds.insert(even_odds.end(), {0.0, 1.0});
    const auto sum_of_slopes = [&](double share, int power) {
        double sum = 0;
        for (const double p : even_odds) sum += std::pow((2 * p - 1) / (share * p + (1 - share) * (1 - p)), power);
        return sum;
    };
    complex_share = boost::math::tools::bisect([&](double share) { return sum_of_slopes(share, 1); }, 1e-9, 1 - 1e-9,
                                               boost::math::tools::eps_tolerance<double>(20))
                        .first;
    complex_share_error = 1 / std::sqrt(sum_of_slopes(complex_share, 2));
}

nlohmann::ordered_json InstrumentReport::to_json() const {
    nlohmann::ordered_json json = instruments_to_json(*pass->instruments);
    json.update({{"complex_share", complex_share}, {"complex_share_err", complex_share_error}});
    return json;
}

}  // namespace verdet
