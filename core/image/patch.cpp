#include "core/image/patch.h"

namespace verdet::image {
namespace {

/// A weighted straight line against ln ν.
struct SpectralLine {
    double weight = 0, x = 0, xx = 0, y = 0, xy = 0;

    void add(double log_freq, double value, double of_weight) {
        weight += of_weight;
        x += of_weight * log_freq;
        xx += of_weight * log_freq * log_freq;
        y += of_weight * value;
        xy += of_weight * log_freq * value;
    }
    double index() const { return (weight * xy - x * y) / (weight * xx - x * x) / (y / weight); }
};

}  // namespace

Patch::Patch(const Block& block, const Box& cell, const Box& region, const Beams& beams)
    : block_(block), cell_(cell), region_(region), beams_(beams), background_(block, region, beams.usual) {
    for (const double freq_hz : block.band()->freq_hz)
        log_freq_.push_back(std::log(freq_hz / block.band()->freq_hz.front()));
    if (!background_.brightness.empty())
        components_ = find_components(background_.brightness, background_.brightness_noise, beam(), reach());
    for (const Component& component : components_) {
        if (component.compact) sources_.push_back(component.at);
    }
    source_spectra_.resize(sources_.size());
}

void Patch::add_sources(std::span<const Point> positions) {
    for (const Point position : positions) {
        const auto is_same = [&](Point known) { return beam().widths(known, position) < same_source_widths; };
        if (reach().contains(Pixel::at(position)) && std::ranges::none_of(sources_, is_same))
            sources_.push_back(position);
    }
    source_spectra_.resize(sources_.size());
}

Spectrum Patch::spectrum(Pixel pixel) const {
    return {.band = block_.band(),
            .i = block_.at(stokes_i, pixel),
            .q = block_.at(stokes_q, pixel),
            .u = block_.at(stokes_u, pixel),
            .v = block_.at(stokes_v, pixel),
            .di = background_.noise[stokes_i],
            .dq = background_.noise[stokes_q],
            .du = background_.noise[stokes_u],
            .dv = background_.noise[stokes_v]};
}

const std::vector<std::complex<float>>& Patch::above_diffuse(std::size_t source) const {
    std::vector<std::complex<float>>& values = source_spectra_[source];
    if (!values.empty()) return values;
    const Spectrum seen = spectrum(Pixel::at(sources_[source]));
    values.resize(seen.size());
    for (std::size_t k = 0; k < values.size(); ++k) values[k] = {seen.q[k], seen.u[k]};
    for (const DiffuseMode& mode : background_.diffuse_at(sources_[source])) {
        for (std::size_t k = 0; k < values.size(); ++k) values[k] -= mode.mean * mode.shape[k];
    }
    return values;
}

/// The pixels of two point sources each hold some of both. Solving for the two leaves the other's own spectrum.
std::optional<Neighbour> Patch::spill_into(Pixel pixel, std::size_t own, std::size_t other) const {
    const Point own_at = sources_[own];
    const Point other_at = sources_[other];
    const Point own_pixel = Pixel::at(own_at).centre();
    const Point other_pixel = Pixel::at(other_at).centre();
    struct Shares {
        float of_own, of_other, noise;
        bool separable;
    };
    const auto shares_in = [&](const Beam& beam) {
        const double own_there = beam.response(other_pixel, own_at) / beam.response(own_pixel, own_at);
        const double left = beam.response(other_pixel, other_at) - own_there * beam.response(own_pixel, other_at);
        const double share = beam.response(pixel.centre(), other_at) / left;
        // The noise of the two pixels is correlated about as the beam is.
        const double alike = beam.response(own_pixel, other_pixel);
        const double noise = share * std::sqrt(1 + own_there * own_there - 2 * own_there * alike);
        return Shares{static_cast<float>(-share * own_there), static_cast<float>(share), static_cast<float>(noise),
                      left > 0.15};
    };
    const Shares usual = shares_in(beam());
    if (!usual.separable) return {};

    const auto& own_values = above_diffuse(own);
    const auto& other_values = above_diffuse(other);
    Neighbour neighbour{.x = static_cast<float>(other_at.x), .y = static_cast<float>(other_at.y), .noise = usual.noise};
    neighbour.spill.resize(own_values.size());
    const Spectrum here = spectrum(pixel);
    const auto own_i = block_.at(stokes_i, Pixel::at(own_at));
    const auto other_i = block_.at(stokes_i, Pixel::at(other_at));
    SpectralLine with;
    SpectralLine without;

    for (std::size_t k = 0; k < own_values.size(); ++k) {
        const Shares shares = beams_.by_channel.empty() ? usual : shares_in(beams_.by_channel[k]);
        const std::complex<float> spill = shares.of_own * own_values[k] + shares.of_other * other_values[k];
        if (!shares.separable || !is_measured(spill.real() + spill.imag())) continue;
        neighbour.spill[k] = spill;
        if (here.di.empty() || !is_measured(here.i[k] * own_i[k] * other_i[k] / here.di[k])) continue;
        const double weight = 1 / (double{here.di[k]} * here.di[k]);
        with.add(log_freq_[k], here.i[k], weight);
        without.add(log_freq_[k], here.i[k] - shares.of_own * own_i[k] - shares.of_other * other_i[k], weight);
    }
    // Two spectral indices can be compared only if both mean fluxes stand well above the noise.
    if (std::min(with.y, without.y) > 20 * std::sqrt(with.weight) && std::isfinite(without.index() - with.index()))
        neighbour.index_shift = static_cast<float>(std::clamp(without.index() - with.index(), -3.0, 3.0));
    return neighbour;
}

std::shared_ptr<Surroundings> Patch::surroundings(Pixel pixel) const {
    constexpr std::size_t most_neighbours = 3;
    Surroundings around{background_.diffuse_at(pixel.centre())};
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t k = 0; k < sources_.size(); ++k) {
        const double widths2 = beam().widths2(sources_[k], pixel.centre());
        if (widths2 < beam_reach_widths * beam_reach_widths) near.emplace_back(widths2, k);
    }
    // A pixel belongs to the nearest source.
    std::ranges::sort(near);
    for (std::size_t k = 1; k < near.size() && around.neighbours.size() < most_neighbours; ++k) {
        if (auto neighbour = spill_into(pixel, near.front().second, near[k].second))
            around.neighbours.push_back(std::move(*neighbour));
    }
    if (around.diffuse.empty() && around.neighbours.empty()) return nullptr;
    return std::make_shared<Surroundings>(std::move(around));
}

}  // namespace verdet::image
