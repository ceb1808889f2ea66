#pragma once

#include "app/gui/document/shell.h"
#include "core/project/views.h"

namespace verdet::widgets {
class FilterBar;
}

namespace verdet::gui {

/// Which sources are on view: views, subsets, the typed filter, and blind mode.
class Filtering : public QObject {
    Q_OBJECT
public:
    explicit Filtering(Shell& shell);

    widgets::FilterBar* bar() const { return bar_; }

    /// Offers a region or a cell of a chart as a subset, narrowed by what is on view, and selects its sources.
    void pick(const QString& filter);
    /// Its filter, while its sources are the selection.
    const QString& picked() const { return picked_; }
    void show_selected();
    void ask_to_keep_selected();

signals:
    void picked_changed();

private:
    void add_actions();
    void update_views();
    void choose_view(const std::string& name);
    const View& current_view() const;
    /// Why a view cannot be used now; empty when it can.
    QString obstacle(const View& view) const;
    bool take_typed(bool complain);
    void apply();
    void reapply();
    void follow_survey();
    void blind_changed();
    void ask_for_subset(const QString& filter, const Sources& sources);
    void remove_subset();

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    widgets::FilterBar* bar_;
    QAction* remove_ = nullptr;
    QTimer typing_timer_, complaint_timer_;
    Job pick_job_;
    std::vector<View> views_;
    std::optional<View> selection_view_;
    std::shared_ptr<const Sources> selection_rows_;  ///< Of that view, when it has no filter.
    std::string view_name_;
    QString typed_;  ///< The last text that was a sound filter.
    QString picked_;
    std::vector<std::string> column_names_;
    bool follows_edits_ = false;
};

}  // namespace verdet::gui
