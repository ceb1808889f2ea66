#include "app/gui/document/project_keeper.h"

#include "core/formats/project/unnamed_projects.h"
#include "core/table/numbers.h"

namespace verdet::gui {

using NoticeLevel = widgets::Notice::Level;

ProjectKeeper::ProjectKeeper(const OpenSurvey& open, Jobs& jobs) : open_(open), edit_job_(jobs, Job::Kind::writes) {
    settings_timer_.setSingleShot(true);
    connect(&settings_timer_, &QTimer::timeout, this, &ProjectKeeper::store_settings);
    connect(this, &ProjectKeeper::leaving, this, &ProjectKeeper::store_settings);
}

void ProjectKeeper::set_suspended(bool suspended) {
    if (std::exchange(suspended_, suspended) != suspended) emit changed();
}

QString ProjectKeeper::name() const {
    const QString& path = project_->file().path();
    return path.isEmpty() || formats::is_unnamed_path(path) ? QString() : QFileInfo(path).completeBaseName();
}

QString ProjectKeeper::offered_stem() const {
    const auto& inputs = open_.stored_inputs();
    const QFileInfo origin(!name().isEmpty() ? stored().file().path()
                           : inputs.empty()  ? QString("demo")
                                             : inputs.front().path);
    // The demo field lies in the cache, which may be emptied at any time.
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/verdet/";
    if (origin.absoluteFilePath().startsWith(cache)) return QDir::current().filePath("demo");
    return origin.absoluteDir().filePath(origin.baseName());
}

void ProjectKeeper::attach(std::shared_ptr<Project> project) {
    edit_job_.cancel();
    project_ = std::move(project);
    project_->attach(open_.ledger());
    suspended_ = false;
    remembered_.clear();
    attempt([&] {
        project_->remember_rows();
        const formats::ProjectContents contents = project_->file().contents();
        stored_ = contents.settings;
        if (open_.stored_inputs() != contents.inputs) project_->file().set_inputs(open_.stored_inputs());
    });
    store_settings();
}

void ProjectKeeper::report_changes() {
    const QStringList& changed_inputs = open_.changed_inputs();
    const auto& strays = open_.ledger().own.strays;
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
    widgets::Notice report{strays.empty() ? NoticeLevel::note : NoticeLevel::warning, sentences.join(' ')};
    if (namesakes > 0) {
        report.button = tr("Apply Them by Name");
        report.act = [this] { change([](Project& project) { project.adopt_namesakes(); }); };
    }
    emit notice(report);
}

bool ProjectKeeper::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const formats::FormatError& error) {
        emit notice({NoticeLevel::error, error.message()});
    } catch (const std::runtime_error& error) {
        emit notice({NoticeLevel::error, QString::fromUtf8(error.what()), tr("Save Project As…"),
                     [this] { emit save_wanted(); }});
    }
    return false;
}

bool ProjectKeeper::change(const std::function<void(Project&)>& work) {
    if (!ready()) return false;
    const bool done = attempt([&] {
        if (project_->file().path().isEmpty()) project_->file().save_as(formats::new_unnamed_path());
        work(*project_);
    });
    // Even work that failed may have committed a first step.
    emit edited();
    emit changed();
    return done;
}

bool ProjectKeeper::edit(std::size_t source, const Edit& edit) {
    return change([&](Project& project) { project.edit(project.ledger().keys_of(Sources(1, source)), edit); });
}

bool ProjectKeeper::may_edit(const Sources& sources) {
    if (sources.size() <= max_sources_in_an_edit) return true;
    emit notice({NoticeLevel::warning,
                 tr("At most %1 sources can be changed at once. Select fewer, or describe them with a filter.")
                     .arg(format_count(max_sources_in_an_edit))});
    return false;
}

void ProjectKeeper::edit_many(const Sources& sources, const Edit& edit, const std::function<void()>& then) {
    if (edit_job_.running()) return emit notice({NoticeLevel::warning, tr("The last change is still being made.")});
    if (!may_edit(sources)) return;
    const auto work = [sources, ledger = open_.ledger()](const Control& control) {
        return ledger.keys_of(sources, control);
    };
    edit_job_.start(tr("Changing the sources"), work, [=, this, before = open_.ledger().own.records](auto keys) {
        // What the user has done to a source since is the newer word.
        std::erase_if(keys,
                      [&](const auto& key) { return project_->annotation(key.row) != before.annotation(key.row); });
        if (change([&](Project& project) { project.edit(keys, edit); })) return then();
        if (!ready())
            emit notice({NoticeLevel::warning, tr("The change was not made, because another survey is being opened.")});
    });
}

bool ProjectKeeper::store_inputs(const std::vector<formats::ProjectInput>& inputs) {
    return attempt([&] { project_->file().set_inputs(inputs); });
}

bool ProjectKeeper::save_as(const QString& path) {
    const QString old_path = project_->file().path();
    if (!attempt([&] { project_->file().save_as(path); })) return false;
    if (old_path != project_->file().path() && formats::is_unnamed_path(old_path)) QFile::remove(old_path);
    emit leaving();
    emit changed();
    return true;
}

std::optional<formats::ProjectContents> ProjectKeeper::contents_of(const Project& project) {
    std::optional<formats::ProjectContents> contents;
    attempt([&] { contents = project.file().contents(); });
    return contents;
}

QString ProjectKeeper::recalled(const std::string& key) const {
    const auto found = stored_.find(key);
    return found == stored_.end() ? QString() : QString::fromUtf8(found->second);
}

void ProjectKeeper::remember(const std::string& key, const QString& value) {
    remembered_[key] = value.toUtf8();
    store_settings_soon();
}

void ProjectKeeper::store_settings() {
    settings_timer_.stop();
    StoredSettings changed = stored_settings(open_.setup());
    changed.insert(remembered_.begin(), remembered_.end());
    std::erase_if(changed, [&](const auto& entry) {
        return stored_.contains(entry.first) && stored_[entry.first] == entry.second;
    });
    if (changed.empty() || !attempt([&] { project_->file().set_settings(changed); })) return;
    for (auto& [key, value] : changed) stored_[key] = std::move(value);
}

}  // namespace verdet::gui
