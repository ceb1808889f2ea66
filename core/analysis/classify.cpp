#include "core/analysis/classify.h"

#include <algorithm>
#include <mutex>

#include "core/analysis/first_pass.h"
#include "core/common/parallel.h"
#include "core/faraday/steps/band_plan.h"
#include "core/spectra/surroundings.h"

namespace verdet {
namespace {

/// Blocks are split further, so that a survey of one block still uses every thread.
constexpr std::size_t sources_a_task = 32;

Result identified(const Spectrum& spectrum) {
    return {.ra_deg = spectrum.ra_deg,
            .dec_deg = spectrum.dec_deg,
            .unreadable = spectrum.size() == 0,
            .name = spectrum.name};
}

/// The paper's features scale with the RMSF's width, so a model of them holds only near its own band's.
bool suits_band(const Recipe& recipe, const faraday::Measurement& measurement) {
    constexpr double largest_ratio = 1.5;
    const BandPtr& band = recipe.simulation.band;
    if (recipe.features != faraday::FeatureSet::paper || !is_measurable(band)) return true;
    const double ratio = measurement.rmsf_fwhm_rad_m2 * (band->lambda2_m2(0) - band->lambda2_m2(band->size() - 1)) /
                         faraday::fwhm_times_span;
    return std::max(ratio, 1 / ratio) <= largest_ratio;
}

void score_results(std::span<Result> results, const Model& model, ml::Kind kind) {
    ml::Matrix rows(results.size(), model.summary().ranges.size(), undefined);
    for (std::size_t k = 0; k < results.size(); ++k) {
        const faraday::Measurement& measurement = results[k].measurement;
        if (measurement.problem != faraday::Problem::none) continue;
        std::ranges::copy(measurement.features(model.features()), rows.row(k).begin());
        results[k].outside_training = !model.covers(rows.row(k)) || !suits_band(model.recipe(), measurement);
    }
    const std::vector<float> log_odds = model.classifier(kind).log_odds(rows);
    for (std::size_t k = 0; k < results.size(); ++k) results[k].log_odds = log_odds[k];
}

faraday::Measurement measure_readable(const Spectrum& spectrum, const faraday::Settings& settings,
                                      std::span<const std::uint32_t> masked) {
    if (spectrum.size() == 0) return {.problem = faraday::Problem::no_usable_channels};
    return faraday::measure(spectrum, settings, masked);
}

/// Consecutive sources of a survey, on their way to becoming a ResultBlock.
class BlockJob {
public:
    BlockJob(const formats::Survey& survey, const Method& method, const ClassifyOptions& options, std::size_t first,
             std::size_t count)
        : survey_(survey), method_(method), options_(options), first_(first), known_(count), results_(count) {}

    std::vector<Result> run(const Control& control) && {
        if (options_.known) {
            for (std::size_t k = 0; k < known_.size(); ++k) known_[k] = options_.known(first_ + k);
        }
        if (method_.model.depends_on_band() || std::ranges::count(known_, nullptr) > 0) {
            spectra_ = survey_.read(first_, known_.size(), control);
        }
        for (std::size_t begin = 0, end = 0; begin < results_.size(); begin = end) {
            end = end_of_model(begin);
            const Model model = method_.model.for_band(spectra_.empty() ? nullptr : spectra_[begin].band, control);
            const faraday::Settings settings = model.recipe().applied_to(method_.settings);
            parallel_blocks(end - begin, sources_a_task, [&](std::size_t from, std::size_t to) {
                for (std::size_t k = begin + from; k < begin + to; ++k) {
                    control.check();
                    measure(k, settings);
                }
            });
            score_results(std::span(results_).subspan(begin, end - begin), model, method_.kind_in(model));
        }
        return std::move(results_);
    }

private:
    std::size_t end_of_model(std::size_t begin) const {
        if (!method_.model.depends_on_band()) return results_.size();
        std::size_t end = begin + 1;
        while (end < spectra_.size() && spectra_[end].band == spectra_[begin].band) ++end;
        return end;
    }

    void measure(std::size_t k, const faraday::Settings& settings) {
        const std::size_t source = first_ + k;
        if (known_[k]) {
            const formats::SkyPosition position = survey_.position(source);
            results_[k] = {.measurement = *known_[k],
                           .ra_deg = position.ra_deg,
                           .dec_deg = position.dec_deg,
                           .name = survey_.name(source)};
            return;
        }
        std::span<const std::uint32_t> masked;
        if (const auto found = options_.masks.find(source); found != options_.masks.end()) masked = found->second;
        results_[k] = identified(spectra_[k]);
        results_[k].measurement = measure_readable(spectra_[k], settings, masked);
    }

    const formats::Survey& survey_;
    const Method& method_;
    const ClassifyOptions& options_;
    std::size_t first_;
    std::vector<const faraday::Measurement*> known_;
    std::vector<Spectrum> spectra_;
    std::vector<Result> results_;
};

}  // namespace

void classify_blocks(const formats::Survey& survey, const Method& method, const ClassifyOptions& options,
                     std::span<const std::size_t> firsts, const ResultSink& sink, const Control& control) {
    // Most surveys have one band. Training its model now, rather than inside a block, gives it every thread.
    if (method.model.depends_on_band() && !firsts.empty()) method.model.for_band(survey.spectrum(0).band, control);

    std::mutex mutex;
    std::size_t done = 0;
    parallel_blocks(firsts.size(), 1, [&](std::size_t k, std::size_t) {
        control.check();
        BlockJob job(survey, method, options, firsts[k], std::min(Results::block_size, survey.size() - firsts[k]));
        const ResultBlock block{firsts[k],
                                std::make_shared<const std::vector<Result>>(std::move(job).run({control.stop}))};
        const std::scoped_lock lock(mutex);
        sink(block);
        control.report(static_cast<double>(++done) / static_cast<double>(firsts.size()));
    });
}

Results classify(const formats::Survey& survey, const Method& method, const ClassifyOptions& options,
                 const Control& control) {
    Method learnt = method;
    if (!method.settings.instruments)
        learnt.settings.instruments = make_first_pass(survey, method.applied_settings(), {control.stop}).instruments;
    Results results(survey.size());
    classify_blocks(survey, learnt, options, results.missing_blocks(), std::bind_front(&Results::insert, &results),
                    control);
    return results;
}

Examination examine(const Spectrum& spectrum, const Method& method, std::span<const std::uint32_t> masked,
                    const Control& control) {
    const Model model = method.model.for_band(spectrum.band, control);
    Examination examined{identified(spectrum), {}, model, method.kind_in(model), spectrum, method.settings};
    if (examined.result.unreadable) {
        examined.inspection.measurement = measure_readable(spectrum, {}, {});
    } else {
        examined.inspection = faraday::inspect(spectrum, model.recipe().applied_to(method.settings), masked);
    }
    examined.result.measurement = examined.inspection.measurement;
    if (const auto& around = spectrum.surroundings;
        around && examined.result.measurement.clues.neighbour < around->neighbours.size())
        examined.result.neighbour = {around, &around->neighbours[examined.result.measurement.clues.neighbour]};
    score_results({&examined.result, 1}, model, examined.kind);
    return examined;
}

}  // namespace verdet
