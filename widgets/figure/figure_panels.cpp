#include "widgets/figure/figure_panels.h"

#include "core/table/numbers.h"
#include "widgets/figure/paper_axes.h"
#include "widgets/figure/source_figure.h"
#include "widgets/plot/ranges.h"
#include "widgets/vet/channel_points.h"
#include "widgets/vet/thumbnail.h"

namespace verdet::widgets {
namespace {

using PaperPoints = std::vector<QPointF>;
using PaperMark = PaperAxes::Mark;

/// The unit in which a flux has few digits, and the factor to it.
std::pair<QString, double> flux_unit_for(double flux_jy) {
    if (flux_jy >= 0.5) return {"Jy", 1};
    if (flux_jy >= 5e-4) return {"mJy", 1e3};
    if (flux_jy >= 5e-7) return {"µJy", 1e6};
    const double power = flux_jy > 0 ? std::pow(10, std::floor(std::log10(flux_jy))) : 1;
    return {format_scientific(power, 1) + " Jy", 1 / power};
}

PaperPoints magnitudes_within(const faraday::DepthCurve& curve, QCPRange depths, double scale) {
    PaperPoints points;
    depths = {depths.lower - curve.grid.step_rad_m2, depths.upper + curve.grid.step_rad_m2};
    for (std::size_t k = 0; k < curve.values.size(); ++k) {
        const double depth_rad_m2 = curve.grid.depth_rad_m2(static_cast<double>(k));
        if (depths.contains(depth_rad_m2)) points.emplace_back(depth_rad_m2, scale * std::abs(curve.values[k]));
    }
    return points;
}

/// q or u.
struct StokesPart {
    const char* name;
    Ink ink;
    PaperMark mark;
    bool is_q;

    double of(std::complex<double> value) const { return is_q ? value.real() : value.imag(); }
    double error_of(const faraday::ChannelView& channel) const { return is_q ? channel.dq : channel.du; }

