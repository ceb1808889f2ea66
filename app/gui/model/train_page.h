#pragma once

#include <QWidget>

#include "app/gui/model/model_state.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace verdet::widgets {
class Card;
class LossPlot;
class ScoreTable;
class TrainingForm;
}  // namespace verdet::widgets

namespace verdet::gui {

/// Trains a model while its losses are drawn. The new model joins the state's, but is used only when the user says so.
class TrainPage : public QWidget {
    Q_OBJECT
public:
    explicit TrainPage(ModelState& state);

    void train(const TrainingPlan& plan);

private:
    QWidget* make_form_card();
    QWidget* make_result_card();
    void find_open_band();
    void show_status(const QString& text);
    void accept(PlannedModel trained);

    ModelState& state_;
    Job train_job_, band_job_;
    widgets::TrainingForm* form_;
    QPushButton *start_, *cancel_;
    QProgressBar* progress_;
    QLabel* status_;
    widgets::LossPlot* loss_;
    widgets::Card* result_ = nullptr;
    widgets::ScoreTable* scores_;
    QLabel* recipe_;
    std::size_t newest_ = 0;
};

}  // namespace verdet::gui
