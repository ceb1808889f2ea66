#include "widgets/vet/inspection_plot.h"

namespace verdet::widgets {

void InspectionPlot::set_inspection(std::shared_ptr<const faraday::Inspection> inspection) {
    inspection_ = std::move(inspection);
    refresh();
}

void InspectionPlot::set_overlays(const QString& own_name, std::vector<Overlay> overlays) {
    own_name_ = own_name;
    overlays_ = std::move(overlays);
}

void InspectionPlot::refresh() {
    outdated_ = !isVisible();
    if (!outdated_) rebuild();
}

void InspectionPlot::rebuild() {
    outdated_ = false;
    clear();
    if (inspection_ && overlays_.empty()) {
        add_source(*inspection_);
    } else if (inspection_) {
        add_overlay(own_name_, *inspection_, Ink::data);
        for (int k = 0; const Overlay& overlay : overlays_)
            add_overlay(overlay.name, *overlay.inspection, series_ink(k++));
    }
    draw();
}

void InspectionPlot::showEvent(QShowEvent* event) {
    if (outdated_) rebuild();
    Plot::showEvent(event);
}

}  // namespace verdet::widgets
