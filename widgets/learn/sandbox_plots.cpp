#include "widgets/learn/sandbox_plots.h"

#include "core/explain/numbers.h"
#include "widgets/learn/needles.h"
#include "widgets/learn/screen_editor.h"

namespace verdet::widgets {
namespace {

double lambda2_at_mhz(double mhz) { return std::pow(speed_of_light_m_s / (1e6 * mhz), 2); }

/// The most that q and u can reach, in coarse steps so that the axis seldom changes.
double spectrum_reach(const Sandbox& sandbox, double noise) {
    double reach = 2 * noise;
    for (const faraday::Screen& screen : sandbox.screens) reach += screen.amplitude;
    return 0.2 * std::max(2.0, std::ceil(reach / 0.19));
}

std::shared_ptr<const faraday::Inspection> inspection_in(const std::shared_ptr<const SandboxView>& view) {
    return {view, &view->evidence.examined.inspection};
}

}  // namespace

TrueSpectrumPlot::TrueSpectrumPlot(QWidget* parent) : Plot(tr("True spectrum"), parent) {
    set_labels(tr("λ² (m²)"), tr("Fraction of I"));
}

void TrueSpectrumPlot::show_sandbox(const Sandbox& sandbox) {
    constexpr int samples = 360;
    const double longest_m2 = lambda2_at_mhz(Sandbox::lowest_mhz);
    const auto screens = sandbox.true_screens();
    std::vector<double> lambda2, q, u, p;
    for (int k = 0; k <= samples; ++k) {
        lambda2.push_back(longest_m2 * k / samples);
        const auto value = faraday::polarisation(screens, lambda2.back());
        q.push_back(value.real());
        u.push_back(value.imag());
        p.push_back(std::abs(value));
    }
    const double reach = spectrum_reach(sandbox, 0);
    const QCPRange band(lambda2_at_mhz(sandbox.high_mhz), lambda2_at_mhz(sandbox.low_mhz));
    clear();
    add_band(band, Ink::accent, 0.1);
    add_line("q", lambda2, q, {.ink = Ink::q, .width = 1.2});
    add_line("u", lambda2, u, {.ink = Ink::u, .width = 1.2});
    add_line("p", lambda2, p, {.ink = Ink::data});
    add_text(tr("observed"), {band.center(), -reach}, Ink::accent, Qt::AlignTop | Qt::AlignHCenter);
    // Above the curves, the polarisation itself: turning with wavelength, and as long as it is strong.
    constexpr int needle_count = 24;
    std::vector<Needle> needles;
    const double pixels = 1.45 * xAxis->tickLabelFont().pixelSize() / std::max(std::ranges::max(p), 0.1);
    for (int k = 0; k < needle_count; ++k) {
        const double at_m2 = longest_m2 * (k + 0.5) / needle_count;
        const auto value = faraday::polarisation(screens, at_m2);
        needles.push_back({{at_m2, 1.15 * reach}, std::arg(value) / 2, std::abs(value) * pixels});
    }
    add_needles(*this, std::move(needles), {.ink = Ink::accent, .width = 1.8});
    set_home_x({0, longest_m2});
    set_home_y({-reach, 1.38 * reach});
    draw();
}

ObservedSpectrumPlot::ObservedSpectrumPlot(QWidget* parent) : SpectrumPlot(Quantity::polarisation, parent) {
    for (const QString& layer : {QString("p"), SpectrumPlot::tr("Thin model")}) set_series_visible(layer, false);
}

void ObservedSpectrumPlot::show_view(const std::shared_ptr<const SandboxView>& view) {
    reach_ = spectrum_reach(view->sandbox, view->sandbox.noise);
    set_inspection(inspection_in(view));
}

void ObservedSpectrumPlot::add_source(const faraday::Inspection& inspection) {
    SpectrumPlot::add_source(inspection);
    set_title(tr("Observed spectrum"));
    set_labels(tr("λ² (m²)"), tr("Fraction of I"));
    set_home_y({-reach_, reach_});
}

TurnsPlot::TurnsPlot(QWidget* parent) : Plot(tr("Turning"), parent) { set_labels(tr("λ² (m²)"), tr("Half turns")); }

void TurnsPlot::show_view(const SandboxView& view) {
    const Spectrum& spectrum = view.evidence.examined.spectrum;
    std::vector<double> lambda2_m2, half_turns;
    std::complex<double> last(spectrum.q.back(), spectrum.u.back());
    double turned = 0;
    for (std::size_t k = spectrum.size(); k-- > 0;) {
        const std::complex<double> value(spectrum.q[k], spectrum.u[k]);
        turned += std::arg(value * std::conj(std::exchange(last, value))) / (2 * pi);
        lambda2_m2.push_back(spectrum.band->lambda2_m2(k));
        half_turns.push_back(turned);
    }
    const std::array ends_m2{lambda2_m2.front(), lambda2_m2.back()};
    const double span_m2 = ends_m2[1] - ends_m2[0];
    const double reach = std::max(3.5, std::ceil(std::abs(turned)) + 0.5);
    // A band that is wide in λ² allows more depths than could be told apart on the plot.
    const int rivals = reach < 6 ? 12 : 2;

    clear();
    add_points(tr("All channels"), lambda2_m2, half_turns, {.ink = Ink::accent, .size = 3});
    std::vector<double> ladder{0}, ladder_m2{ends_m2[0]};
    for (int n = -rivals; n <= rivals; ++n) {
        const double end = turned + n;
        if (std::abs(end) > reach - 0.3) continue;
        add_line({}, ends_m2, std::array{0.0, end}, {.ink = Ink::masked, .width = 1});
        add_text(QString("  φ = ") + signed_text(pi * end / span_m2, 5), {ends_m2[1], end},
                 n == 0 ? Ink::accent : Ink::muted, Qt::AlignRight);
        ladder.push_back(end);
        ladder_m2.push_back(ends_m2[1]);
    }
    add_points(tr("The two ends"), ladder_m2, ladder, {.ink = Ink::data, .size = 7});
    set_home_x({ends_m2[0] - 0.04 * span_m2, ends_m2[1] + 0.28 * span_m2});
    set_home_y({-reach, reach});
    draw();
}

ObservedFdfPlot::ObservedFdfPlot(Stage stage, QWidget* parent) : FdfPlot(parent), stage_(stage) {
    set_title(stage == Stage::dirty ? tr("Observed FDF") : tr("After RM-CLEAN"));
    set_series_visible(FdfPlot::tr("Clean"), true);
    set_series_visible(FdfPlot::tr("Dirty"), stage == Stage::dirty);
    set_labels(tr("φ (rad m⁻²)"), tr("Amplitude"));
    // A click in the legend may have brought in the real or the imaginary part.
    connect(
        this, &QCustomPlot::afterReplot, this,
        [this] {
            if (signed_ != shows_signed_curve()) refresh();
        },
        Qt::QueuedConnection);
}

bool ObservedFdfPlot::shows_signed_curve() const {
    return std::ranges::any_of(mGraphs, [](const QCPGraph* graph) {
        bool found = false;
        return graph->visible() && graph->getValueRange(found).lower < -1e-6;
    });
}

void ObservedFdfPlot::show_view(const std::shared_ptr<const SandboxView>& view) { set_inspection(inspection_in(view)); }

void ObservedFdfPlot::add_source(const faraday::Inspection& inspection) {
    faraday::Inspection plain{.measurement = inspection.measurement, .dirty = inspection.dirty};
    if (stage_ == Stage::dirty) {
        plain.simple_fit = inspection.simple_fit;
        plain.measurement.clean_cutoff = undefined;
    } else {
        plain.clean = inspection.clean;
        plain.components = inspection.components;
        plain.measurement.phi_w_rad_m2 = plain.measurement.phi_a_rad_m2 = undefined;
    }
    FdfPlot::add_source(plain);
    const double top = 1.15 * std::max<double>(Sandbox::max_amplitude, inspection.measurement.peak.amplitude);
    signed_ = shows_signed_curve();
    set_home_x(ScreenEditor::depth_range());
    set_home_y({signed_ ? -top : 0, top});
}

SandboxRmsfPlot::SandboxRmsfPlot(QWidget* parent) : RmsfPlot(parent) { set_title(tr("RMSF")); }

void SandboxRmsfPlot::show_view(const std::shared_ptr<const SandboxView>& view) { set_inspection(inspection_in(view)); }

void SandboxRmsfPlot::add_source(const faraday::Inspection& inspection) {
    RmsfPlot::add_source(inspection);
    set_home_x(ScreenEditor::depth_range());
}

}  // namespace verdet::widgets