    PaperPoints points_of(const std::vector<faraday::ChannelView>& channels, double scale) const {
        PaperPoints points;
        for (const auto& channel : channels) points.emplace_back(channel.lambda2_m2, scale * of(channel.polarisation));
        return points;
    }
};

constexpr std::array<StokesPart, 2> stokes_parts{
    {{"q", Ink::q, PaperMark::disc, true}, {"u", Ink::u, PaperMark::diamond, false}}};

void paint_residual_panel(QPainter& painter, const QRectF& box, QCPRange x, const ChannelPoints& points,
                          const std::optional<faraday::QuFit>& fit) {
    const std::vector<faraday::ChannelView> residuals = residuals_of(points, fit);
    double reach = 3.5;
    for (const auto& channel : residuals)
        reach = std::fmax(
            reach, 1.15 * std::fmax(std::abs(channel.polarisation.real()), std::abs(channel.polarisation.imag())));
    PaperAxes axes(painter, box, x, {-reach, reach});
    for (const StokesPart& part : stokes_parts) axes.add({}, part.points_of(residuals, 1), {part.ink, part.mark});
    axes.add({}, std::array{QPointF(x.lower, 0), QPointF(x.upper, 0)}, {.width_pt = 0.5});
    axes.finish("λ² (m²)", SourceFigure::tr("Resid. (σ)"));
}

}  // namespace

void paint_fdf_panel(QPainter& painter, const QRectF& box, const faraday::Inspection& inspection,
                     const std::vector<DepthMarker>& markers, const std::optional<faraday::DepthRange>& excluded) {
    const faraday::Measurement& measurement = inspection.measurement;
    const auto [low, high] = emission_range(inspection);
    const QCPRange depths(low, high);
    const auto [unit, scale] = flux_unit_for(measurement.peak.amplitude);
    const PaperPoints dirty = magnitudes_within(inspection.dirty, depths, scale);
    const PaperPoints clean = magnitudes_within(inspection.clean, depths, scale);
    PaperPoints components = magnitudes_within(inspection.components, depths, scale);
    std::erase_if(components, [](QPointF point) { return point.y() == 0; });
    double top = 0;
    for (const PaperPoints* curve : {&dirty, &clean}) {
        for (const QPointF& point : *curve) top = std::fmax(top, point.y());
    }

    PaperAxes axes(painter, box, depths, {0, 1.1 * top});
    if (excluded) axes.add_band({excluded->low_rad_m2, excluded->high_rad_m2});
    axes.add(SourceFigure::tr("Dirty"), dirty, {components.empty() ? Ink::data : Ink::masked});
    if (!components.empty()) axes.add(SourceFigure::tr("Clean"), clean, {.width_pt = 0.8});
    axes.add(SourceFigure::tr("Components"), components, {Ink::accent, PaperMark::stem, 0.5});
    axes.add_vertical("φ_w", measurement.phi_w_rad_m2, {.ink = Ink::phi_w, .width_pt = 0.6, .dash = Qt::DashLine});
    axes.add_vertical("φ_a", measurement.phi_a_rad_m2, {.ink = Ink::phi_a, .width_pt = 0.8, .dash = Qt::DotLine});
    for (const DepthMarker& marker : markers)
        axes.add_vertical(marker.label, marker.depth_rad_m2,
                          {.ink = marker.ink, .width_pt = 0.6, .dash = Qt::DashDotLine});
    axes.finish(SourceFigure::tr("Faraday depth φ (rad m⁻²)"), QString("|F| (%1 RMSF⁻¹)").arg(unit));
}

void paint_polarisation_panels(QPainter& painter, const QRectF& box, const faraday::Inspection& inspection,
                               const std::optional<faraday::QuFit>& fit) {
    const ChannelPoints points = less_instrument(inspection, fit);
    const auto [unit, scale] =
        inspection.fractional ? std::pair(QString("%"), 100.0) : flux_unit_for(inspection.measurement.peak.amplitude);
    const QCPRange x = padded_range({points.used.back().lambda2_m2, points.used.front().lambda2_m2}, 0.025);
    std::array<PaperPoints, 2> shown;
    std::array<std::vector<double>, 2> errors;
    QCPRange y(0, 0);
    for (std::size_t k = 0; k < shown.size(); ++k) {
        shown[k] = stokes_parts[k].points_of(points.foreground(), scale);
        std::vector<double> values;
        for (const QPointF& point : shown[k]) values.push_back(point.y());
        for (const auto& channel : points.foreground()) errors[k].push_back(scale * stokes_parts[k].error_of(channel));
        y.expand(range_of_sure(values, errors[k]));
    }

    const double residual_pt = 0.28 * box.height();
    PaperAxes axes(painter, box.adjusted(0, 0, 0, -residual_pt), x, padded_range(y, 0.06));
    for (std::size_t k = 0; k < shown.size(); ++k) axes.add_error_bars(shown[k], errors[k], stokes_parts[k].ink);
    for (std::size_t k = 0; k < shown.size(); ++k) {
        const StokesPart& part = stokes_parts[k];
        const QString name = inspection.fractional ? QString(part.name) : QString(part.name).toUpper();
        axes.add(
            k == 1 && points.averaged > 1 ? SourceFigure::tr("%1, in bins of %2").arg(name).arg(points.averaged) : name,
            shown[k], {part.ink, part.mark});
    }
    const std::vector<faraday::ChannelView> model = fit ? fit_curve(points, *fit) : thin_curve(points);
    for (const StokesPart& part : stokes_parts) {
        axes.add(fit ? SourceFigure::tr("Fit") : SourceFigure::tr("Thin model"), part.points_of(model, scale),
                 {.width_pt = 0.6});
        for (const auto* left_out : {&points.outliers, &points.masked})
            axes.add(SourceFigure::tr("Left out"), part.points_of(*left_out, scale),
                     {Ink::masked, PaperMark::cross, 0.4});
    }
    const QString plotted = inspection.fractional ? "q, u" : "Q, U";
    axes.finish(
        {},
        (allows_for_instrument(fit) ? SourceFigure::tr("%1 less instrumental (%2)") : "%1 (%2)").arg(plotted, unit));
    paint_residual_panel(painter, box.adjusted(0, box.height() - residual_pt, 0, 0), x, points, fit);
}

}  // namespace verdet::widgets
