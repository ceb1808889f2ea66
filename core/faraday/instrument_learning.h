#pragma once

#include <memory>
#include <span>

#include "core/common/control.h"
#include "core/faraday/settings.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

struct Whitened;
using InstrumentSample = std::shared_ptr<const Whitened>;

/// A spectrum made ready to learn from. Null unless it is a detection.
InstrumentSample sample_of(const Spectrum& spectrum, const Settings& settings);

/// Fewer detections than this leave a telescope's errors too uncertain to use.
inline constexpr std::size_t fewest_to_learn_from = 200;

struct LearntInstrument {
    Instrument levels, errors;

    // The evidence.
    std::vector<double> period_hz, ripple_power;  ///< The sources' residual power, each over its own mean.
    struct Source {
        float fraction;  ///< Polarised.
        float misfit;    ///< What one thin screen leaves, as a fraction of Stokes I. 0 if noise could hide it.
        float p_thin;
    };
    std::vector<Source> sources;
};

/// The levels under which the sample is likeliest, if each source is either thin or complex. The answer depends on the
/// sample and its order, and not on the number of threads.
LearntInstrument learn_instrument(std::span<const InstrumentSample> sample, const Control& control = {});

}  // namespace verdet::faraday
