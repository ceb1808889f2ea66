#pragma once

#include "core/faraday/simulator.h"

namespace verdet::faraday {

/// A simulated spectrum in the making: first the sky, then what the telescope adds.
class Observation {
public:
    /// The sky alone. The scene's noise is not used.
    Observation(const Scene& scene, BandPtr band, double curvature = 0);
    /// A sky that is given as q + iu in each channel, with a Stokes I of 1.
    Observation(std::span<const std::complex<double>> fractions, BandPtr band);

    /// Sets every channel's noise to one level.
    void set_even_noise(double noise_jy);
    /// Noise that falls with frequency and varies from channel to channel. Its level awaits set_snr.
    void set_survey_noise(Random& random);
    /// Flags 5% of the channels at random, and one block of up to a sixth of the band.
    void flag_as_in_survey(Random& random);
    /// Scales the noise to give this total polarised signal to noise over the unflagged channels.
    void set_snr(double snr);
    double snr() const;

    /// Multiplies the polarisation by a standing wave in gain and phase, of this rms.
    void add_ripple(double rms, Random& random);
    /// Draws this source's share of a telescope's errors, and returns the one that is plainest at the present noise, or
    /// `thin` if none would be seen.
    Kind pass_through(const Instrument& instrument, Random& random);
    /// Draws the noise. Stokes I is left exact when it only stands for a flat spectrum.
    void add_noise(Random& random, bool to_stokes_i = true);
    /// Throws channels off by between 8 and 60 times their noise.
    void add_spikes(int count, Random& random);
    void scale_error_bars(double factor);
    void drop_stokes_i();

    Spectrum finish(std::string name) &&;

private:
    BandPtr band_;
    SpectrumColumns columns_;
};

}  // namespace verdet::faraday
