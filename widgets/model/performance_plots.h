#pragma once

#include "core/models/report/open_sources.h"
#include "widgets/plot/plot.h"

// How well a model does. Each function replaces the plot's title and contents, and draws `chosen` boldest.
namespace verdet::widgets {

/// `working` is the point that the threshold picks on the chosen curve.
void show_roc(Plot& plot, const ModelReport& report, ml::Kind chosen, const ml::Confusion& working);
void show_reliability(Plot& plot, const ModelReport& report, ml::Kind chosen);
void show_accuracy_by_snr(Plot& plot, const ModelReport& report, ml::Kind chosen);

/// The share of the open sources that each threshold would call complex, with the shares by the second opinions.
/// Null leaves the plot empty. `published_share` is that of a joined catalogue, or NaN.
void show_complex_share(Plot& plot, const OpenSources* sources, double threshold, double published_share);
QString label_of(OpenSources::Opinion opinion);

/// The mean probability of two-screen sources, over their separation and their ratio of amplitudes.
class PairPlot : public Plot {
    Q_OBJECT
public:
    explicit PairPlot(QWidget* parent = nullptr);

    void set_report(const ModelReport& report, ml::Kind kind);

private:
    QCPColorScale* scale_;
};

}  // namespace verdet::widgets
