#pragma once

#include "core/analysis/classify.h"
#include "core/formats/project/project_file.h"

namespace verdet {

/// Measurements kept in the user's cache folder, so that a survey is measured once. They are used only for the same
/// inputs, measuring code and Method::measuring_key(). Deleting them, or failing to write them, costs nothing but time.
class ResultCache {
public:
    /// Smaller surveys are measured about as fast as they would be looked up.
    static constexpr std::size_t min_sources = 1000;
    /// The least recently used go first.
    static constexpr qint64 max_bytes = 8'000'000'000;

    ResultCache(std::span<const formats::ProjectInput> inputs, const Method& method, std::size_t sources);

    /// Sets options.known to what is cached, for the sources without a mask. Returns whether there was anything.
    bool restore(ClassifyOptions& options) const;

    /// Keeps complete results, unless they are kept already or the inputs have changed since they were described.
    void store(const Results& results, const ChannelMasks& masks, const Control& control = {}) const;

private:
    std::vector<formats::ProjectInput> inputs_;
    std::size_t sources_;
    QString path_;  ///< Empty for a survey that is not cached.
};

}  // namespace verdet
