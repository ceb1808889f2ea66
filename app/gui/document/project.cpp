#include "app/gui/document/project.h"

#include "core/analysis/result_cache.h"
#include "core/formats/project/project_error.h"
#include "core/formats/project/unnamed_projects.h"
#include "core/table/numbers.h"

namespace verdet::gui {

using NoticeLevel = widgets::Notice::Level;

struct Project::Attachment {
    StoredInputs inputs;
    QStringList changed_inputs;
    Ledger ledger;
};

Project::Project(MainWindow& window)
    : QObject(&window),
      window_(window),
      attach_job_(session().jobs()),
      cache_job_(session().jobs()),
      campaign_(std::make_unique<verdet::Project>(formats::ProjectFile::in_memory())) {
    // A slider changes a setting many times a second.
    settings_timer_.setSingleShot(true);
    settings_timer_.setInterval(300);
    connect(&settings_timer_, &QTimer::timeout, this, &Project::store_settings);
    for (const auto signal : {&Session::method_changed, &Session::thresholds_changed, &Session::blind_changed}) {
        connect(&session(), signal, &settings_timer_, qOverload<>(&QTimer::start));
    }
    connect(this, &Project::leaving, this, &Project::store_settings);
    window.may_leave_survey = [this] {
        emit leaving();
        return true;
    };

    connect(&session(), &Session::survey_changed, this, &Project::survey_changed);
    connect(&session(), &Session::method_changed, this, &Project::restore_results);
    connect(&session(), &Session::run_finished, this, &Project::cache_results);
    connect(&session(), &Session::blind_changed, this, &Project::publish);
    connect(&session(), &Session::mask_changed, this, [this](std::size_t source) { ever_masked_[source]; });
    connect(&session(), &Session::mask_edited, this,
            [this](std::size_t source, const Channels& before, const Channels& after) {
                const bool stored =
                    edit({static_cast<std::uint32_t>(source)}, [&](auto& annotation) { annotation.mask = after; });
                if (!stored) session().set_mask(source, before);
            });
    connect(&attach_job_, &Job::cancelled, this, [this] { start_attaching(false); });
    connect(&attach_job_, &Job::failed, this, [this](const QString& message) {
        window_.notify({NoticeLevel::error, message});
        session().hold_run(false);
    });
}

QString Project::name() const {
    const QString& path = campaign_->file().path();
    return path.isEmpty() || formats::is_unnamed_path(path) ? QString() : QFileInfo(path).completeBaseName();
}

Setup Project::setup() const { return {session().method(), session().thresholds(), join_, session().blind()}; }

QAction* Project::make_action(const QString& text, const QKeySequence& key, std::function<void()> act) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setAutoRepeat(false);
    action->setEnabled(ready());
    connect(action, &QAction::triggered, this, std::move(act));
    connect(this, &Project::changed, action, [this, action] { action->setEnabled(ready()); });
    return action;
}

bool Project::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        window_.notify({NoticeLevel::error, QString::fromUtf8(error.what()), tr("Save Project As…"),
                        [this] { emit save_wanted(); }});
        return false;
    }
}

bool Project::change(const std::function<void(verdet::Project&)>& work) {
    if (!ready()) return false;
    const bool done = attempt([&] {
        if (campaign_->file().path().isEmpty()) campaign_->file().save_as(formats::new_unnamed_path());
        work(*campaign_);
    });
    if (done) publish();
    return done;
}

bool Project::edit(const Sources& sources, const std::function<void(formats::Annotation&)>& edit) {
    if (sources.size() > max_sources_in_an_edit) {
        window_.notify({NoticeLevel::warning, tr("At most %1 sources can be changed at once. Select fewer, or describe "
                                                 "them with a filter.")
                                                  .arg(format_count(max_sources_in_an_edit))});
        return false;
    }
    return change([&](verdet::Project& campaign) { campaign.edit(sources, edit); });
}

bool Project::save_as(const QString& path) {
    const QString old_path = campaign_->file().path();
    const bool saved = attempt([&] { campaign_->file().save_as(path); });
    if (!saved) return false;
    if (old_path != campaign_->file().path() && formats::is_unnamed_path(old_path)) QFile::remove(old_path);
    emit leaving();
    window_.set_document_name(name());
    return true;
}

bool Project::set_catalogue(const std::filesystem::path& path, const formats::JoinOptions& join) {
    StoredInputs inputs = inputs_;
    std::erase_if(inputs, [](const auto& input) { return input.role == formats::ProjectInput::Role::catalogue; });
    std::ranges::copy(describe({.catalogue = path}), std::back_inserter(inputs));
    if (!attempt([&] { campaign_->file().set_inputs(inputs); })) return false;
    inputs_ = std::move(inputs);
    catalogue_ = path;
    join_ = join;
    store_settings();
    return true;
}

QString Project::recalled(const std::string& key) const {
    const auto found = stored_.find(key);
    return found == stored_.end() ? QString() : QString::fromUtf8(found->second);
}

void Project::remember(const std::string& key, const QString& value) {
    remembered_[key] = value.toUtf8();
    settings_timer_.start();
}

void Project::store_settings() {
    settings_timer_.stop();
    if (!attached_) return;
    StoredSettings changed = stored_settings(setup());
    changed.insert(remembered_.begin(), remembered_.end());
    std::erase_if(changed, [&](const auto& entry) {
        return stored_.contains(entry.first) && stored_[entry.first] == entry.second;
    });
    if (changed.empty() || !attempt([&] { campaign_->file().set_settings(changed); })) return;
    for (auto& [key, value] : changed) stored_[key] = std::move(value);
}

