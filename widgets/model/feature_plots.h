#pragma once

#include "core/tasks/model_report/report.h"

// Plots with a row for each feature. Each function replaces the plot's title and contents.
namespace verdet::widgets {

class Plot;

void show_loadings(Plot& plot, const tasks::ModelReport& report);
void show_weights(Plot& plot, const tasks::ModelReport& report);
void show_importances(Plot& plot, const tasks::ModelReport& report);
/// What shuffling each feature does, with the redundant ones named.
void show_influence(Plot& plot, const tasks::ModelReport& report, learn::Kind kind);
/// A point for each source and feature: its contribution to the log-odds.
void show_contributions(Plot& plot, const tasks::ModelReport& report, learn::Kind kind);

}  // namespace verdet::widgets
