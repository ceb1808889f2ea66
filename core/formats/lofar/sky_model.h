#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/error.h"

namespace verdet::formats {

struct SkySource {
    double ra_deg = 0;
    double dec_deg = 0;
    double flux_jy = 1;
    double reference_hz = 0;  ///< Of the flux; 0 where none is given.
    double major_fwhm_arcsec = 0;
};

/// Something that can be read here, but at which DP3 would stop.
struct Dp3Fault {
    QString cause;
    std::size_t line = 0;
};

struct SkyPatch {
    std::string name;
    std::optional<SkySource> own_line;  ///< If that gives a position. DP3 takes the mean of the sources' instead.
    std::vector<SkySource> sources;     ///< Those that have a position.
    std::optional<Dp3Fault> fault;      ///< It matters only if the patch is used.
};

struct SkyModel {
    std::vector<SkyPatch> patches;  ///< In the order of the file. A source in no patch is a patch of its own name.
    std::optional<Dp3Fault> fault;  ///< The first.
};

/// A text sky model in the format of makesourcedb and DP3. Throws FormatError.
SkyModel read_sky_model(const std::filesystem::path& path);

}  // namespace verdet::formats
