#include "core/faraday/foreground.h"

#include <tuple>

namespace verdet::faraday {
namespace {

std::complex<float> undoing(double rm_rad_m2, double lambda2_m2) {
    return std::complex<float>(std::polar(1.0, -2 * rm_rad_m2 * lambda2_m2));
}

/// The errors of Q and U after a rotation. Unequal errors become correlated by it, which is ignored.
void turn_errors(std::complex<float> turn, float& dq, float& du) {
    if (std::isunordered(dq, du) || dq <= 0 || du <= 0) return;
    const float turned_dq = std::hypot(turn.real() * dq, turn.imag() * du);
    du = std::hypot(turn.imag() * dq, turn.real() * du);
    dq = turned_dq;
}

}  // namespace

void subtract_foreground(Measurement& measurement, double rm_rad_m2) {
    if (rm_rad_m2 == 0) return;
    Peak& peak = measurement.peak;
    for (float* depth : {&peak.depth_rad_m2, &measurement.phi_a_rad_m2, &measurement.phi_w_rad_m2,
                         &measurement.phi_e_rad_m2, &measurement.evidence.second_depth_rad_m2,
                         &measurement.clues.depth_rad_m2, &measurement.clues.second_depth_rad_m2}) {
        *depth -= rm_rad_m2;
    }
    const auto value = std::complex(peak.real, peak.imaginary) * undoing(rm_rad_m2, measurement.lambda0_sq_m2);
    peak.real = value.real();
    peak.imaginary = value.imag();
    const double angle_deg = peak.angle_deg - rm_rad_m2 * measurement.lambda0_sq_m2 / rad_per_deg;
    peak.angle_deg = angle_deg - 180 * std::floor(angle_deg / 180);
}

void subtract_foreground(Inspection& inspection, double rm_rad_m2) {
    if (rm_rad_m2 == 0) return;
    subtract_foreground(inspection.measurement, rm_rad_m2);
    inspection.foreground_rad_m2 += rm_rad_m2;
    for (DepthGrid* grid : {&inspection.simple_fit.window, &inspection.gain_grid}) grid->first_rad_m2 -= rm_rad_m2;
    const auto at_reference = undoing(rm_rad_m2, inspection.measurement.lambda0_sq_m2);
    for (DepthCurve* curve : {&inspection.dirty, &inspection.clean, &inspection.components, &inspection.residual}) {
        curve->grid.first_rad_m2 -= rm_rad_m2;
        for (auto& value : curve->values) value *= at_reference;
    }

    Accounts& accounts = inspection.accounts;
    std::vector<ChannelCurve*> curves{&accounts.thin, &accounts.screens, &accounts.thick, &accounts.screen};
    for (Nuisance& nuisance : inspection.nuisances) {
        if (!nuisance.multiplies) curves.push_back(&nuisance.shape);
    }
    std::erase_if(curves, [](const ChannelCurve* curve) { return curve->empty(); });
    for (std::size_t c = 0; c < inspection.channels.size(); ++c) {
        ChannelView& channel = inspection.channels[c];
        const auto turn = undoing(rm_rad_m2, channel.lambda2_m2);
        channel.polarisation *= turn;
        channel.thin_model *= turn;
        turn_errors(turn, channel.dq, channel.du);
        for (ChannelCurve* curve : curves) (*curve)[c] *= turn;
    }
}

Spectrum derotated(const Spectrum& spectrum, double rm_rad_m2) {
    if (rm_rad_m2 == 0 || spectrum.size() == 0) return spectrum;
    const auto turned = std::make_shared<std::pair<SpectrumColumns, std::shared_ptr<const void>>>(columns_of(spectrum),
                                                                                                  spectrum.storage);
    SpectrumColumns& columns = turned->first;
    for (std::size_t c = 0; c < spectrum.size(); ++c) {
        const auto turn = undoing(rm_rad_m2, spectrum.band->lambda2_m2(c));
        const auto value = std::complex(columns.q[c], columns.u[c]) * turn;
        columns.q[c] = value.real();
        columns.u[c] = value.imag();
        if (!columns.dq.empty() && !columns.du.empty()) turn_errors(turn, columns.dq[c], columns.du[c]);
    }
    Spectrum result = spectrum;
    std::tie(result.q, result.u, result.dq, result.du) = std::tie(columns.q, columns.u, columns.dq, columns.du);
    result.foreground_rad_m2 -= rm_rad_m2;
    result.storage = turned;
    return result;
}

}  // namespace verdet::faraday
