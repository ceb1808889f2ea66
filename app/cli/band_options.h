#pragma once

#include "app/cli/inputs.h"
#include "core/faraday/presets.h"

namespace verdet::cli {

/// Which channels to simulate: --preset or --like.
struct BandOptions {
    std::optional<faraday::Preset> preset;
    bool is_extra = false;  ///< Whether the command's own preset was chosen.
    InputOptions like;

    /// `extra` is one more preset, which has no band: "any", or "field".
    void add_to(Command& command, const char* extra);

    struct Chosen {
        BandPtr band;            ///< Null for "any".
        formats::Survey origin;  ///< Protects the files that were read to find it.
    };
    /// With --like, the channels of the first source that has enough of them.
    Chosen choose() const;
    /// The same, from a survey that is open already. `path` names it in messages.
    static Chosen choose_from(const formats::Survey& survey, const std::filesystem::path& path);
};

}  // namespace verdet::cli
