#pragma once

#include "core/faraday/qu_fit/qu_screen.h"
#include "widgets/vet/inspection_plot.h"

namespace verdet {
class OpenSurvey;
}

namespace verdet::widgets {

struct DepthMarker {
    QString label;
    double depth_rad_m2;
    Ink ink = Ink::muted;
};

/// The Faraday dispersion function with its layers, and the markers φ_w and φ_a.
class FdfPlot : public InspectionPlot {
    Q_OBJECT
public:
    explicit FdfPlot(QWidget* parent = nullptr);

    void set_extra_markers(std::vector<DepthMarker> markers) { extra_markers_ = std::move(markers); }
    /// The components of a QU fit, which are drawn in their true shapes.
    void set_fitted(std::vector<faraday::QuScreen> screens) { fitted_ = std::move(screens); }
    void set_excluded(std::optional<faraday::DepthRange> range) { excluded_ = range; }
    /// |F| around a source in a cube.
    void set_off_source(faraday::DepthCurve curve) { off_source_ = std::move(curve); }
    /// Whether the home view spans every depth, and not just the emission.
    void set_whole_range(bool whole) { whole_range_ = whole; }

protected:
    void add_source(const faraday::Inspection& inspection) override;
    void add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) override;

private:
    void add_fitted(const faraday::Inspection& inspection);

    std::vector<faraday::QuScreen> fitted_;
    std::vector<DepthMarker> extra_markers_;
    std::optional<faraday::DepthRange> excluded_;
    faraday::DepthCurve off_source_;
    bool whole_range_ = false;
};

/// The rotation measure spread function.
class RmsfPlot : public InspectionPlot {
    Q_OBJECT
public:
    explicit RmsfPlot(QWidget* parent = nullptr);

protected:
    void add_source(const faraday::Inspection& inspection) override;
    void add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) override;
};

/// A catalogue's components of a source. There are none in blind mode, since their number is a verdict too.
std::vector<DepthMarker> published_markers(const OpenSurvey& open, std::size_t source);

}  // namespace verdet::widgets
