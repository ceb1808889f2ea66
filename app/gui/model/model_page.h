#pragma once

#include <QStackedWidget>

#include "app/gui/model/model_state.h"

class QGridLayout;

namespace verdet::widgets {
class EmptyState;
}

namespace verdet::gui {

/// A tab that shows the report, and says so while there is none. It is redrawn only while it is on view.
class ModelPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit ModelPage(ModelState& state);

protected:
    // Each is called only with a report, and is followed by those below it.
    virtual void show_report() {}
    virtual void show_sources() {}
    virtual void show_chosen() {}

    /// Puts `content` in a card on the page's grid, under an object name.
    template <class Widget>
    Widget* place(const char* name, Widget* content, int row, int column, int row_span = 1, int column_span = 1) {
        add_card(name, content, {column, row, column_span, row_span});
        return content;
    }
    /// Gives other cells to the card that place() put around `content`.
    void move_card(QWidget* content, int row, int column, int row_span, int column_span);
    /// The relative sizes of the grid's columns and rows.
    void set_stretches(std::initializer_list<int> columns, std::initializer_list<int> rows);

    void showEvent(QShowEvent* event) override;

    ModelState& state_;

private:
    enum class Stale { nothing, chosen, sources, report };

    void add_card(const char* name, QWidget* content, QRect cells);
    void refresh(Stale stale);

    QGridLayout* grid_;
    widgets::EmptyState* waiting_;
    QWidget* retry_;
    Stale stale_ = Stale::report;
};

}  // namespace verdet::gui
