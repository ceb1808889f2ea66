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
};

/// Gets each block as it is finished, from a worker thread, one call at a time and roughly in order.
using ResultSink = std::function<void(const ResultBlock&)>;

/// Measures and scores the blocks that start at `firsts`, and keeps none. The results do not depend on the thread
/// count. Throws only Cancelled.
void classify_blocks(const formats::Survey& survey, const Method& method, const ClassifyOptions& options,
                     std::span<const std::size_t> firsts, const ResultSink& sink, const Control& control = {});

/// The same for every source, kept. Unless the method gives an instrument, a first pass learns it.
Results classify(const formats::Survey& survey, const Method& method = {}, const ClassifyOptions& options = {},
                 const Control& control = {});

/// A result with the curves behind it and the model that scored it.
struct Examination {
    Result result;
    faraday::Inspection inspection;
    Model model;
    ml::Kind kind;
    Spectrum spectrum;
    faraday::Settings settings;  ///< With the instrument.
    std::size_t source = 0;      ///< Its row, when it comes from an open survey.
    formats::FieldRows field;    ///< Its cubes, if any.

    /// The row of a pixel that the survey does not list.
    static constexpr std::size_t no_source = SIZE_MAX;
};

Examination examine(const Spectrum& spectrum, const Method& method = {}, std::span<const std::uint32_t> masked = {},
                    const Control& control = {});

}  // namespace verdet
