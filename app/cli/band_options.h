#pragma once

#include "app/cli/inputs.h"
#include "core/faraday/presets.h"

namespace verdet::cli {

/// Which channels to simulate: --preset or --like.
struct BandOptions {
    std::optional<faraday::Preset> preset;
    bool any_band = false;
    InputOptions like;

    /// `offer_any` adds the preset "any".
    void add_to(Command& command, bool offer_any);

    struct Chosen {
        BandPtr band;            ///< Null for "any".
        formats::Survey origin;  ///< Protects the files that were read to find it.
    };
    /// With --like, the channels of the first source that has enough of them.
    Chosen choose() const;
};

}  // namespace verdet::cli
