#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/workspace.h"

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
}  // namespace verdet::widgets

namespace verdet::gui {

class Filtering;
class Labelling;
class SourcePanel;
class ThumbnailStore;

/// The sources beside the one that is chosen.
class VetWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit VetWorkspace(Shell& shell);

    bool ready() const override;
    QStringList pages() const override;
    void show_page(const QString& name) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* build_list();
    /// A view of the sources, built when it is first shown. `name` is for show_page().
    void add_view(const QString& name, const QString& title, const QIcon& icon, const std::function<QWidget*()>& make);
    /// Shows a column that is hidden by default.
    void show_column(const QString& name);
    void show_catalogue();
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

    Shell& shell_;
    Document& document_;
    ThumbnailStore* thumbnails_;
    widgets::SourceModel* model_;
    widgets::SourceTable* table_;
    widgets::Gallery* gallery_;
    SourcePanel* panel_;
    Labelling* labelling_;
    Filtering* filtering_;
    QStackedWidget* states_;
    QSplitter* splitter_;
    QStackedWidget* views_ = nullptr;
    QActionGroup* view_actions_ = nullptr;
    QAction* after_views_ = nullptr;  ///< In the menu.
    QBoxLayout* view_buttons_ = nullptr;
    QLabel* count_ = nullptr;
    widgets::ChipRow* tally_ = nullptr;
    widgets::EmptyState* no_rows_ = nullptr;
    Job tally_job_;
    std::map<QString, std::function<QWidget*()>> view_makers_;
    QString view_;
    Order shown_order_;
    std::optional<std::size_t> anchor_;  ///< The source at which a range of rows starts.
};

}  // namespace verdet::gui
