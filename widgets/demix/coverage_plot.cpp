#include "widgets/demix/coverage_plot.h"

#include "widgets/demix/names.h"

namespace verdet::widgets {

CoveragePlot::CoveragePlot(demix::Angle angle, const ml::Matrix& rows, QWidget* parent) : Plot({}, parent) {
    constexpr std::size_t bins = 18;
    const std::array titles{tr("Spread of elevation"), tr("Spread of azimuth"), tr("Spread of separation")};
    const std::array ranges{QCPRange(-45, 90), QCPRange(0, 360), QCPRange(0, 180)};
    const QCPRange range = ranges[static_cast<std::size_t>(angle)];
    set_title(titles[static_cast<std::size_t>(angle)]);
    set_labels(angle_label(angle), tr("Observations (%)"));

    std::vector<double> edges_deg;
    for (std::size_t bin = 0; bin <= bins; ++bin) edges_deg.push_back(range.lower + range.size() * bin / bins);
    double tallest = 0;
    for (std::size_t k = 0; k < demix::direction_count; ++k) {
        std::vector<double> percents(bins + 1);
        for (const float angle_deg : rows.column(paper_input(angle, k)))
            percents[std::min<std::size_t>((angle_deg - range.lower) / range.size() * bins, bins - 1)] +=
                100.0 / rows.rows();
        percents[bins] = percents[bins - 1];
        add_line(direction_name(k), edges_deg, percents, {.ink = direction_ink(k)})->setLineStyle(QCPGraph::lsStepLeft);
        // The target's separation is always zero, and would flatten the rest.
        if (angle != demix::Angle::separation || k != demix::target_direction)
            tallest = std::max(tallest, std::ranges::max(percents));
    }
    set_home_x(range);
    set_home_y({0, 1.1 * tallest});
    draw();
}

}  // namespace verdet::widgets
