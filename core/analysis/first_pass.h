#pragma once

#include "core/faraday/instrument_learning.h"
#include "core/formats/survey.h"
#include "core/models/instrument_json.h"
#include "core/table/result.h"

namespace verdet {

/// What a fixed sample of a survey's sources says of its telescope.
struct FirstPass {
    InstrumentsPtr
        instruments;  ///< For each band, the best sampled first. Typical where there were too few detections.
    faraday::LearntInstrument evidence;  ///< For the first, if it was learnt.
};

/// The answer depends on the survey and the settings alone. Throws only Cancelled.
FirstPass make_first_pass(const formats::Survey& survey, const faraday::Settings& settings,
                          const Control& control = {});

/// The column that records each source's instrument. It is blank without one.
Column instrument_column(const Results& results, const InstrumentsPtr& instruments);

}  // namespace verdet
