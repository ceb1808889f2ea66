#pragma once

#include <QPointer>

#include "app/gui/document/shell.h"
#include "core/analysis/source_fits.h"

namespace verdet::widgets {
class CornerPlot;
class FitRanking;
}  // namespace verdet::widgets

namespace verdet::gui {

/// QU fits of the source on show, and the commands that edit, keep and multiply them.
class Fitting : public QObject {
    Q_OBJECT
public:
    /// Adds its actions to `menu` and to the ranking.
    Fitting(Shell& shell, QMenu& menu, widgets::FitRanking& ranking);

    QAction* toggle() const { return toggle_; }
    /// A source with a kept fit is fitted as that was, until other models are asked for.
    void show_source(std::optional<std::size_t> source);

signals:
    /// The chosen fit has changed, or fitting was turned on or off.
    void changed();

private:
    const formats::KeptFit* kept() const;
    void ask_for(const faraday::QuRequest& request);
    void start();
    void show_state();
    void edit_models();
    void set_posterior(bool posterior);
    void show_corner_plot();
    void keep(bool wanted);
    void fit_selection();

    Shell& shell_;
    Document& document_ = shell_.document();
    widgets::FitRanking& ranking_;
    QPointer<widgets::CornerPlot> corner_;
    QAction *toggle_, *posterior_, *keep_;
    Job job_{document_.jobs()}, selection_job_{document_.jobs(), Job::Kind::writes};
    std::optional<std::size_t> source_;
    faraday::QuRequest usual_, request_;  ///< For any source, and for this one.
    SourceFits fitted_;
};

}  // namespace verdet::gui
