#pragma once

#include <QWidget>

#include "app/gui/model/model_state.h"
#include "core/models/report/comparison.h"

class QPushButton;
class QStackedWidget;

namespace verdet::widgets {
class Card;
class ConfusionPlot;
class EmptyState;
class SourceScatter;
class TextTable;
}  // namespace verdet::widgets

namespace verdet::gui {

class ModelChooser;

/// The model in use and a second one, on the open sources.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(ModelState& state);

    /// Makes one of ModelState::models() the second, with its default classifier.
    void compare_with(std::size_t model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_views();
    void forget_second();
    void compare();
    void show_empty(const QString& title, const QString& advice);
    void show_comparison();
    void show_chosen();

    ModelState& state_;
    Job job_;
    ModelChooser* second_;
    QStackedWidget* stack_;
    widgets::EmptyState* empty_;
    widgets::SourceScatter* scatter_;
    widgets::ConfusionPlot* verdicts_;
    widgets::TextTable* list_;
    widgets::Card* list_card_;
    QPushButton* select_all_;
    std::optional<Results> second_results_;
    std::shared_ptr<const Comparison> comparison_;
    bool stale_ = true;
};

}  // namespace verdet::gui
