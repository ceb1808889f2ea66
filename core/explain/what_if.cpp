#include "core/explain/what_if.h"

#include <algorithm>
#include <cmath>

#include "core/common/random.h"

namespace verdet {
namespace {

std::vector<std::size_t> channels_to_blank(const faraday::Inspection& real, const WhatIf& what_if) {
    std::vector<std::size_t> usable, blanked;
    for (std::size_t c = 0; c < real.channels.size(); ++c) {
        (real.channels[c].state == faraday::ChannelState::used ? usable : blanked).push_back(c);
    }
    const auto count = std::lround(std::clamp(what_if.masked_share, 0.0, 1.0) * static_cast<double>(usable.size()));
    const auto spare = std::ssize(usable) - count;
    auto first = usable.begin();
    switch (what_if.masked_part) {
    case WhatIf::Part::low_end: break;
    case WhatIf::Part::high_end: first += spare; break;
    case WhatIf::Part::middle: first += spare / 2; break;
    case WhatIf::Part::scattered: Random(what_if.seed, 1).shuffle(usable); break;
    }
    blanked.insert(blanked.end(), first, first + count);
    return blanked;
}

}  // namespace

Spectrum degraded(const Spectrum& spectrum, const faraday::Inspection& real, const WhatIf& what_if) {
    SpectrumColumns columns = columns_of(spectrum);
    const double growth = 1 / std::clamp(what_if.snr_share, 1e-9, 1.0);
    const double added = std::sqrt(growth * growth - 1);
    Random random(what_if.seed);
    for (std::size_t c = 0; c < real.channels.size(); ++c) {
        const faraday::ChannelView& channel = real.channels[c];
        columns.q[c] += static_cast<float>(random.normal(0, added * channel.dq * channel.divisor));
        columns.u[c] += static_cast<float>(random.normal(0, added * channel.du * channel.divisor));
    }
    for (auto* errors : {&columns.dq, &columns.du}) {
        for (float& error : *errors) error *= static_cast<float>(growth);
    }
    for (const std::size_t c : channels_to_blank(real, what_if)) columns.q[c] = columns.u[c] = undefined;

    Spectrum poorer = make_spectrum(spectrum.name, std::move(columns), spectrum.band);
    // The surroundings point into the original spectrum's arrays, so they must keep it alive.
    poorer.surroundings = {std::make_shared<const Spectrum>(spectrum), spectrum.surroundings.get()};
    poorer.leakage = spectrum.leakage;
    poorer.instrument = spectrum.instrument;
    return poorer;
}

}  // namespace verdet
