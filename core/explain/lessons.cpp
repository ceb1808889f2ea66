#include "core/explain/lessons.h"

#include <QCoreApplication>

#include <cmath>

namespace verdet {
namespace {

bool called(const SandboxView& view, Verdict verdict) { return view.evidence.explanation.verdict == verdict; }

/// The distance between two screens that are both easy to see; NaN for any other scene.
double gap_rad_m2(const SandboxView& view) {
    const auto& screens = view.sandbox.screens;
    if (screens.size() != 2 || std::min(screens[0].amplitude, screens[1].amplitude) < 0.03) return undefined;
    return std::abs(screens[0].depth_rad_m2 - screens[1].depth_rad_m2);
}

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static Lesson one_screen() {
        return {
            tr("One screen"),
            tr("Magnetised gas turns the plane of polarisation by φ λ²: the longer the wave, the further. The "
               "number φ is the gas's Faraday depth. The blue needles show the turning.\n"
               "The Stokes parameters q and u therefore swing like a cosine and a sine. A Fourier transform finds how "
               "fast, and shows it "
               "as one peak in the Faraday dispersion function, the FDF."),
            tr("Drag the screen to the other side of zero, past −150. Watch q and u as you go."),
            tr("At zero the swinging stopped, and beyond it q and u changed places in the lead: the angle now turns "
               "the other way."),
            {.screens = {{0.2, 80, 0.5}}},
            [](const SandboxView& view) { return view.measurement().peak.depth_rad_m2 < -150; }};
    }

    static Lesson origin() {
        return {tr("Where depth comes from"),
                tr("Free electrons and a magnetic field make the depth: φ = 0.81 ∫ nₑ B·dl, with the density nₑ in "
                   "cm⁻³, the field B in μG and the path in parsecs.\n"
                   "Only the field along the path counts. φ is positive where it points toward us, and negative "
                   "where it points away."),
                tr("A cloud 1,000 pc deep has 0.03 electrons cm⁻³, and a field of 5 μG that points away from us. Drag "
                   "the screen to its depth."),
                tr("0.81 × 0.03 × −5 × 1,000 is −122 rad m⁻². Fields that reverse along the path cancel, so a depth "
                   "is no distance: a far source can have none."),
                {.screens = {{0.2, 0, 0.5}}},
                [](const SandboxView& view) {
                    return std::abs(view.measurement().peak.depth_rad_m2 - 0.81 * 0.03 * -5 * 1000) < 5;
                }};
    }

    static Lesson ambiguity() {
        return {tr("The nπ ambiguity"),
                tr("An angle is known only to within half a turn. Measure it at just the two ends of the band, and it "
                   "may have turned by any multiple nπ more in between.\n"
                   "Each grey line is a depth that fits those two measurements equally well."),
                tr("Find a depth, well away from zero, at which one grey line is level: two frequencies would see no "
                   "rotation at all."),
                tr("The channels in between follow only the true line, and the FDF uses them all. The ambiguity "
                   "returns when the angle turns by half a turn from one channel to the next."),
                {.screens = {{0.2, 20, 0.5}}},
                [](const SandboxView& view) {
                    const Band& band = *view.evidence.examined.spectrum.band;
                    const double half_turns = view.measurement().peak.depth_rad_m2 *
                                              (band.lambda2_m2(0) - band.lambda2_m2(band.size() - 1)) / pi;
                    return std::round(half_turns) != 0 && std::abs(half_turns - std::round(half_turns)) < 0.05;
                },
                Lesson::Aside::turns};
    }

    static Lesson two_screens() {
        return {tr("Two screens"),
                tr("Two parts of a source can lie behind different gas. Their polarisations turn at different rates, "
                   "so they add at some wavelengths and cancel at others.\n"
                   "The amplitude p now beats, like two notes slightly out of tune. A source with more than one depth "
                   "is Faraday complex."),
                tr("Drag screen 2 onto screen 1, until the verdict is no longer complex."),
                tr("Two screens at one depth turn together, and add up to a single screen. “Simple” means that one "
                   "depth explains the data, not that there is only one thing out there."),
                {.screens = {{0.2, -80, 0.5}, {0.12, 110, 0.9}}, .noise = 0.04},
                [](const SandboxView& view) { return gap_rad_m2(view) < 30 && !called(view, Verdict::complex); }};
    }

