#pragma once

#include "app/gui/document/session.h"
#include "app/gui/document/workspace.h"
#include "widgets/vet/fdf_plot.h"

class QActionGroup;
class QBoxLayout;
class QLabel;
class QSplitter;
class QStackedWidget;

namespace verdet::widgets {
class ChipRow;
class EmptyState;
class Gallery;
class SourceModel;
class SourceTable;
class VerdictCard;
}  // namespace verdet::widgets

namespace verdet::gui {

class SourcePanel;
class ThumbnailStore;

/// The sources beside the one that is chosen.
class VetWorkspace : public Workspace {
    Q_OBJECT
public:
    using MarkerSource = std::function<std::vector<widgets::DepthMarker>(std::size_t source)>;

    explicit VetWorkspace(MainWindow& window);

    /// A row across the top of the source list, whichever view shows it.
    void add_above_table(QWidget* widget);
    /// A row at the foot of the verdict card.
    void add_under_verdict(QWidget* widget);
    /// Another view of the sources, beside Table and Gallery. It is built when first shown. `name` is for show_page().
    void add_view(const QString& name, const QString& title, const QIcon& icon, const std::function<QWidget*()>& make);
    /// More markers for the FDF, such as published components. Call it again when they change.
    void set_extra_markers(MarkerSource markers);
    std::vector<widgets::DepthMarker> extra_markers(std::size_t source) const;
    /// Shows a column of the session's table that is hidden by default.
    void show_column(const QString& name);

    bool ready() const override;
    QStringList pages() const override;
    void show_page(const QString& name) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* build_list();
    void connect_list();
    void show_table();
    void show_rows();
    void show_current();
    void mark_current(bool reveal);
    void show_count();
    void show_tally();
    void show_state();
    void pick(int row, Qt::KeyboardModifiers modifiers);
    void store_split() const;

    MainWindow& window_;
    Session& session_;
    ThumbnailStore* thumbnails_;
    widgets::SourceModel* model_;
    widgets::SourceTable* table_;
    widgets::Gallery* gallery_;
    SourcePanel* panel_;
    MarkerSource extra_markers_;
    QStackedWidget* states_;
    QSplitter* splitter_;
    QStackedWidget* views_ = nullptr;
    QActionGroup* view_actions_ = nullptr;
    QAction* after_views_ = nullptr;  ///< In the menu.
    QBoxLayout* view_buttons_ = nullptr;
    QBoxLayout* above_table_ = nullptr;
    QLabel* count_ = nullptr;
    widgets::ChipRow* tally_ = nullptr;
    widgets::EmptyState* no_rows_ = nullptr;
    Job tally_job_;
    std::map<QString, std::function<QWidget*()>> view_makers_;
    QString view_;
    Session::Order shown_order_;
    std::optional<std::size_t> anchor_;  ///< The source at which a range of rows starts.
};

}  // namespace verdet::gui
