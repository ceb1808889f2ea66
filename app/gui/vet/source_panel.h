#pragma once

#include "app/gui/document/shell.h"
#include "widgets/vet/fdf_plot.h"

namespace verdet::widgets {
class CutoutStrip;
class FitRanking;
class SourcePlots;
class VerdictCard;
}  // namespace verdet::widgets

namespace verdet::gui {

class Fitting;

/// The current source: its verdict over its plots, with masking, overlays and QU fits.
class SourcePanel : public QWidget {
    Q_OBJECT
public:
    /// Adds its actions to `menu`.
    SourcePanel(Shell& shell, QMenu& menu);

    void add_under_verdict(QWidget* widget);
    void set_fitting(bool fitting);
    /// For a row of buttons.
    QList<QAction*> main_actions() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void add_menu_actions(QMenu& menu);
    void show_examination();
    void show_verdict();
    void show_plots();

    void start_overlays();
    void start_cutout();
    void mask_channels(const Channels& channels, bool restore);
    void ask_for_mask();
    void mask_frequencies(const Sources& sources, QCPRange range_mhz);
    void unmask_selection();

    Shell& shell_;
    Document& document_;
    widgets::VerdictCard* verdict_;
    widgets::FitRanking* ranking_;
    widgets::SourcePlots* plots_;
    widgets::CutoutStrip* cutouts_;
    Fitting* fitting_;
    QAction* unmask_action_ = nullptr;
    Job mask_job_, overlay_job_, cutout_job_;
    std::shared_ptr<const Examination> shown_;
    std::vector<widgets::Overlay> overlays_;
};

}  // namespace verdet::gui
