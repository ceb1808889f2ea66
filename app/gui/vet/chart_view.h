#pragma once

#include "app/gui/vet/filtering.h"
#include "core/table/chart.h"

class QCheckBox;
class QComboBox;

namespace verdet::widgets {
class ChartPlot;
}

namespace verdet::gui {

/// Any column against another, a column's histogram, or the sky; linked to the selection both ways.
class ChartView : public QWidget {
    Q_OBJECT
public:
    enum class Kind { columns, sky };

    ChartView(Shell& shell, Filtering& filtering, Kind kind);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct AxisControls {
        QComboBox* column = nullptr;
        QCheckBox* log = nullptr;
    };

    QLayout* build_controls();
    void list_columns();
    void list_colourings();
    ChartSpec spec() const;
    QString axis_title(const ChartAxis& axis) const;
    void refresh();
    void show_chart(const std::shared_ptr<const Chart>& chart);
    void show_chosen();

    Shell& shell_;
    Document& document_ = shell_.document();
    Filtering& filtering_;
    Kind kind_;
    widgets::ChartPlot* plot_;
    AxisControls x_, y_;
    QComboBox* frame_ = nullptr;
    QComboBox* colouring_;
    QStringList listed_, listed_colourings_;
    Job job_;
    bool outdated_ = true;
};

}  // namespace verdet::gui