    static Lesson resolution() {
        return {
            tr("The RMSF and resolution"),
            tr("A telescope sees only a stretch of λ², so each sharp screen is blurred into the same shape: the "
               "rotation measure spread function, or RMSF. Its side lobes are not screens.\n"
               "Its width is 3.8 divided by the span of λ². These two screens are closer than that, and merge."),
            tr("Leave the screens alone, and widen the band until the RMSF is under 25 rad m⁻² wide. Which end "
               "helps more?"),
            tr("The low end. λ² grows so quickly there that 200 MHz below this band is worth twice as much as 900 MHz "
               "above it."),
            {.screens = {{0.2, -20, 1.9}, {0.16, 20, 0.8}}},
            [](const SandboxView& view) { return view.measurement().rmsf_fwhm_rad_m2 < 25; },
            Lesson::Aside::rmsf};
    }

    static Lesson rm_clean() {
        return {
            tr("RM-CLEAN"),
            tr("Side lobes can hide a faint screen, or pass for one. RM-CLEAN notes a component at the highest "
               "peak, subtracts a little of the RMSF there, and repeats until it reaches the noise.\n"
               "The clean FDF is those components, smoothed, with no side lobes. Here it uncovers screen 2."),
            tr("Drag screen 2 to between 15 and 40 rad m⁻² from screen 1. Do the components still mark the screens?"),
            tr("Within the RMSF's width they stray, and depend on the screens' angles. RM-CLEAN removes side "
               "lobes but adds no resolution, so Verdet judges by q and u themselves."),
            {.screens = {{0.26, -60, 0.5}, {0.06, 90, 1.6}}, .noise = 0.01},
            [](const SandboxView& view) { return gap_rad_m2(view) >= 15 && gap_rad_m2(view) <= 40; },
            Lesson::Aside::clean};
    }

    static Lesson markers() {
        return {tr("Why φ_w and φ_a part"),
                tr("φ_a marks the highest point of the FDF. For φ_w, think of the FDF as a heap of sand, to be "
                   "shovelled into the shape of one RMSF. φ_w is where to build it with the least work.\n"
                   "The dashed curve is that RMSF, the “nearest simple FDF”. It is no fit: a second heap pulls it to "
                   "where nothing emits."),
                tr("Drag screen 2 upward until the markers are 40 rad m⁻² apart."),
                tr("φ_w is close to the mean of the depths, weighted by amplitude. Its gap from φ_a, and the work of "
                   "shovelling, are two of the five features of Alger et al. (2021)."),
                {.screens = {{0.24, -70, 0.5}, {0.04, 100, 1.3}}, .noise = 0.005},
                [](const SandboxView& view) {
                    return std::abs(view.measurement().phi_w_rad_m2 - view.measurement().phi_a_rad_m2) > 40;
                },
                Lesson::Aside::transport,
                faraday::FeatureSet::paper};
    }

    static Lesson noise() {
        return {tr("Noise that looks like complexity"),
                tr("This source is one thin screen. Noise adds bumps all along its FDF, and each looks like a faint "
                   "screen.\n"
                   "The paper's classifier asks how unlike the RMSF the FDF is. The evidence model asks whether the "
                   "difference is more than the noise would make."),
                tr("Raise the noise until the paper's classifier gives this simple source a probability of 0.95."),
                tr("The shape alone cannot tell noise from screens; the error bars can. Press New Noise a few times: "
                   "the false bumps move, and the true peak stays."),
                {.screens = {{0.2, 40, 0.5}}, .noise = 0.005},
                [](const SandboxView& view) { return !view.sandbox.is_complex() && view.paper_p_complex() > 0.95; },
                Lesson::Aside::spectra,
                faraday::FeatureSet::paper};
    }

    static Lesson faint_screens() {
        return {tr("Faint is not simple"),
                tr("This source really has two screens, but the second is lost in the noise. No method could be sure "
                   "of it from these data.\n"
                   "A probability is a statement about the observation as much as about the source."),
                tr("Observe for longer: lower the noise until the verdict is complex."),
                tr("The source never changed. This is why bright sources are more often found to be complex, and why "
                   "samples should be compared at equal signal to noise."),
                {.screens = {{0.2, -40, 0.5}, {0.025, 90, 2}}, .noise = 0.25},
                [](const SandboxView& view) { return view.sandbox.noise < 0.15 && called(view, Verdict::complex); }};
    }

