#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/common/constants.h"

namespace verdet::formats {

/// The QU fit of one source, as a project keeps it.
struct KeptFit {
    struct Component {
        std::string kind;
        double depth_rad_m2 = undefined, depth_error_rad_m2 = undefined;
        double width_rad_m2 = undefined, width_error_rad_m2 = undefined;
        double amplitude = undefined, amplitude_error = undefined;
        double angle_deg = undefined, angle_error_deg = undefined;
    };

    std::string request;     ///< What was asked for, as JSON. With it the fit can be made again.
    std::string conditions;  ///< Stands for the settings and the mask. With others the fit no longer holds.
    std::string model;
    bool fractional = true;  ///< Otherwise the amplitudes are fluxes.
    double reduced_chi2 = undefined, log_evidence = undefined, probability = undefined;
    std::string warnings;
    std::vector<Component> components;
};

std::string to_text(const KeptFit& fit);
/// Null unless the text is sound.
std::shared_ptr<const KeptFit> kept_fit_from(const std::string& text);

}  // namespace verdet::formats
