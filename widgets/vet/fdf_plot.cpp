#include "widgets/vet/fdf_plot.h"

#include "core/analysis/open_survey.h"
#include "core/table/numbers.h"
#include "widgets/vet/thumbnail.h"

namespace verdet::widgets {
namespace {

using Amplitude = std::complex<float>;

float magnitude_of(Amplitude value) { return std::abs(value); }
float real_part_of(Amplitude value) { return value.real(); }
float imaginary_part_of(Amplitude value) { return value.imag(); }

std::vector<double> depths_of(const faraday::DepthGrid& grid) {
    std::vector<double> depths(grid.size);
    for (std::size_t k = 0; k < grid.size; ++k) depths[k] = grid.depth_rad_m2(k);
    return depths;
}

void add_depth_curve(Plot& plot, const QString& name, const faraday::DepthCurve& curve, float (*part)(Amplitude),
                     const Style& style) {
    if (curve.values.empty()) return;
    std::vector<double> values(curve.values.size());
    std::ranges::transform(curve.values, values.begin(), part);
    plot.add_line(name, depths_of(curve.grid), values, style);
}

void add_clean_components(Plot& plot, const QString& name, const faraday::DepthCurve& components) {
    if (components.values.empty()) return;
    std::vector<double> depths;
    std::vector<double> heights;
    for (std::size_t k = 0; k < components.values.size(); ++k) {
        if (components.values[k] == Amplitude()) continue;
        depths.push_back(components.grid.depth_rad_m2(k));
        heights.push_back(std::abs(components.values[k]));
    }
    plot.add_stems(name, depths, heights, {.ink = Ink::accent, .width = 1, .size = 4});
}

}  // namespace

FdfPlot::FdfPlot(QWidget* parent) : InspectionPlot(tr("FDF"), parent) {
    set_labels(tr("Faraday depth φ (rad m⁻²)"), tr("F (Jy RMSF⁻¹)"));
    set_placeholder(tr("This source has no FDF."));
    for (const QString& layer : {tr("Re"), tr("Im"), tr("Clean"), tr("Residual")}) {
        set_series_visible(layer, false);
    }
}

void FdfPlot::add_source(const faraday::Inspection& inspection) {
    if (inspection.dirty.values.empty()) return;
    const faraday::Measurement& measurement = inspection.measurement;
    const faraday::SimpleFit& fit = inspection.simple_fit;

    add_depth_curve(*this, tr("Dirty"), inspection.dirty, magnitude_of, {.ink = Ink::data, .fill = 0.06});
    std::vector<double> simple(fit.transport.size());
    std::ranges::transform(fit.transport, simple.begin(), [&](float share) { return share * fit.flux_sum; });
    // The paper's nearest simple FDF is no fit, so it is named for what it is and drawn like its marker.
    if (!simple.empty())
        add_line(tr("RMSF at φ_w"), depths_of(fit.window), simple,
                 {.ink = Ink::phi_w, .width = 1, .dash = Qt::DashLine});
    add_clean_components(*this, tr("Components"), inspection.components);
    add_depth_curve(*this, tr("Off source"), off_source_, magnitude_of,
                    {.ink = Ink::v, .width = 1.2, .dash = Qt::DashLine});
    add_depth_curve(*this, tr("Clean"), inspection.clean, magnitude_of, {.ink = Ink::accent});
    add_depth_curve(*this, tr("Residual"), inspection.residual, magnitude_of, {.ink = Ink::complex, .width = 1});
    add_depth_curve(*this, tr("Re"), inspection.dirty, real_part_of, {.ink = Ink::q, .width = 1});
    add_depth_curve(*this, tr("Im"), inspection.dirty, imaginary_part_of, {.ink = Ink::u, .width = 1});

    if (excluded_)
        add_band(QCPRange(excluded_->low_rad_m2, excluded_->high_rad_m2) - inspection.foreground_rad_m2, Ink::masked,
                 0.2);
    // A label would cover the sidelobes, so the line gives its name under the pointer.
    const std::vector ends{inspection.dirty.grid.first_rad_m2,
                           inspection.dirty.grid.depth_rad_m2(inspection.dirty.grid.size - 1.0)};
    add_line({}, ends, std::vector<double>(2, measurement.clean_cutoff),
             {.ink = Ink::accent, .width = 1, .dash = Qt::DotLine, .opacity = 0.6})
        ->setName(tr("RM-CLEAN cutoff"));
    add_marker("φ_w", measurement.phi_w_rad_m2, {.ink = Ink::phi_w, .width = 1.3, .dash = Qt::DashLine});
    add_marker("φ_a", measurement.phi_a_rad_m2, {.ink = Ink::phi_a, .width = 1.5, .dash = Qt::DotLine});
    for (const DepthMarker& marker : extra_markers_) {
        add_marker(marker.label, marker.depth_rad_m2, {.ink = marker.ink, .width = 1, .dash = Qt::DashDotLine});
    }
    if (!whole_range_) {
        const auto [low, high] = emission_range(inspection);
        set_home_x({low, high});
    }
    include_zero_in_y();
    if (!fitted_.empty()) add_fitted(inspection);
}

/// A wide component is as high as its flux in one RMSF width, and a narrow one as its whole flux.
void FdfPlot::add_fitted(const faraday::Inspection& inspection) {
    const faraday::Measurement& measurement = inspection.measurement;
    const double width = measurement.rmsf_fwhm_rad_m2;
    double tallest = measurement.peak.amplitude;
    for (const faraday::QuScreen& screen : fitted_) {
        const double flux = screen.amplitude * (inspection.fractional ? measurement.stokes_i.flux : 1);
        const double centre = screen.centre_rad_m2(), spread = spread_rad_m2(screen);
        double height = flux;
        if (spread < width / 100) {
            add_stems(tr("Fit"), std::array{centre}, std::array{flux}, {.ink = Ink::complex, .width = 2, .size = 6});
        } else {
            auto [depths, density] = profile_of(screen);
            const double peak = std::ranges::max(density);
            height *= std::min(1.0, width * peak);
            for (double& value : density) value = value > 1e-3 * peak ? value * height / peak : qQNaN();
            add_line(tr("Fit"), depths, density, {.ink = Ink::complex, .fill = 0.16});
        }
        tallest = std::max(tallest, height);
        const double reach = 2 * spread + width;
        if (home_x()) set_home_x(home_x()->expanded({centre - reach, centre + reach}));
    }
    // A component that has depolarised can be far higher than anything observed.
    set_home_y({0, 1.08 * std::min(tallest, 3.0 * measurement.peak.amplitude)});
}

void FdfPlot::add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) {
    if (inspection.dirty.values.empty()) return;
    add_depth_curve(*this, name, inspection.dirty, magnitude_of, {.ink = ink});
    const auto [low, high] = emission_range(inspection);
    // A source without emission would stretch the view to every depth.
    if (!whole_range_ && low > inspection.dirty.grid.first_rad_m2) {
        set_home_x(home_x().value_or(QCPRange(low, high)).expanded({low, high}));
    }
    include_zero_in_y();
}

