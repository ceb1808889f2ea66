#pragma once

#include <QTimer>

#include <set>

#include "app/gui/document/jobs.h"
#include "core/analysis/classify.h"
#include "core/table/verdict.h"

namespace verdet::gui {

using Sources = std::vector<std::uint32_t>;  ///< Rows of the survey.
using Channels = std::vector<std::uint32_t>;

/// One source with the curves behind its result.
struct Examination : Examined {
    std::size_t source;
    Spectrum spectrum;
};

/// What all of a window's workspaces share: the open survey, how it is judged, its results, and what is chosen.
/// Use it on the GUI thread only. Its survey, results, table and method are cheap to copy into a job.
class Session : public QObject {
    Q_OBJECT
public:
    /// Picks sources from the table. It runs on another thread, again whenever results or thresholds change.
    using Filter = std::function<Sources(const Table& table, const Control& control)>;
    using KnownMeasurements = decltype(ClassifyOptions::known);

    struct Order {
        std::string column = "p_complex";  ///< With none, sources keep the filter's order, or the survey's.
        Qt::SortOrder direction = Qt::DescendingOrder;
        bool operator==(const Order&) const = default;
    };

    Session();

    Jobs& jobs() { return jobs_; }
    /// Whether no work is running or about to.
    bool settled() const;

    // The survey. Opening one keeps the method and the thresholds, and forgets masks, filter and selection.
    void open(const std::vector<std::filesystem::path>& paths, const formats::ReadOptions& options = {});
    void open_demo();
    /// `paths` and `options` say where it came from.
    void set_survey(formats::Survey survey, std::vector<std::filesystem::path> paths = {},
                    formats::ReadOptions options = {});
    const formats::Survey& survey() const { return survey_; }
    const std::vector<std::filesystem::path>& paths() const { return paths_; }
    const formats::ReadOptions& read_options() const { return read_options_; }
    bool opening() const { return open_job_.running(); }

    // How it is judged. A new method starts a new run; new thresholds only change the verdicts.
    const Method& method() const { return method_; }
    void set_method(const Method& method);
    const Thresholds& thresholds() const { return thresholds_; }
    void set_thresholds(const Thresholds& thresholds);

    // Its results. A run starts on the next turn of the event loop, so a slot of survey_changed() can still set the
    // method, the masks and what is already known.
    const Results& results() const { return results_; }
    bool running() const { return run_job_.running() || run_timer_.isActive(); }
    /// Spares the next run from measuring these sources. Call it after set_method() and set_mask().
    void set_known(KnownMeasurements known) { known_ = std::move(known); }
    /// Keeps the run from starting, while something that it needs is loaded.
    void hold_run(bool hold);
    /// Carries on after a cancelled run.
    void resume();

    /// The result columns, then those of set_columns(), then the files' own. It has a row for each source.
    const Table& table() const { return table_; }
    /// Replaces the columns that `owner` has added. Call it again when their cells change; rows stay where they are
    /// until refresh_rows().
    void set_columns(const std::string& owner, std::vector<Column> columns);

    /// The complex share of a joined catalogue, else NaN. It is set just before that catalogue's columns.
    double published_share() const { return published_share_; }
    void set_published_share(double share) { published_share_ = share; }

    // The sources on view, filtered and ordered on another thread.
    const Sources& rows() const { return *rows_; }
    std::shared_ptr<const Sources> shared_rows() const { return rows_; }
    std::optional<std::size_t> row_of(std::size_t source) const;
    void set_filter(Filter filter);
    bool filtered() const { return filter_ != nullptr; }
    const Order& order() const { return order_; }
    void set_order(Order order);
    void refresh_rows();

    /// While blind, no view may show the model's opinion, or an order that gives it away.
    bool blind() const { return blind_; }
    void set_blind(bool blind);
    /// Whether a column is hidden for that reason.
    bool conceals(std::string_view column) const;

    // What is chosen. Until the user chooses, the current source is the first row.
    std::optional<std::size_t> current() const { return current_; }
    /// Makes a source current, and the whole selection.
    void set_current(std::size_t source);
    /// Moves by rows, stopping at the ends.
    void step(std::ptrdiff_t rows);
    /// Forgets the user's choice, so that the first row of the next order becomes current.
    void rewind() { user_has_chosen_ = false; }
    /// In ascending order.
    const Sources& selection() const { return *selection_; }
    std::shared_ptr<const Sources> shared_selection() const { return selection_; }
    /// The current source becomes `current` or, unless it is among them already, the selected one in the highest row.
    void select(Sources sources, std::optional<std::size_t> current = {});
    /// Of the current source, or of the one before while that is being computed. Null without one.
    std::shared_ptr<const Examination> examination() const { return examination_; }

    // Channels that the user leaves out, in ascending order.
    const ChannelMasks& masks() const { return masks_; }
    Channels mask(std::size_t source) const;
    void set_mask(std::size_t source, Channels channels);
    /// As set_mask(), and then mask_edited(): for the user's own edits, which can be undone.
    void edit_mask(std::size_t source, Channels channels);

signals:
    void survey_changed();
    /// The paths held no spectra, so the survey that was open stays.
    void open_failed(const QString& message);
    void method_changed();
    void thresholds_changed();
    /// Some results came or changed. During a run, a few times a second.
    void results_changed();
    /// Every source has its result.
    void run_finished();
    /// Also after each change of the survey, the results or the thresholds.
    void table_changed();
    void rows_changed();
    void blind_changed();
    void current_changed();
    void selection_changed();
    void examination_changed();
    void mask_changed(std::size_t source);
    void mask_edited(std::size_t source, const Channels& before, const Channels& after);

private:
    void restart_run();
    void start_run();
    void accept(const ResultBlock& block);
    void publish_results();
    void remeasure();
    void rebuild_table();
    void set_rows(Sources rows, Sources row_of_source);
    void choose(Sources selection, std::optional<std::size_t> current);
    void examine_current();

    Jobs jobs_;
    Job open_job_{jobs_}, run_job_{jobs_}, mask_job_{jobs_}, rows_job_{jobs_}, examine_job_{jobs_};
    QTimer run_timer_, publish_timer_;

    formats::Survey survey_;
    Table survey_columns_;
    std::vector<std::filesystem::path> paths_;
    formats::ReadOptions read_options_;
    Method method_;
    Thresholds thresholds_;
    ChannelMasks masks_;

    Results results_;
    KnownMeasurements known_;
    bool held_ = false;
    std::set<std::size_t> stale_;               ///< Masked since they were measured.
    std::map<std::size_t, Result> remeasured_;  ///< Newer than what the run will deliver.

    std::map<std::string, std::vector<Column>> added_columns_;
    Table table_;
    double published_share_ = undefined;
    Filter filter_;
    Order order_;
    bool blind_ = false;
    bool rows_outdated_ = false;
    std::shared_ptr<const Sources> rows_ = std::make_shared<Sources>();
    Sources row_of_source_;

    std::optional<std::size_t> current_;
    bool user_has_chosen_ = false;
    std::shared_ptr<const Sources> selection_ = std::make_shared<Sources>();
    std::shared_ptr<const Examination> examination_;
};

}  // namespace verdet::gui
