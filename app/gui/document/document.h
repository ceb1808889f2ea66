#pragma once

#include "app/gui/document/project_keeper.h"
#include "app/gui/document/rows.h"
#include "app/gui/document/run.h"
#include "app/gui/document/selection.h"

namespace verdet::gui {

/// The Qt face of the open survey, which all of a window's workspaces share. Use it on the GUI thread only, and give
/// jobs a copy of open_survey().
class Document : public QObject {
    Q_OBJECT
public:
    Document();

    Jobs& jobs() { return jobs_; }
    Run& run() { return run_; }
    Rows& rows() { return rows_; }
    Selection& selection() { return selection_; }
    ProjectKeeper& project() { return project_; }
    /// Whether no work is running or about to.
    bool settled() const { return jobs_.idle() && run_.settled(); }

    const OpenSurvey& open_survey() const { return open_; }
    const formats::Survey& survey() const { return open_.survey(); }
    const Method& method() const { return open_.setup().method; }
    const Thresholds& thresholds() const { return open_.setup().thresholds; }
    const Results& results() const { return open_.results(); }
    const Ledger& ledger() const { return open_.ledger(); }
    const Table& table() const { return table_; }

    /// These keep the method and the thresholds, and also the project if the inputs include all that are open.
    void open(Inputs inputs);
    void open_simulated(const QString& title, const std::function<formats::Survey(const Control&)>& simulate);
    void open_demo();
    void open_demo_field();
    /// Opens a project's survey from `inputs`, which may have been relinked. `then` follows its success.
    void open_project(const std::shared_ptr<Project>& project, const std::vector<formats::ProjectInput>& inputs,
                      const std::function<void()>& then);
    bool opening() const { return open_job_.running(); }
    void close();

    /// A new method starts a new run; new thresholds only change the verdicts.
    void set_method(const Method& method);
    void set_thresholds(const Thresholds& thresholds);
    /// Commits to the project first, and returns false if that fails. Null removes the catalogue.
    bool set_catalogue(std::shared_ptr<const JoinedCatalogue> catalogue);
    /// Leaves channels of a source out, as an edit that can be undone.
    void set_mask(std::size_t source, Channels channels);

    /// While blind, no view may show an opinion, or an order that gives one away.
    bool blind() const { return open_.setup().blind; }
    void set_blind(bool blind);
    /// table() without what blind mode hides.
    Table visible_table() const;
    /// What is wrong with a filter. In blind mode, so is reading an opinion.
    std::optional<FilterError> fault_in(const QString& filter) const;

signals:
    void survey_changed();
    /// The paths held no spectra, so the survey that was open stays.
    void open_failed(const QString& message);
    void method_changed();
    void thresholds_changed();
    void blind_changed();
    void catalogue_changed();
    /// After any change to the table's columns or cells.
    void table_changed();
    void mask_changed(std::size_t source);
    /// A colleague's labels have been imported into this column.
    void colleague_added(const QString& column);

private:
    void start_opening(const QString& title, const Inputs& inputs,
                       const std::function<OpenSurvey(Setup, const Control&)>& open);
    void adopt(OpenSurvey open, std::shared_ptr<Project> project);
    void follow_edit();
    void rebuild_table();

    Jobs jobs_;
    Job open_job_{jobs_};
    OpenSurvey open_;
    Table table_ = open_.table();
    Run run_{open_, jobs_};
    Rows rows_{open_, jobs_};
    Selection selection_{open_, rows_, jobs_};
    ProjectKeeper project_{open_, jobs_};
};

}  // namespace verdet::gui
