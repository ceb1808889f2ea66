#pragma once

#include <QStackedWidget>

#include "app/gui/model/model_state.h"
#include "core/analysis/label_learning.h"

class QComboBox;
class QPushButton;

namespace verdet::widgets {
class BarList;
class EmptyState;
class MembershipPlot;
class Plot;
class TextPage;
class TextTable;
}  // namespace verdet::widgets

namespace verdet::gui {

/// Adapts the built-in model to the user's labels, and shows what moved. No verdict changes until they adopt it.
class LabelsPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit LabelsPage(ModelState& state);

    void learn();

private:
    QWidget* make_summary_card();
    QWidget* make_curves_card();
    QWidget* make_suggestions_card();

    std::size_t usable_labels() const;
    /// Chooses between the result and an invitation.
    void refresh();
    void accept(std::optional<LabelLearning> learnt);
    void show_summary();
    void show_curves();

    ModelState& state_;
    Job job_;
    std::shared_ptr<const LabelLearning> learnt_;
    std::size_t model_ = 0;  ///< Its place in ModelState::models(), if it moved.
    QString failure_;

    widgets::EmptyState* invitation_;
    QPushButton *start_, *vet_;
    std::array<QPushButton*, 3> adoption_;
    widgets::TextPage* summary_;
    widgets::BarList* agreement_;
    widgets::Plot* weights_;
    QComboBox* features_;
    widgets::MembershipPlot* curves_;
    widgets::TextTable* suggestions_;
};

}  // namespace verdet::gui
