#include "core/spectra/spectrum.h"

#include <algorithm>

namespace verdet {
namespace {

template <class T>
void reorder(std::vector<T>& values, std::span<const std::uint32_t> order) {
    if (values.empty()) return;
    std::vector<T> sorted(order.size());
    std::ranges::transform(order, sorted.begin(), [&](std::uint32_t k) { return values[k]; });
    values = std::move(sorted);
}

}  // namespace

Spectrum make_spectrum(std::string name, SpectrumColumns columns, const BandPtr& known) {
    const auto owned = std::make_shared<SpectrumColumns>(std::move(columns));
    SpectrumColumns& c = *owned;
    const auto order = ascending_order(c.freq_hz);
    if (order.size() != c.freq_hz.size() || !std::ranges::is_sorted(order)) {
        for (auto* values : {&c.freq_hz, &c.width_hz}) reorder(*values, order);
        for (auto* values : {&c.i, &c.q, &c.u, &c.v, &c.di, &c.dq, &c.du, &c.dv}) reorder(*values, order);
    }
    Band band{std::move(c.freq_hz), std::move(c.width_hz)};
    return {.name = std::move(name),
            .band = known && *known == band ? known : std::make_shared<const Band>(std::move(band)),
            .i = c.i,
            .q = c.q,
            .u = c.u,
            .v = c.v,
            .di = c.di,
            .dq = c.dq,
            .du = c.du,
            .dv = c.dv,
            .storage = owned};
}

SpectrumColumns columns_of(const Spectrum& s) {
    const auto copy = [](std::span<const float> values) { return std::vector<float>(values.begin(), values.end()); };
    return {s.band->freq_hz, s.band->width_hz, copy(s.i),  copy(s.q),  copy(s.u),
            copy(s.v),       copy(s.di),       copy(s.dq), copy(s.du), copy(s.dv)};
}

}  // namespace verdet
