#include "widgets/explain/feature_picture.h"

#include "core/explain/curves.h"
#include "core/explain/numbers.h"
#include "core/explain/summary.h"
#include "core/table/numbers.h"
#include "widgets/explain/depth_curves.h"
#include "widgets/explain/residual_curves.h"

namespace verdet::widgets {
namespace {

using faraday::EvidenceFeature;
using faraday::PaperFeature;

constexpr Style picture_fdf_style{.ink = Ink::data, .fill = 0.08};
constexpr Style second_screen_style{.ink = Ink::complex, .width = 1.2, .dash = Qt::DashLine};

/// Both screens, with a few RMSF widths to spare.
QCPRange around_screens(const faraday::Measurement& measured, double second_rad_m2) {
    QCPRange range(measured.peak.depth_rad_m2, measured.peak.depth_rad_m2);
    if (std::isfinite(second_rad_m2)) range.expand(second_rad_m2);
    const double spare = std::max<double>(3.5 * measured.rmsf_fwhm_rad_m2, 0.1 * range.size());
    return {range.lower - spare, range.upper + spare};
}

QCPRange around_screens(const faraday::Measurement& measured) {
    return around_screens(measured, measured.evidence.second_depth_rad_m2);
}

}  // namespace

FeaturePicture::FeaturePicture(QWidget* parent) : Plot({}, parent) {
    setAccessibleName(tr("The chosen feature, drawn"));
    set_placeholder(tr("This spectrum could not be measured."));
}

QString FeaturePicture::caption(faraday::FeatureSet set, std::size_t feature) {
    if (set == faraday::FeatureSet::paper) {
        return QStringList{
            tr("φ_a is the summit, and φ_w the centre of the nearest simple FDF. A second screen pulls them apart."),
            tr("φ_w stands on the peak of a simple FDF, but often in the dip between the screens of a complex one."),
            tr("The FDF is scaled to a sum of 1, so the more of it lies elsewhere, the lower its peak."),
            tr("Each arrow carries an equal share of the FDF to the simple one. The feature is their rms length."),
            tr("The shaded area is what the best-matching RMSF misses, whether through other screens or noise."),
        }[static_cast<qsizetype>(feature)];
    }
    if (has_clues(set)) {
        return QStringList{
            tr("A thin screen is equally polarised at all wavelengths. Turbulence, thickness and most close pairs make "
               "it fade to the right."),
            tr("Only components that cancel at short wavelengths make the polarisation grow to the right."),
            tr("Two components add at some wavelengths and cancel at others, so the amplitude curves."),
            tr("A thin screen's angle is a straight line in λ², which has been taken away here. A second component "
               "bends it."),
            tr("A component that is resolved stands as its own peak in what one thin screen leaves."),
            tr("The curve is what the telescope's errors or the spectral index could have done. Slight complexity can "
               "pass for that."),
            tr("A departure within the shaded band would go unseen. The wider it is, the less a clean spectrum "
               "proves."),
            tr("The departure is the rms of these points about the thin screen, with the angle's, less the noise."),
            tr("The residual is what one thin screen leaves. A blended second screen is stronger than its residual "
               "looks."),
            tr("The peak's height over the noise sets how faint a second screen could be seen."),
        }[static_cast<qsizetype>(feature)];
    }
    return QStringList{
        tr("The feature adds up the case for a second screen at every depth, and for fading. Above 0, the data favour "
           "complexity."),
        tr("How far χ² falls with a second screen at each depth. The feature is the highest point."),
        tr("A thin screen is equally polarised at all wavelengths. Turbulence and thickness make it fade to the "
           "right."),
        tr("The distance to the best second screen. Under one RMSF width, the two blend into one peak."),
        tr("The residual is what one thin screen leaves. A blended second screen is stronger than its residual looks."),
        tr("The peak's height over the noise sets how faint a second screen could be seen."),
    }[static_cast<qsizetype>(feature)];
}

void FeaturePicture::show_feature(const faraday::Inspection& inspection, faraday::FeatureSet set, std::size_t feature) {
    clear();
    if (inspection.measurement.problem == faraday::Problem::none) {
        if (set == faraday::FeatureSet::paper) {
            add_paper_feature(inspection, static_cast<PaperFeature>(feature));
        } else if (has_clues(set) && feature >= faraday::clue_count) {
            // In the order of faraday::Size.
            constexpr std::array drawn_as{EvidenceFeature::fading, EvidenceFeature::strength, EvidenceFeature::snr};
            add_evidence_feature(inspection, drawn_as.at(feature - faraday::clue_count));
        } else if (has_clues(set)) {
            add_clue(inspection, static_cast<faraday::Clue>(feature));
        } else {
            add_evidence_feature(inspection, static_cast<EvidenceFeature>(feature));
        }
    }
    reset_view();
}

void FeaturePicture::add_clue(const faraday::Inspection& inspection, faraday::Clue clue) {
    using enum faraday::Clue;
    const faraday::Clues& clues = inspection.measurement.clues;
    const faraday::Accounts& accounts = inspection.accounts;
    if (clue == second_peak) {
        set_home_x(around_screens(inspection.measurement, clues.second_depth_rad_m2));
        add_marker(tr("1st screen"), clues.depth_rad_m2, {.ink = Ink::phi_a, .width = 1.2});
        add_marker(tr("Best 2nd peak"), clues.second_depth_rad_m2, second_screen_style);
        return add_fdf_and_residual(inspection, *home_x());
    }
    const ResidualPart part = clue == bending ? ResidualPart::angle : ResidualPart::amplitude;
    const std::size_t bins = std::min<std::size_t>(telling_bins(inspection.measurement), 24);
    const auto add_curve_of = [&](const QString& name, const faraday::ChannelCurve& curve, const Style& style) {
        add_residual_line(*this, name, binned(inspection, curve, accounts.screen, 0), part, style);
    };
    if (clue == excused) {
        add_curve_of(tr("Excused"), over_thin_screen(inspection, &accounts.thin), {.ink = Ink::model, .width = 2});
        return add_residual_points(
            *this, binned(inspection, over_thin_screen(inspection), thin_screen_of(inspection), bins), part);
    }

    // Each clue is drawn on what those before it leave.
    faraday::ChannelCurve points = accounts.relative, shape = accounts.orders[0];
    if (clue == beating || clue == bending) {
        std::ranges::transform(points, shape, points.begin(), std::minus());
        std::ranges::transform(accounts.orders[1], accounts.orders[2], shape.begin(), std::plus());
    }
    const auto level = [&](float value) { return faraday::ChannelCurve(shape.size(), value); };
    add_curve_of(tr("Thin screen"), level(0), {.ink = Ink::simple, .dash = Qt::DotLine});
    if (clue == hidden) {
        add_curve_of({}, level(-clues.hidden), {.ink = Ink::uncertain, .width = 1});
        QCPGraph* lower = graph();
        add_curve_of(tr("Room to hide"), level(clues.hidden), {.ink = Ink::uncertain, .width = 1, .fill = 0.15});
        graph()->setChannelFillGraph(lower);
    } else if (clue == beating || clue == bending || (clue == fading) == (clues.slope < 0)) {
        add_curve_of(tr("This clue"), shape, {.ink = Ink::complex, .width = 2});
    }
    add_residual_points(*this, binned(inspection, points, accounts.screen, bins), part);
}

void FeaturePicture::add_evidence_feature(const faraday::Inspection& inspection, EvidenceFeature feature) {
    if (feature == EvidenceFeature::fading) {
        const faraday::ChannelCurve screen = thin_screen_of(inspection);
        add_residual_line(*this, tr("Thin screen"), binned(inspection, faraday::ChannelCurve(screen.size()), screen, 0),
                          ResidualPart::amplitude, {.ink = Ink::simple, .dash = Qt::DotLine});
        return add_residual_points(*this, binned(inspection, over_thin_screen(inspection), screen, 16),
                                   ResidualPart::amplitude);
    }
    const faraday::Measurement& measured = inspection.measurement;
    const double first = measured.peak.depth_rad_m2, second = measured.evidence.second_depth_rad_m2;
    const double height = measured.peak.amplitude;
    set_home_x(around_screens(measured));
    add_marker(tr("1st screen"), first, {.ink = Ink::phi_a, .width = 1.2});
    if (feature != EvidenceFeature::snr) add_marker(tr("2nd screen"), second, second_screen_style);
    if (feature == EvidenceFeature::evidence || feature == EvidenceFeature::second_gain) {
        return add_gain_curve(inspection, feature == EvidenceFeature::evidence);
    }

    add_fdf_and_residual(inspection, around_screens(measured));
    if (feature == EvidenceFeature::separation) {
        const double half_width = measured.rmsf_fwhm_rad_m2 / 2;
        add_line(tr("RMSF width"), std::array{first - half_width, first + half_width},
                 std::array{height / 2, height / 2}, {.ink = Ink::model, .width = 3});
        add_arrow({first, 1.1 * height}, {second, 1.1 * height}, Ink::text, true);
        add_text(tr("%1 rad m⁻²").arg(figure_text(std::abs(second - first))), {std::max(first, second), 1.1 * height},
                 Ink::text, Qt::AlignRight | Qt::AlignVCenter);
    } else if (feature == EvidenceFeature::strength) {
        const double strength = measured.evidence.second_strength;
        add_stems({}, std::array{first}, std::array{height}, {.ink = Ink::phi_a, .width = 3, .size = 8});
        add_stems({}, std::array{second}, std::array{strength * height}, {.ink = Ink::complex, .width = 3, .size = 8});
        add_level(tr("%1 of the first").arg(percent_text(strength)), strength * height);
        set_home_y({0, 1.2 * height * std::max(1.0, strength)});
    } else {
        const QCPRange view = around_screens(measured);
        const double noise = measured.peak.noise;
        add_line(tr("Noise σ"), std::array{view.lower, view.upper}, std::array{noise, noise},
                 {.ink = Ink::model, .width = 2});
        add_level(tr("%1 σ").arg(figure_text(measured.peak.snr)), height);
    }
}

void FeaturePicture::add_fdf_and_residual(const faraday::Inspection& inspection, QCPRange view) {
    set_labels(tr("φ (rad m⁻²)"), tr("|F| (Jy RMSF⁻¹)"));
    const QCPRange wide(view.lower - 2 * view.size(), view.upper + 2 * view.size());
    add_magnitude(*this, tr("FDF"), inspection.dirty, wide, picture_fdf_style);
    add_magnitude(*this, tr("Residual"), inspection.residual, wide, {.ink = Ink::complex, .fill = 0.2});
    set_home_y({0, 1.22 * inspection.measurement.peak.amplitude});
}

void FeaturePicture::add_gain_curve(const faraday::Inspection& inspection, bool whole_area) {
    set_labels(tr("φ of a second screen (rad m⁻²)"), tr("Fall in χ²"));
    const faraday::Measurement& measured = inspection.measurement;
    const double best = measured.evidence.second_gain_chi2;
    double top = std::max(best, 1.3 * hint_chi2);
    for (const float gain : inspection.gain_chi2) top = std::max<double>(top, gain);
    add_magnitude(*this, tr("FDF, scaled"), inspection.dirty, around_screens(measured),
                  {.ink = Ink::masked, .width = 1, .fill = 0.1}, top / measured.peak.amplitude);
    add_samples(*this, tr("Fall in χ²"), inspection.gain_grid, inspection.gain_chi2,
                {.ink = Ink::complex, .width = 2, .fill = whole_area ? 0.25 : 0});
    add_stems({}, std::array{double{measured.evidence.second_depth_rad_m2}}, std::array{best},
              {.ink = Ink::complex, .size = 8});
    if (hint_chi2 > 0.05 * top) {
        const QCPRange view = around_screens(measured);
        add_line(tr("Noise seldom exceeds this"), std::array{view.lower, view.upper},
                 std::array<double, 2>{hint_chi2, hint_chi2}, {.ink = Ink::muted, .width = 1, .dash = Qt::DashLine});
    }
    set_home_y({0, 1.12 * top});
}

void FeaturePicture::add_paper_feature(const faraday::Inspection& inspection, PaperFeature feature) {
    set_labels(tr("φ (rad m⁻²)"), tr("Share of |F|"));
    const faraday::Measurement& measured = inspection.measurement;
    const faraday::SimpleFit& fit = inspection.simple_fit;
    const bool euclidean = feature == PaperFeature::euclidean_distance;
    const auto& simple = euclidean ? fit.euclidean : fit.transport;
    if (fit.observed.empty() || simple.empty()) return;
    const double top = std::max(std::ranges::max(fit.observed), std::ranges::max(simple));
    set_home_y({0, 1.1 * top});
    QCPGraph* nearest =
        add_samples(*this, tr("Nearest simple"), fit.window, simple, {.ink = Ink::model, .dash = Qt::DashLine});
    QCPGraph* observed =
        add_samples(*this, tr("FDF"), fit.window, fit.observed, euclidean ? Style{.fill = 0.25} : picture_fdf_style);
    if (euclidean) {
        observed->setChannelFillGraph(nearest);
        return add_marker("φ_e", measured.phi_e_rad_m2, {.ink = Ink::model, .width = 1.2});
    }

    const double phi_w = measured.phi_w_rad_m2, phi_a = measured.phi_a_rad_m2;
    add_marker("φ_w", phi_w, {.ink = Ink::phi_w, .width = 1.2, .dash = Qt::DashLine});
    add_marker("φ_a", phi_a, {.ink = Ink::phi_a, .width = 1.2});
    if (feature == PaperFeature::marker_gap) {
        add_band({phi_w, phi_a}, Ink::phi_w, 0.25);
    } else if (feature == PaperFeature::transport_distance) {
        // The arrows climb from left to right, so that none hides another.
        const auto plan = transport_plan(fit, 12);
        for (std::size_t k = 0; k < plan.size(); ++k) {
            const double y = top * (static_cast<double>(k) + 0.5) / static_cast<double>(plan.size());
            add_points({}, std::array{plan[k].from_rad_m2}, std::array{y}, {.ink = Ink::phi_w, .size = 4});
            if (std::abs(plan[k].to_rad_m2 - plan[k].from_rad_m2) < measured.rmsf_fwhm_rad_m2 / 6) continue;
            add_arrow({plan[k].from_rad_m2, y}, {plan[k].to_rad_m2, y}, Ink::phi_w);
        }
    } else {
        const bool at_w = feature == PaperFeature::height_w;
        const double height = std::exp(measured.paper_features[static_cast<std::size_t>(feature)]);
        add_stems({}, std::array{at_w ? phi_w : phi_a}, std::array{height},
                  {.ink = at_w ? Ink::phi_w : Ink::phi_a, .width = 3, .size = 8});
        add_level(format_number(height, 2), height);
    }
}

void FeaturePicture::add_arrow(QPointF from, QPointF to, Ink ink, bool both_ends) {
    auto* arrow = new QCPItemLine(this);
    arrow->start->setCoords(from);
    arrow->end->setCoords(to);
    const QCPLineEnding head(QCPLineEnding::esFlatArrow, 5, 6);
    arrow->setHead(head);
    if (both_ends) arrow->setTail(head);
    keep_styled([arrow, ink] { arrow->setPen(Style{.ink = ink}.pen()); });
}

}  // namespace verdet::widgets
