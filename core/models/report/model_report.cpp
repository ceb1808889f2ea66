#include "core/models/report/model_report.h"

#include "core/common/parallel.h"
#include "core/models/simulate.h"

namespace verdet {
namespace {

constexpr std::size_t explained_sources = 400;

ClassifierReport try_classifier(const ml::Classifier& classifier, const ModelReport& report, const Control& control) {
    const Examples& usable = report.usable;
    ClassifierReport result{classifier.log_odds(report.held_out.features)};
    result.roc = ml::roc(result.log_odds, report.held_out.labels);
    result.reliability = ml::reliability(classifier.log_odds(usable.features), usable.labels);
    result.by_snr = accuracy_by_snr(report.held_out, result.log_odds);
    result.inputs =
        ml::diagnose_inputs(classifier.predictor(), usable.features, ml::logistic_loss(usable.labels), {}, control);
    result.attributions = classifier.explain(report.explained);
    return result;
}

/// The classifier's own probability, at even prior odds, above which a source is complex.
double complex_cut(const Thresholds& thresholds) {
    return ml::probability(ml::logit(thresholds.complex_p) - prior_log_odds(thresholds));
}

}  // namespace

ModelReport::ModelReport(Model tried, std::size_t sources, const Control& control)
    : model(std::move(tried)),
      held_out(simulate_examples(model.recipe(), model.recipe().first_held_out(), sources, control.part(0, 0.85))),
      usable(held_out.usable()),
      explained(usable.features.slice(0, std::min(explained_sources, usable.size()))),
      pca(ml::Pca::fit(usable.features)),
      projected(pca.project(usable.features)),
      pairs(model.recipe(), held_out, control),
      rules(ml::describe_rules(model.classifier(ml::Kind::tsk), usable.features)) {
    parallel_blocks(classifiers.size(), 1, [&](std::size_t index, std::size_t) {
        classifiers[index] = try_classifier(model.classifier(ml::all_kinds[index]), *this, {control.stop});
    });
    control.report(1);
}

ml::Confusion ModelReport::confusion(ml::Kind kind, const Thresholds& thresholds) const {
    return ml::confusion(of(kind).log_odds, held_out.labels, complex_cut(thresholds));
}

formats::Survey ModelReport::confusion_cell(ml::Kind kind, const Thresholds& thresholds, bool is_complex,
                                            bool called_complex, std::size_t most, const Control& control) const {
    const double cut = ml::logit(complex_cut(thresholds));
    std::vector<Spectrum> spectra;
    TruthColumns truths;
    for (std::size_t row = 0; row < held_out.size() && spectra.size() < most; ++row) {
        if ((held_out.labels[row] != 0) != is_complex || (of(kind).log_odds[row] > cut) != called_complex) continue;
        control.check();
        const faraday::Simulated source = faraday::simulate(model.recipe().simulation, held_out.sources[row]);
        spectra.emplace_back(source.spectrum).instrument = std::make_shared<faraday::Instrument>(source.instrument);
        truths.add(held_out.truths[row]);
    }
    return formats::Survey(std::move(spectra), true, std::move(truths).table());
}

}  // namespace verdet