    static Lesson thickness() {
        return {tr("Thick and turbulent screens"),
                tr("When the gas that turns the light also emits it, each layer has its own depth. When the gas is "
                   "turbulent, so has each patch of the beam.\n"
                   "Either way the angles fan out at long wavelengths and cancel, and the polarisation fades."),
                tr("Give the screen some thickness or turbulence, until the verdict is complex."),
                tr("The FDF still has one peak, hardly wider than before. The fading of p gave it away long before "
                   "the FDF could."),
                {.screens = {{0.25, 30, 0.5}}, .noise = 0.01},
                [](const SandboxView& view) {
                    return view.sandbox.screens.size() == 1 && view.sandbox.is_complex() &&
                           called(view, Verdict::complex);
                }};
    }

    static Lesson leakage() {
        return {tr("Leakage"),
                tr("No telescope keeps total intensity wholly out of q and u. What leaks in hardly changes with "
                   "wavelength, so it looks like a screen at a depth of zero.\n"
                   "The evidence model is told how much this telescope leaks, as it would learn from a survey. The "
                   "paper's classifier is not."),
                tr("Raise the leakage until the paper's classifier gives this thin screen a probability of 0.95."),
                tr("The evidence model puts the new peak down to the telescope. That has a price: a real screen as "
                   "faint, and as near to zero, would be excused too."),
                {.screens = {{0.12, 140, 0.5}}, .noise = 0.005},
                [](const SandboxView& view) { return view.sandbox.leakage > 0 && view.paper_p_complex() > 0.95; }};
    }

    static Lesson ripple() {
        return {tr("Ripple"),
                tr("Waves that bounce between the dish and its receiver make the leakage rise and fall with frequency, "
                   "here every %1 MHz.\n"
                   "The transform takes any wave in q and u for Faraday rotation. This one is even in frequency and "
                   "not in λ², so it smears into two humps.")
                    .arg(Sandbox::ripple_period_mhz),
                tr("Raise the ripple above 4%, then drag the screen past −250. What follows it?"),
                tr("The humps stay, one on each side of zero, and every source in the survey has them. That is how "
                   "Verdet learns a ripple's period and size, and tells it from the sky."),
                {.screens = {{0.12, 0, 0.5}}, .noise = 0.005},
                [](const SandboxView& view) {
                    return view.sandbox.ripple > 0.04 && view.sandbox.screens.front().depth_rad_m2 < -250;
                }};
    }

    static Lesson fuzzy_rules() {
        return {tr("How a fuzzy rule decides"),
                tr("A fuzzy rule does not ask whether a feature is high, but how well “high” describes it. The bell "
                   "curves give that degree, from 0 to 1.\n"
                   "A rule fires as strongly as all its conditions fit together. Each rule gives its own answer, and "
                   "the classifier averages them by their firing."),
                tr("Drag screen 2 slowly upward, and watch the rules hand over, until the verdict is complex."),
                tr("No switch was thrown: one rule faded as another took over. The probability moves smoothly, and "
                   "its reasons can be read at every step."),
                {.screens = {{0.2, -50, 0.5}, {0, 90, 2}}, .noise = 0.1},
                [](const SandboxView& view) { return view.sandbox.is_complex() && called(view, Verdict::complex); },
                Lesson::Aside::rules};
    }

    static Lesson free_play() {
        return {tr("Free play"),
                tr("Drag a screen sideways for its depth, and up or down for its amplitude. Double-click an empty spot "
                   "to add one.\n"
                   "With the keyboard: arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes."),
                tr("Fool the classifier: place two screens, each above 3% and at least 15 rad m⁻² apart, so that the "
                   "verdict is simple."),
                tr("Close screens hide best when their angles agree in the middle of the band. Every classifier has "
                   "such blind spots, and it pays to know where they are."),
                {.screens = {{0.22, -120, 0.3}, {0.1, 20, 1.4}, {0.14, 150, 2.4, 0, 15}}, .noise = 0.05},
                [](const SandboxView& view) { return gap_rad_m2(view) >= 15 && called(view, Verdict::simple); }};
    }
};

}  // namespace

std::vector<Lesson> lessons() {
    return {Lessons::one_screen(),    Lessons::origin(),    Lessons::ambiguity(), Lessons::two_screens(),
            Lessons::resolution(),    Lessons::rm_clean(),  Lessons::markers(),   Lessons::noise(),
            Lessons::faint_screens(), Lessons::thickness(), Lessons::leakage(),   Lessons::ripple(),
            Lessons::fuzzy_rules(),   Lessons::free_play()};
}

}  // namespace verdet
