#include "widgets/plot/ranges.h"

#include <algorithm>
#include <cmath>

namespace verdet::widgets {

QCPRange padded_range(QCPRange range, double share) {
    const double margin = range.size() > 0 ? share * range.size() : std::max(0.1 * std::abs(range.lower), 1e-6);
    return {range.lower - margin, range.upper + margin};
}

QCPRange range_of_sure(const std::vector<double>& values, const std::vector<double>& errors) {
    auto sorted = errors;
    std::erase_if(sorted, [](double error) { return !(error > 0); });
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle);
    const double typical = sorted.empty() ? 0 : *middle;
    double low = qInf();
    double high = -qInf();
    for (std::size_t k = 0; k < values.size(); ++k) {
        if (!std::isfinite(values[k])) continue;
        const double doubt = errors.empty() ? 0 : 5 * std::fmax(0, errors[k] - 1.5 * typical);
        low = std::min(low, values[k] + doubt);
        high = std::max(high, values[k] - doubt);
    }
    return low <= high ? QCPRange(low - typical, high + typical) : QCPRange(0, 0);
}

}  // namespace verdet::widgets
