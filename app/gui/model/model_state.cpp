#include "app/gui/model/model_state.h"

#include <algorithm>

#include "app/gui/document/preferences.h"
#include "app/gui/document/shell.h"
#include "core/ml/errors.h"
#include "core/table/numbers.h"

namespace verdet::gui {
namespace {

constexpr std::size_t most_recent_reports = 6;

}  // namespace

ModelState::ModelState(Shell& shell)
    : shell_(shell), report_job_(shell.document().jobs()), sources_job_(shell.document().jobs()) {
    models_ = {{tr("Evidence (built in)"), {}}, {tr("The paper's"), ModelChoice::paper()}};
    Document* shared = &document();
    connect(shared, &Document::method_changed, this, &ModelState::follow_method);
    connect(shared, &Document::survey_changed, this, &ModelState::forget_sources);
    connect(shared, &Document::blind_changed, this, &ModelState::forget_sources);
    connect(&shared->run(), &Run::results_changed, this, &ModelState::request_sources);
    connect(shared, &Document::thresholds_changed, this, &ModelState::request_sources);
    // The paper's model is another one for each band.
    connect(&shared->selection(), &Selection::examined, this, [this] {
        const auto examination = document().selection().examination();
        if (examination && report_ && examination->model != report_->model) request_report();
    });
    const auto give_up = [this](const QString& why) {
        failure_ = why;
        set_report(nullptr);
    };
    connect(&report_job_, &Job::failed, this, give_up);
    connect(&report_job_, &Job::cancelled, this, [give_up] { give_up(tr("The simulation was cancelled.")); });
    follow_method();
}

Document& ModelState::document() const { return shell_.document(); }

void ModelState::set_active(bool active) {
    if (std::exchange(active_, active) || !active) return;
    request_report();
    if (sources_outdated_) request_sources();
}

std::size_t ModelState::add_model(const ModelChoice& choice, std::optional<PlannedModel> trained) {
    const auto found = std::ranges::find(models_, choice, &KnownModel::choice);
    if (found != models_.end()) return found - models_.begin();
    const QString name = shown_name(choice);
    QString label = name;
    for (int copy = 2; std::ranges::count(models_, label, &KnownModel::label) > 0; ++copy) {
        label = QString("%1 (%2)").arg(name, QString::number(copy));
    }
    models_.push_back({label, choice, std::move(trained)});
    emit models_changed();
    return models_.size() - 1;
}

void ModelState::use(std::size_t model, std::optional<ml::Kind> kind) {
    if (model == in_use_ && kind == kind_) return;
    document().set_method({models_[model].choice, kind, document().method().settings});
}

void ModelState::set_threshold(double probability) {
    Thresholds thresholds = document().thresholds();
    // If this threshold fell below that for simple, a source could be both simple and complex.
    const double least = std::max(least_threshold, thresholds.simple_p + 0.01);
    thresholds.complex_p = std::min(std::max(std::round(100 * probability) / 100, least), most_threshold);
    if (thresholds.complex_p > thresholds.simple_p) document().set_thresholds(thresholds);
}

void ModelState::follow_method() {
    const Method& method = document().method();
    kind_ = method.kind();
    const std::size_t model = add_model(method.model);
    if (std::exchange(in_use_, model) != model) {
        report_job_.cancel();
        failure_.clear();
        set_report(nullptr);
        request_report();
    }
    emit models_changed();
    emit report_changed();
}

void ModelState::request_report() {
    if (!active_) return;
    if (!std::exchange(failure_, {}).isEmpty()) emit report_changed();
    const auto work = [choice = document().method().model, survey = document().survey(),
                       source = document().selection().current(), recent = recent_reports_](const Control& control) {
        BandPtr band;
        if (choice.depends_on_band() && survey.size() > 0) band = survey.spectrum(source.value_or(0)).band;
        if (!is_measurable(band)) band = faraday::band_of(faraday::Preset::askap);
        const double training = choice.depends_on_band() ? 0.7 : 0;
        const Model model = choice.for_band(band, control.part(0, training));
        for (const auto& report : recent) {
            if (report->model == model) return report;
        }
        try {
            return std::make_shared<const ModelReport>(model, ModelReport::default_sources, control.part(training, 1));
        } catch (const ml::BadExamples&) {
            throw std::runtime_error(tr("No source that is simulated for this model can be measured.").toStdString());
        }
    };
    report_job_.start(report_ ? QString() : tr("Trying the model on simulated sources"), work,
                      [this](std::shared_ptr<const ModelReport> report) {
                          std::erase(recent_reports_, report);
                          recent_reports_.insert(recent_reports_.begin(), report);
                          if (recent_reports_.size() > most_recent_reports) recent_reports_.pop_back();
                          if (report != report_) set_report(std::move(report));
                      });
}

void ModelState::set_report(std::shared_ptr<const ModelReport> report) {
    report_ = std::move(report);
    sources_ = nullptr;
    gaps_.clear();
    emit report_changed();
    forget_sources();
}

void ModelState::forget_sources() {
    sources_job_.cancel();
    sources_ = nullptr;
    gaps_.clear();
    emit sources_changed();
    request_sources();
}

void ModelState::request_sources() {
    // Starting afresh at every delivery of a large run would keep the work from ever ending.
    sources_outdated_ = !active_ || sources_job_.running();
    if (sources_outdated_ || !report_) return;
    const Column* known = document().table().find("is_complex");
    const auto& trained = models_[in_use_].trained;
    const auto work = [report = report_, results = document().blind() ? Results() : document().results(),
                       thresholds = document().thresholds(), truth = known ? *known : Column(),
                       added = trained ? trained->added : ml::Matrix()](const Control& control) {
        auto sources = std::make_shared<const OpenSources>(*report, results, thresholds, &truth, control);
        return std::pair(sources, training_gaps(*report, added, sources->features));
    };
    sources_job_.start({}, work, [this](auto found) {
        std::tie(sources_, gaps_) = std::move(found);
        emit sources_changed();
        if (sources_outdated_) request_sources();
    });
}

QString ModelState::no_sources_text() const {
    if (document().blind()) return tr("The model's opinion of the open sources is hidden while you vet blind.");
    if (document().survey().size() == 0) return tr("Open spectra or the demo survey to see your own sources here.");
    if (!sources_ || !document().results().complete()) return tr("The open sources appear as they are classified.");
    return tr("None of the open sources is detected, so none has a probability.");
}

std::vector<float> ModelState::current_features() const {
    const auto point = sources_ && document().selection().current()
                           ? sources_->points.point_of(*document().selection().current())
                           : std::nullopt;
    if (!point) return {};
    const auto row = sources_->features.row(*point);
    return {row.begin(), row.end()};
}

QString ModelState::source_text(std::size_t source) const {
    const Result* result = source < document().results().size() ? document().results().find(source) : nullptr;
    if (!result) return {};
    return QString::fromStdString(result->name) + '\n' +
           tr("p(complex) = %1").arg(format_probability(p_complex_of(*result, document().thresholds())));
}

void ModelState::select(Sources sources, Qt::KeyboardModifiers modifiers) {
    if (sources.empty()) return shell_.tell(tr("No open source is there."));
    if (sources.size() == 1 && !modifiers.testFlag(Qt::ControlModifier))
        return document().selection().set_current(sources.front());
    if (modifiers.testFlag(Qt::ControlModifier)) {
        sources.insert(sources.end(), document().selection().sources().begin(), document().selection().sources().end());
    }
    document().selection().select(std::move(sources));
    shell_.tell(tr("Sources selected: %1").arg(format_count(document().selection().sources().size())));
}

}  // namespace verdet::gui
