// The survey and its results. session_view.cpp holds the rows on view and what is chosen.
#include "app/gui/document/session.h"

#include "app/gui/document/preferences.h"
#include "core/table/columns.h"

namespace verdet::gui {
namespace {

/// Whether two methods give a source the same Measurement.
bool share_measurements(const Method& a, const Method& b) {
    const bool both_evidence =
        a.model.features() == faraday::FeatureSet::evidence && b.model.features() == faraday::FeatureSet::evidence;
    const bool same_model = !a.model.custom() && !b.model.custom() && a.model.name() == b.model.name();
    return (both_evidence || same_model) && measure_alike(a.settings, b.settings);
}

bool user_can_answer(const formats::FormatError& problem) {
    using Kind = formats::FormatError::Kind;
    return problem.kind() == Kind::ambiguous_columns || problem.kind() == Kind::needs_positions;
}

Session::KnownMeasurements measurements_in(const Results& results, const std::set<std::size_t>& stale) {
    return [results, stale](std::size_t source) {
        const Result* result = results.find(source);
        return result && !result->unreadable && !stale.contains(source) ? &result->measurement : nullptr;
    };
}

}  // namespace

Session::Session() {
    run_timer_.setSingleShot(true);
    publish_timer_.setSingleShot(true);
    connect(&run_timer_, &QTimer::timeout, this, &Session::start_run);
    connect(&publish_timer_, &QTimer::timeout, this, &Session::publish_results);
    rebuild_table();
}

bool Session::settled() const { return jobs_.idle() && !run_timer_.isActive() && !publish_timer_.isActive(); }

void Session::open(const std::vector<std::filesystem::path>& paths, const formats::ReadOptions& options) {
    open_job_.start(
        tr("Opening"), [=](const Control& control) { return formats::Survey::open(paths, options, control); },
        [this, paths, options](formats::Survey survey) {
            const auto problems = survey.problems();
            if (survey.size() > 0 || std::ranges::any_of(problems, user_can_answer))
                return set_survey(std::move(survey), paths, options);
            QStringList texts{tr("No spectra were found.")};
            for (const formats::FormatError& problem : problems) texts << problem.message();
            for (const formats::Note& note : survey.notes()) texts << note.message();
            emit open_failed(texts.mid(0, 3).join(' '));
        });
}

void Session::open_demo() {
    open_job_.start(
        tr("Simulating the demo survey"), [](const Control&) { return demo_survey(); },
        [this](formats::Survey survey) { set_survey(std::move(survey)); });
}

void Session::set_survey(formats::Survey survey, std::vector<std::filesystem::path> paths,
                         formats::ReadOptions options) {
    for (Job* job : {&open_job_, &rows_job_, &examine_job_}) job->cancel();
    survey_ = std::move(survey);
    survey_columns_ = survey_.extras();
    paths_ = std::move(paths);
    read_options_ = std::move(options);
    masks_.clear();
    added_columns_.clear();
    known_ = nullptr;
    filter_ = nullptr;
    held_ = user_has_chosen_ = false;
    current_.reset();
    examination_.reset();
    selection_ = rows_ = std::make_shared<Sources>();
    row_of_source_.clear();
    restart_run();
    rebuild_table();
    // Only now is everything consistent. The rows go first, because views index the table through them.
    emit rows_changed();
    emit table_changed();
    emit survey_changed();
    emit current_changed();
    emit selection_changed();
    emit examination_changed();
    publish_results();
}

void Session::set_method(const Method& method) {
    if (!share_measurements(method_, method)) {
        known_ = nullptr;
    } else if (results_.measured() > 0) {
        known_ = measurements_in(results_, stale_);
    }
    method_ = method;
    restart_run();
    rebuild_table();
    emit method_changed();
    emit results_changed();
    emit table_changed();
    examine_current();
}

void Session::set_thresholds(const Thresholds& thresholds) {
    if (thresholds == thresholds_) return;
    thresholds_ = thresholds;
    rebuild_table();
    emit thresholds_changed();
    emit table_changed();
    refresh_rows();
}

void Session::restart_run() {
    run_job_.cancel();
    mask_job_.cancel();
    stale_.clear();
    remeasured_.clear();
    results_ = Results(survey_.size());
    run_timer_.start(0);
}

void Session::hold_run(bool hold) {
    if (std::exchange(held_, hold) && !hold && !running()) resume();
}

void Session::resume() {
    if (results_.complete()) return;
    if (results_.measured() > 0) known_ = measurements_in(results_, stale_);
    run_timer_.start(0);
}

void Session::start_run() {
    if (held_ || survey_.size() == 0) return;
    ClassifyOptions options{.masks = masks_, .known = std::exchange(known_, nullptr)};
    const auto work = [this, survey = survey_, method = method_, options](const JobControl& control) {
        auto delivering = options;
        delivering.deliver = [&](const ResultBlock& block) { control.post([this, block] { accept(block); }); };
        return classify(survey, method, delivering, control).size();
    };
    run_job_.start(tr("Classifying"), work, [this](std::size_t) {
        remeasured_.clear();
        publish_results();
        emit run_finished();
    });
}

void Session::accept(const ResultBlock& block) {
    const bool first = results_.measured() == 0;
    if (!results_.find(block.first)) results_.insert(block);
    const auto end = remeasured_.lower_bound(block.first + block.results->size());
    for (auto newer = remeasured_.lower_bound(block.first); newer != end; ++newer) {
        results_.replace(newer->first, newer->second);
    }
    if (!publish_timer_.isActive()) publish_timer_.start(first ? 30 : 400);
}

void Session::publish_results() {
    publish_timer_.stop();
    rebuild_table();
    emit results_changed();
    emit table_changed();
    // Restarting the sort at every delivery would keep it from ever ending.
    if (rows_job_.running() && running()) {
        rows_outdated_ = true;
    } else {
        refresh_rows();
    }
}

Channels Session::mask(std::size_t source) const {
    const auto found = masks_.find(source);
    return found == masks_.end() ? Channels() : found->second;
}

void Session::set_mask(std::size_t source, Channels channels) {
    std::ranges::sort(channels);
    channels.erase(std::ranges::unique(channels).begin(), channels.end());
    if (channels == mask(source)) return;
    if (channels.empty()) {
        masks_.erase(source);
    } else {
        masks_[source] = std::move(channels);
    }
    if (known_)
        known_ = [known = known_, source](std::size_t other) { return other == source ? nullptr : known(other); };
    // A run that has not started will see the mask.
    if (results_.measured() > 0 || run_job_.running()) {
        stale_.insert(source);
        remeasure();
    }
    if (source == current_) examine_current();
    emit mask_changed(source);
}

void Session::edit_mask(std::size_t source, Channels channels) {
    const Channels before = mask(source);
    set_mask(source, std::move(channels));
    if (const Channels after = mask(source); after != before) emit mask_edited(source, before, after);
}

void Session::remeasure() {
    ChannelMasks masks;
    for (const std::size_t source : stale_) masks[source] = mask(source);
    const auto work = [survey = survey_, method = method_, masks](const Control& control) {
        std::map<std::size_t, Result> results;
        for (const auto& [source, channels] : masks) {
            results[source] = classify(survey.spectrum(source), method, channels, control);
        }
        return results;
    };
    mask_job_.start({}, work, [this](const std::map<std::size_t, Result>& results) {
        stale_.clear();
        for (const auto& [source, result] : results) {
            remeasured_[source] = result;
            if (results_.find(source)) results_.replace(source, result);
        }
        // The source stays in its row, so that the user keeps their place.
        rebuild_table();
        emit results_changed();
        emit table_changed();
    });
}

void Session::set_columns(const std::string& owner, std::vector<Column> columns) {
    added_columns_[owner] = std::move(columns);
    rebuild_table();
    emit table_changed();
}

void Session::rebuild_table() {
    table_ = result_table(results_, thresholds_, method_.model.features());
    // Names are known before results are.
    std::ranges::find(table_.columns, "name", &Column::name)->text = [survey = survey_, results = results_](auto row) {
        const Result* result = results.find(row);
        return result ? result->name : survey.name(row);
    };
    for (const auto& [owner, columns] : added_columns_) append_columns(table_, columns, owner + "_");
    append_columns(table_, survey_columns_.columns);
}

}  // namespace verdet::gui
