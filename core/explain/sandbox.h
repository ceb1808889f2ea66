#pragma once

#include "core/explain/explanation.h"
#include "core/faraday/screen.h"

namespace verdet {

/// A made-up source of 1 Jy with a flat spectrum, and the telescope that observes it.
struct Sandbox {
    static constexpr std::size_t max_screens = 3;
    static constexpr double max_depth_rad_m2 = 300;
    static constexpr double max_amplitude = 0.3;
    static constexpr double lowest_mhz = 600, highest_mhz = 2000, least_span_mhz = 100;
    /// Long enough that the ripple's echoes fall among the depths on view.
    static constexpr double ripple_period_mhz = 90;

    /// Here the depth of a thick screen is that of its centre, where it is held.
    std::vector<faraday::Screen> screens{{.amplitude = 0.2}};
    double noise = 0.02;  ///< In Q and U, in each channel of 2 MHz, as a fraction of Stokes I.
    double low_mhz = 800, high_mhz = 1088;
    double leakage = 0, ripple = 0;  ///< Fractions of Stokes I, the ripple as an rms. The model is told both.
    std::uint64_t seed = 1;  ///< The same noise is drawn while a screen moves, so that only the screen's effect shows.

    BandPtr band() const;
    /// The screens as faraday::polarisation() takes them.
    std::vector<faraday::Screen> true_screens() const;
    /// Whether the source is really more than one thin screen.
    bool is_complex() const;
    /// A few words on what makes it so, or not.
    QString truth() const;
};

/// A sandbox, observed and judged.
struct SandboxView {
    Sandbox sandbox;
    Explained evidence;
    std::optional<Explained> paper;  ///< By the paper's logistic regression.

    const faraday::Measurement& measurement() const { return evidence.examined.result.measurement; }
    double paper_p_complex() const { return paper ? paper->explanation.p_complex : undefined; }
};

/// The paper's model for a sandbox's band, trained on a few thousand sources so that it is ready in a moment.
Model quick_paper_model(const BandPtr& band, const Control& control = {});

/// Quick enough for every frame of a drag. `band` is the sandbox's own, kept by the caller so that its transforms are
/// planned once. `classifier` is that of the evidence model.
SandboxView observe(const Sandbox& sandbox, const BandPtr& band, const std::optional<Model>& paper_model = {},
                    std::optional<ml::Kind> classifier = {});

}  // namespace verdet
