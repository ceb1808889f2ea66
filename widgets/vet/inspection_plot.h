#pragma once

#include "core/faraday/analysis.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// Another source, drawn over the one on view.
struct Overlay {
    QString name;
    std::shared_ptr<const faraday::Inspection> inspection;
};

/// A plot of one source. Setters only store; refresh() draws.
class InspectionPlot : public Plot {
    Q_OBJECT
public:
    using Plot::Plot;

    /// Null empties the plot. This one setter also refreshes.
    void set_inspection(std::shared_ptr<const faraday::Inspection> inspection);
    /// With overlays, the source on view is drawn plainly, under `own_name`.
    void set_overlays(const QString& own_name, std::vector<Overlay> overlays);
    /// Clears, calls add_source() and draws. A hidden plot waits until it is shown.
    void refresh();
    /// The same at once, for a plot that is saved without being shown.
    void rebuild();

protected:
    /// Adds the source on view. Override it to draw more.
    virtual void add_source(const faraday::Inspection& inspection) = 0;
    /// Adds one of several sources. A plot that is never given overlays need not.
    virtual void add_overlay(const QString& /*name*/, const faraday::Inspection& /*inspection*/, Ink /*ink*/) {}

    void showEvent(QShowEvent* event) override;

private:
    std::shared_ptr<const faraday::Inspection> inspection_;
    QString own_name_;
    std::vector<Overlay> overlays_;
    bool outdated_ = false;
};

}  // namespace verdet::widgets
