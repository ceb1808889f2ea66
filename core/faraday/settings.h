#pragma once

#include <cstddef>
#include <optional>

#include <memory>
#include "core/common/constants.h"
#include "core/faraday/instrument.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// The most samples that an FDF may have.
inline constexpr std::size_t max_depth_samples = 8'000'001;

enum class Weighting { variance, uniform };

struct DepthRange {
    double low_rad_m2 = 0;
    double high_rad_m2 = 0;
    bool operator==(const DepthRange&) const = default;
};

/// The stretch of the FDF that the paper's features describe. It is part of a model.
struct PaperWindow {
    /// A fixed window is centred on zero, unless the peak lies outside. With 0 here the window is centred on the peak
    /// and spans a fixed number of RMSF widths.
    double half_width_rad_m2 = 0;
    int samples = 121;
    bool operator==(const PaperWindow&) const = default;
};

/// How much is measured. Each level includes those before it.
enum class Extent {
    features,    ///< What a classifier needs.
    catalogue,   ///< Adds RM-CLEAN, σ_add of Q and U together, and φ_w.
    everything,  ///< Adds the rest of what RM-Tools reports.
};

struct Settings {
    bool as_given = false;  ///< No outlier masks, no noise rescaling and a plain Stokes I fit, as in RM-Tools.
    Weighting weighting = Weighting::variance;
    double phi_max_rad_m2 = 0;   ///< 0: the band's whole range.
    double phi_step_rad_m2 = 0;  ///< 0: a tenth of the RMSF's width.
    double clean_sigma = 8;
    std::optional<DepthRange> excluded;              ///< Left out of the peak search.
    float leakage = undefined;                       ///< Fraction of Stokes I, for spectra that give none.
    std::shared_ptr<const Instruments> instruments;  ///< Null: learnt from the survey, or typical for a lone spectrum.
    std::optional<PaperWindow> paper_window;  ///< When set, the paper's features are measured, and give φ_a and φ_w.
    bool flat_without_stokes_i = false;       ///< Otherwise a spectral index is fitted.
    Extent extent = Extent::catalogue;

    BandInstrument instrument_for(const Spectrum& spectrum) const {
        if (spectrum.instrument) return {.levels = *spectrum.instrument};
        return instruments ? (*instruments)[instrument_in(*instruments, *spectrum.band)] : BandInstrument();
    }
    void assume(const Instrument& levels) {
        instruments = std::make_shared<Instruments>(1, BandInstrument{.levels = levels});
    }
};

}  // namespace verdet::faraday
