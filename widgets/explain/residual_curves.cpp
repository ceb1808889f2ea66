#include "widgets/explain/residual_curves.h"

namespace verdet::widgets {
namespace {

struct ResidualText {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::Residuals)
};

std::vector<double> in_unit_of(ResidualPart part, std::vector<double> shares) {
    // The polarisation turns twice as fast as its angle.
    for (double& share : shares) share *= part == ResidualPart::amplitude ? 100 : 0.5 / rad_per_deg;
    return shares;
}

std::vector<double> part_of(const Binned& binned, ResidualPart part) {
    return in_unit_of(part, part == ResidualPart::amplitude ? binned.along : binned.across);
}

}  // namespace

void add_residual_points(Plot& plot, const Binned& points, ResidualPart part) {
    plot.set_labels(ResidualText::tr("λ² (m²)"), part == ResidualPart::amplitude ? ResidualText::tr("Amplitude (%)")
                                                                                 : ResidualText::tr("Angle (°)"));
    const std::vector<double> values = part_of(points, part), errors = in_unit_of(part, points.error);
    plot.add_points({}, points.lambda2_m2, values, {.size = 4}, errors);
    QCPRange range(0, 0);
    for (std::size_t k = 0; k < values.size(); ++k) range.expand({values[k] - errors[k], values[k] + errors[k]});
    plot.set_home_y({range.lower - 0.1 * range.size(), range.upper + 0.1 * range.size()});
}

void add_residual_line(Plot& plot, const QString& name, const Binned& curve, ResidualPart part, const Style& style) {
    plot.add_line(name, curve.lambda2_m2, part_of(curve, part), style);
}

}  // namespace verdet::widgets
