#pragma once

#include "core/models/label_training.h"
#include "core/models/report/model_report.h"

// Plots with a row for each feature. Each function replaces the plot's title and contents.
namespace verdet::widgets {

class Plot;

void show_loadings(Plot& plot, const ModelReport& report);
void show_weights(Plot& plot, const ModelReport& report);
/// LR's weights before and after it learnt from labels.
void show_weight_changes(Plot& plot, const LabelTraining& trained);
void show_importances(Plot& plot, const ModelReport& report);
/// What shuffling each feature does, with the redundant ones named.
void show_influence(Plot& plot, const ModelReport& report, ml::Kind kind);
/// A point for each source and feature: its contribution to the log-odds.
void show_contributions(Plot& plot, const ModelReport& report, ml::Kind kind);

}  // namespace verdet::widgets
