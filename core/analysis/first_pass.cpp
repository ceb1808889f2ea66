#include "core/analysis/first_pass.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/common/parallel.h"

namespace verdet {
namespace {

/// Neighbours are read together, in runs from all over the survey.
constexpr std::size_t run_length = 16, runs_a_round = 16;
constexpr std::size_t wanted_detections = 1024;
/// Once this many sources are read, the search stops at the fewest detections that levels can be learnt from.
constexpr std::size_t patience = 8192;
/// Bounds the memory that a band's sample takes, at 16 bytes a channel.
constexpr std::size_t most_sample_channels = 8'000'000;
constexpr std::size_t most_sampled_bands = 64;

struct SampledBand {
    faraday::BandInstrument instrument;
    std::size_t wanted = 0;
    std::vector<faraday::InstrumentSample> sample;
};

class SurveySampler {
public:
    SurveySampler(const formats::Survey& survey, const faraday::Settings& settings)
        : survey_(survey), settings_(settings), runs_((survey.size() + run_length - 1) / run_length) {
        // Steps of the golden ratio spread any number of runs evenly, and visit each once.
        stride_ = static_cast<std::size_t>(static_cast<double>(runs_) / std::numbers::phi);
        while (std::gcd(stride_, runs_) > 1) ++stride_;
    }

    std::vector<SampledBand> run(const Control& control) && {
        for (std::size_t done = 0; done < runs_ && !has_enough(done); done += runs_a_round) {
            std::vector<std::vector<Detection>> found(std::min(runs_a_round, runs_ - done));
            parallel_blocks(found.size(), 1, [&](std::size_t k, std::size_t) {
                const std::size_t first = (done + k) * stride_ % runs_ * run_length;
                for (const Spectrum& spectrum :
                     survey_.read(first, std::min(run_length, survey_.size() - first), control)) {
                    control.check();
                    if (auto sample = faraday::sample_of(spectrum, settings_))
                        found[k].emplace_back(spectrum.band, std::move(sample));
                }
            });
            for (const auto& run : found) {
                for (const Detection& detection : run) add(detection);
            }
        }
        return std::move(bands_);
    }

private:
    using Detection = std::pair<BandPtr, faraday::InstrumentSample>;

    void add(const Detection& detection) {
        const auto& [band, sample] = detection;
        const double low_hz = band->freq_hz.front(), high_hz = band->freq_hz.back();
        auto found = std::ranges::find_if(
            bands_, [&](const SampledBand& each) { return each.instrument.covers(low_hz, high_hz); });
        if (found == bands_.end()) {
            if (bands_.size() == most_sampled_bands) return;
            found = bands_.insert(found, {{low_hz, high_hz},
                                          std::clamp(most_sample_channels / band->size(), faraday::fewest_to_learn_from,
                                                     wanted_detections)});
        }
        if (found->sample.size() < found->wanted) found->sample.push_back(sample);
    }

    bool has_enough(std::size_t runs_done) const {
        const bool patient = runs_done * run_length < patience;
        const auto is_settled = [&](const SampledBand& band) {
            const std::size_t found = band.sample.size();
            // Even at twice its rate so far, it would not have enough by the survey's end.
            const bool hopeless = 2 * (found + 2) * runs_ < faraday::fewest_to_learn_from * runs_done;
            return hopeless || found >= (patient ? band.wanted : faraday::fewest_to_learn_from);
        };
        return bands_.empty() ? is_settled({.wanted = wanted_detections}) : std::ranges::all_of(bands_, is_settled);
    }

    const formats::Survey& survey_;
    const faraday::Settings& settings_;
    std::size_t runs_, stride_ = 1;
    std::vector<SampledBand> bands_;
};

}  // namespace

FirstPass make_first_pass(const formats::Survey& survey, const faraday::Settings& settings, const Control& control) {
    std::vector<SampledBand> bands = SurveySampler(survey, settings).run(control);
    std::ranges::stable_sort(bands, std::greater(), [](const SampledBand& band) { return band.sample.size(); });
    FirstPass pass;
    faraday::Instruments instruments;
    for (const SampledBand& band : bands) {
        faraday::BandInstrument& instrument = instruments.emplace_back(band.instrument);
        instrument.sources = band.sample.size();
        instrument.learnt = instrument.sources >= faraday::fewest_to_learn_from;
        if (!instrument.learnt) continue;
        faraday::LearntInstrument learnt = faraday::learn_instrument(band.sample, control);
        instrument.levels = learnt.levels;
        instrument.errors = learnt.errors;
        if (instruments.size() == 1) pass.evidence = std::move(learnt);
    }
    if (instruments.empty()) instruments.emplace_back();
    // Nothing else is known of a band that the sample missed.
    if (instruments.front().learnt) instruments.push_back({.high_hz = faraday::BandInstrument::any_hz});
    pass.instruments = std::make_shared<faraday::Instruments>(std::move(instruments));
    return pass;
}

Column instrument_column(const Results& results, const InstrumentsPtr& instruments) {
    std::vector<std::string> texts;
    if (instruments) std::ranges::transform(*instruments, std::back_inserter(texts), instrument_text);
    const auto cell = [results, texts](std::size_t row) {
        const Result* result = results.find(row);
        return result && result->measurement.instrument < texts.size() ? texts[result->measurement.instrument]
                                                                       : std::string();
    };
    return {"instrument_model", "", "The levels of the telescope's errors that were allowed for.",
            Column::Type::text, {}, cell};
}

}  // namespace verdet
