#pragma once

#include "core/tasks/model_report/open_sources.h"
#include "widgets/plot/plot.h"

// How well a model does. Each function replaces the plot's title and contents, and draws `chosen` boldest.
namespace verdet::widgets {

/// `working` is the point that the threshold picks on the chosen curve.
void show_roc(Plot& plot, const tasks::ModelReport& report, learn::Kind chosen, const learn::Confusion& working);
void show_reliability(Plot& plot, const tasks::ModelReport& report, learn::Kind chosen);
void show_accuracy_by_snr(Plot& plot, const tasks::ModelReport& report, learn::Kind chosen);

/// The share of the open sources that each threshold would call complex, with the shares by the second opinions.
/// Null leaves the plot empty. `published_share` is that of a joined catalogue, or NaN.
void show_complex_share(Plot& plot, const tasks::OpenSources* sources, double threshold, double published_share);
QString label_of(tasks::OpenSources::Opinion opinion);

/// The mean probability of two-screen sources, over their separation and their ratio of amplitudes.
class PairPlot : public Plot {
    Q_OBJECT
public:
    explicit PairPlot(QWidget* parent = nullptr);

    void set_report(const tasks::ModelReport& report, learn::Kind kind);

private:
    QCPColorScale* scale_;
};

}  // namespace verdet::widgets
