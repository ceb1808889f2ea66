#pragma once

#include <complex>
#include <span>
#include <string>
#include <vector>

namespace verdet {

/// One shape that the diffuse emission has in Q + iU. It is there times a factor that the ring around a pixel predicts.
struct DiffuseMode {
    std::span<const std::complex<float>> shape;  ///< For each channel, in the spectrum's unit.
    std::complex<float> mean;
    float variance = 0;  ///< Of the complex factor.
};

/// Another source that the beam carries into a pixel.
struct Neighbour {
    std::string name;
    float x = 0, y = 0;  ///< In the cube's pixels, counted from 0.
    float separation_arcsec = 0;
    float noise = 0;        ///< That of `spill`, over the pixel's.
    float index_shift = 0;  ///< By how much the spectral index of Stokes I in the pixel would rise without it.
    std::vector<std::complex<float>> spill;  ///< Its Q + iU in the pixel, and 0 where that is unknown.
};

/// What the image around a pixel says of the emission in it that is not the source's own.
struct Surroundings {
    std::vector<DiffuseMode> diffuse;
    std::vector<Neighbour> neighbours;
};

}  // namespace verdet