RmsfPlot::RmsfPlot(QWidget* parent) : InspectionPlot({}, parent) {
    set_labels(tr("Depth offset (rad m⁻²)"), tr("RMSF"));
    set_placeholder(tr("This source has no RMSF."));
    setAccessibleName(tr("RMSF"));
}

void RmsfPlot::add_source(const faraday::Inspection& inspection) {
    if (inspection.rmsf.values.empty()) return;
    const double width = inspection.measurement.rmsf_fwhm_rad_m2;
    add_overlay(tr("Magnitude"), inspection, Ink::data);
    add_depth_curve(*this, tr("Re"), inspection.rmsf, real_part_of, {.ink = Ink::q, .width = 1});
    add_depth_curve(*this, tr("Im"), inspection.rmsf, imaginary_part_of, {.ink = Ink::u, .width = 1});
    add_band({-width / 2, width / 2}, Ink::masked);
    add_text(tr("FWHM %1").arg(format_number(width)), {width / 2, 0.9}, Ink::muted, Qt::AlignRight);
}

void RmsfPlot::add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) {
    if (inspection.rmsf.values.empty()) return;
    add_depth_curve(*this, name, inspection.rmsf, magnitude_of, {.ink = ink});
    const double reach = 6 * inspection.measurement.rmsf_fwhm_rad_m2;
    set_home_x({-reach, reach});
}

std::vector<DepthMarker> published_markers(const OpenSurvey& open, std::size_t source) {
    std::vector<DepthMarker> markers;
    if (!open.catalogue() || open.setup().blind || source >= open.survey().size()) return markers;
    //: Marks a component that a catalogue has published.
    for (const double depth_rad_m2 : open.catalogue()->depths_rad_m2(source))
        markers.push_back({FdfPlot::tr("cat."), depth_rad_m2});
    return markers;
}

}  // namespace verdet::widgets
