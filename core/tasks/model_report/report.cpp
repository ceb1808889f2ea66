#include "core/tasks/model_report/report.h"

#include "core/common/parallel.h"
#include "core/tasks/simulate.h"

namespace verdet::tasks {
namespace {

constexpr std::size_t explained_sources = 400;

ClassifierReport try_classifier(const learn::Classifier& classifier, const ModelReport& report,
                                const Control& control) {
    const Examples& usable = report.usable;
    ClassifierReport result{classifier.log_odds(report.held_out.features)};
    result.roc = learn::roc(result.log_odds, report.held_out.labels);
    result.reliability = learn::reliability(classifier.log_odds(usable.features), usable.labels);
    result.by_snr = accuracy_by_snr(report.held_out, result.log_odds);
    result.inputs = learn::diagnose_inputs(classifier.predictor(), usable.features, learn::logistic_loss(usable.labels),
                                           {}, control);
    result.attributions = classifier.explain(report.explained);
    return result;
}

/// The classifier's own probability, at even prior odds, above which a source is complex.
double complex_cut(const Thresholds& thresholds) {
    return learn::probability(learn::logit(thresholds.complex_p) - prior_log_odds(thresholds));
}

}  // namespace

ModelReport::ModelReport(Model tried, std::size_t sources, const Control& control)
    : model(std::move(tried)),
      held_out(simulate_examples(model.recipe(), model.recipe().first_held_out(), sources, control.part(0, 0.85))),
      usable(held_out.usable()),
      explained(usable.features.slice(0, std::min(explained_sources, usable.size()))),
      pca(learn::Pca::fit(usable.features)),
      projected(pca.project(usable.features)),
      pairs(model.recipe(), held_out, control),
      rules(learn::describe_rules(model.classifier(learn::Kind::tsk), usable.features)) {
    parallel_blocks(classifiers.size(), 1, [&](std::size_t index, std::size_t) {
        classifiers[index] = try_classifier(model.classifier(learn::all_kinds[index]), *this, {control.stop});
    });
    control.report(1);
}

learn::Confusion ModelReport::confusion(learn::Kind kind, const Thresholds& thresholds) const {
    return learn::confusion(of(kind).log_odds, held_out.labels, complex_cut(thresholds));
}

Survey ModelReport::confusion_cell(learn::Kind kind, const Thresholds& thresholds, bool is_complex, bool called_complex,
                                   std::size_t most, const Control& control) const {
    const double cut = learn::logit(complex_cut(thresholds));
    std::vector<Spectrum> spectra;
    TruthColumns truths;
    for (std::size_t row = 0; row < held_out.size() && spectra.size() < most; ++row) {
        if ((held_out.labels[row] != 0) != is_complex || (of(kind).log_odds[row] > cut) != called_complex) continue;
        control.check();
        spectra.push_back(faraday::simulate(model.recipe().simulation, held_out.sources[row]).spectrum);
        truths.add(held_out.truths[row]);
    }
    return Survey(std::move(spectra), true, std::move(truths).table());
}

}  // namespace verdet::tasks
