#pragma once

#include "app/gui/vet/filtering.h"
#include "core/table/agreement.h"

class QComboBox;

namespace verdet::widgets {
class EmptyState;
class ConfusionPlot;
}  // namespace verdet::widgets

namespace verdet::gui {

/// The user's labels against the verdicts, or against a colleague's labels.
class AgreementView : public QWidget {
    Q_OBJECT
public:
    AgreementView(Shell& shell, Filtering& filtering);

    void compare_with(const QString& column);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list_others();
    void refresh();

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    QComboBox* others_;
    QPushButton* remove_;
    QLabel* summary_;
    QStackedWidget* states_;
    widgets::EmptyState* empty_;
    widgets::ConfusionPlot* matrix_;
    Agreement agreement_;
};

}  // namespace verdet::gui
