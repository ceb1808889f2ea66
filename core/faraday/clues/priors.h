#pragma once

#include <algorithm>
#include <array>
#include <cmath>

// What the clues assume of the sky and of telescopes. Stored models depend on every one of these.
namespace verdet::faraday {

/// ln(eᵃ + eᵇ).
inline double log_add(double a, double b) { return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b))); }

/// The rms, over the screen's amplitude, of each polynomial order of a complex source's amplitude and of twice its
/// angle. They are round figures for simulated pairs and turbulent screens.
inline constexpr std::array complex_amplitude_rms{0.0, 0.4, 0.16, 0.08};
inline constexpr std::array complex_angle_rms{0.0, 0.0, 0.1, 0.08};
inline constexpr double second_screen_rms = 0.2;

/// Closer to the screen than this, the polynomials take nearly all of a second one.
inline constexpr double resolved_fwhm = 0.8;
/// A peak beyond this has had many more chances to arise from noise: the handicap allows for e⁴, or 55, times more.
inline constexpr double near_reach_fwhm = 6;
inline constexpr double far_handicap_chi2 = 8;

/// No telescope's errors have quite the shapes that are allowed for. This much of each counts as noise in every term,
/// as shares of the polarised amplitude, of the leakage and of the ripple.
inline constexpr double unmodelled_gain = 0.002;
inline constexpr double unmodelled_leakage = 0.022;
inline constexpr double unmodelled_ripple = 0.035;
/// Most of what a ripple leaves, such as its harmonics, lies at its own depths, where it could pass for a second
/// screen.
inline constexpr double ripple_peak_share = 0.12;

/// Leakage grows toward the edge of a beam, so its size has Student's distribution, with these degrees of freedom.
/// Without Stokes I to scale it by, it has one.
inline constexpr double leakage_tail_degrees = 16;

/// How far the flux scale and the absolute angle of one receiver may be out.
inline constexpr double joined_gain = 0.05;
inline constexpr double joined_angle_deg = 2.5;

}  // namespace verdet::faraday