void Project::adopt(std::unique_ptr<verdet::Project> campaign, const Setup& setup, StoredInputs inputs,
                    formats::Survey survey) {
    emit leaving();
    const Inputs opened = inputs_of(inputs, {});
    if (campaign) campaign_ = std::move(campaign);
    inputs_ = std::move(inputs);
    catalogue_ = opened.catalogue;
    join_ = setup.join;
    const QScopedValueRollback adopting(adopting_, true);
    session().set_survey(std::move(survey), opened.paths, opened.options);
    session().set_method(setup.method);
    session().set_thresholds(setup.thresholds);
    session().set_blind(setup.blind);
}

bool Project::continues_survey() const {
    const auto& now = session().paths();
    if (!paths_ || paths_->empty()) return paths_ && now.empty() && session().survey().simulated();
    return std::ranges::all_of(*paths_, [&](const auto& path) { return std::ranges::count(now, path) > 0; });
}

void Project::survey_changed() {
    fresh_ = !adopting_ && !continues_survey();
    if (fresh_) {
        campaign_ = std::make_unique<verdet::Project>(formats::ProjectFile::in_memory());
        inputs_.clear();
        catalogue_.clear();
    }
    attached_ = false;
    campaign_->attach({});
    ever_masked_.clear();
    remembered_.clear();
    attach_job_.cancel();
    paths_.reset();
    if (!session().paths().empty() || session().survey().size() > 0) {
        paths_ = session().paths();
        session().hold_run(true);
        start_attaching(true);
    }
    emit changed();
}

void Project::start_attaching(bool may_search) {
    formats::ProjectContents contents;
    if (!attempt([&] { contents = campaign_->file().contents(); })) return session().hold_run(false);
    stored_ = contents.settings;
    const Inputs inputs{session().paths(), session().read_options(), catalogue_};
    const bool has_records = !contents.records.empty() || !contents.opinions.empty();
    const auto work = [=, before = inputs_, survey = session().survey()](const Control& control) {
        Attachment attachment{describe(inputs, control), {}, {}};
        bool differs = false;
        for (formats::ProjectInput& input : attachment.inputs) {
            const auto old = std::ranges::find(before, input.path, &formats::ProjectInput::path);
            const bool known = old != before.end();
            // What is missing can still be recognised when it is relinked, and what was not searched is next time.
            if (known && (!QFileInfo::exists(input.path) || !may_search)) input.fingerprint = old->fingerprint;
            if (known && input.fingerprint.content != old->fingerprint.content) attachment.changed_inputs << input.path;
            differs = differs || !known || input != *old;
        }
        attachment.ledger = Ledger::of(contents, survey, may_search && differs, control);
        return attachment;
    };
    searched_ = may_search;
    attach_job_.start(has_records && may_search ? tr("Finding the labelled sources") : QString(), work,
                      [this](Attachment attachment) { attach(std::move(attachment)); });
}

void Project::attach(Attachment attachment) {
    campaign_->attach(std::move(attachment.ledger));
    inputs_ = std::move(attachment.inputs);
    attached_ = true;
    attempt([&] {
        campaign_->remember_rows();
        if (inputs_ != campaign_->file().contents().inputs) campaign_->file().set_inputs(inputs_);
    });
    store_settings();
    if (!name().isEmpty()) window_.set_document_name(name());
    for (const auto& [source, channels] : ledger().masks()) session().set_mask(source, channels);
    restore_results();
    session().hold_run(false);
    publish();
    report_changes(attachment.changed_inputs);
    emit attached(fresh_);
}

void Project::report_changes(const QStringList& changed_inputs) {
    const auto& strays = ledger().own.strays;
    const auto namesakes =
        static_cast<int>(std::ranges::count_if(strays, [](const auto& stray) { return stray.namesake.has_value(); }));
    const int absent = static_cast<int>(strays.size()) - namesakes;
    QStringList sentences;
    if (!changed_inputs.isEmpty()) {
        sentences << tr("Changed since the project was last open: %1.")
                         .arg(QLocale().createSeparatedList(changed_inputs.mid(0, 3)));
        if (strays.empty()) sentences << tr("No label is affected.");
    }
    if (namesakes > 0)
        sentences << tr("The data of %n labelled source(s) have changed, so those labels are held back.", nullptr,
                        namesakes);
    if (absent > 0)
        sentences << tr("%n labelled source(s) cannot be found; the project keeps those labels.", nullptr, absent);
    if (sentences.isEmpty()) return;
    widgets::Notice notice{strays.empty() ? NoticeLevel::note : NoticeLevel::warning, sentences.join(' ')};
    if (namesakes > 0) {
        notice.button = tr("Apply Them by Name");
        notice.act = [this] { change([](verdet::Project& campaign) { campaign.adopt_namesakes(); }); };
    }
    window_.notify(notice);
}

void Project::publish() {
    if (!attached_) return;
    Ledger shown{{}, {{}, ledger().own.records, {}}, {}};
    // A colleague's opinion sways one as much as the model's.
    for (const Placed& placed : ledger().colleagues) {
        if (!session().blind()) shown.colleagues.push_back({placed.colleague, placed.records, {}});
    }
    session().set_columns("campaign", shown.columns());
    emit changed();
}

void Project::restore_results() {
    if (!attached_ || !searched_) return;
    ClassifyOptions options{.masks = session().masks()};
    if (ResultCache(inputs_, session().method(), session().survey().size()).restore(options)) {
        session().set_known(options.known);
    }
}

void Project::cache_results() {
    if (!attached_ || !searched_) return;
    const auto work = [cache = ResultCache(inputs_, session().method(), session().survey().size()),
                       results = session().results(), masks = ever_masked_](const Control& control) {
        cache.store(results, masks, control);
        return true;
    };
    cache_job_.start({}, work, [](bool) {});
}

}  // namespace verdet::gui
