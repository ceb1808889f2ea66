#pragma once

#include <map>

#include "core/faraday/analysis.h"
#include "core/formats/survey.h"
#include "core/models/method.h"
#include "core/project/ledger.h"
#include "core/table/result.h"

namespace verdet {

struct ClassifyOptions {
    ChannelMasks masks;
    /// A measurement that was made before with the same settings and masks, or null. Such a source is not read.
    /// Called from several threads at once.
    std::function<const faraday::Measurement*(std::size_t source)> known;
    /// Gets each block as it is finished, from a worker thread, one call at a time and roughly in order.
    std::function<void(const ResultBlock&)> deliver;
};

/// Measures and scores every source. The results do not depend on the thread count. Throws only Cancelled.
Results classify(const formats::Survey& survey, const Method& method = {}, const ClassifyOptions& options = {},
                 const Control& control = {});

/// One source, through the same code.
Result classify(const Spectrum& spectrum, const Method& method = {}, std::span<const std::uint32_t> masked = {},
                const Control& control = {});

/// A result with the curves behind it and the model that scored it.
struct Examined {
    Result result;
    faraday::Inspection inspection;
    Model model;
    ml::Kind kind;
};

Examined examine(const Spectrum& spectrum, const Method& method = {}, std::span<const std::uint32_t> masked = {},
                 const Control& control = {});

}  // namespace verdet
