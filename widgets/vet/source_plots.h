#pragma once

#include "widgets/vet/fdf_plot.h"
#include "widgets/vet/spectrum_plot.h"

class QSplitter;
class QTabWidget;

namespace verdet::widgets {

/// All the plots of one source: the FDF and the spectrum, and beside them as many of the others as there is room for.
class SourcePlots : public QWidget {
    Q_OBJECT
public:
    struct Source {
        Spectrum spectrum;
        std::shared_ptr<const faraday::Inspection> inspection;
        std::vector<Overlay> overlays;
        std::optional<faraday::QuFit> fit;
        std::vector<DepthMarker> markers;
        std::optional<faraday::DepthRange> excluded;
    };

    /// `ranking` takes the top of the side column while it is shown.
    explicit SourcePlots(QWidget* ranking, QWidget* parent = nullptr);

    void show_source(const Source& source);
    void set_ranking_shown(bool shown);
    void reset_views();
    void store_layout() const;
    FdfPlot& fdf() { return *fdf_; }

signals:
    void channels_dragged(const std::vector<std::uint32_t>& channels, bool restore);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange_side();

    FdfPlot* fdf_;
    SpectrumPlot *spectrum_, *residual_, *angle_;
    QuPlanePlot* plane_;
    StokesPlot *stokes_i_, *stokes_v_;
    RmsfPlot* rmsf_;
    QWidget* ranking_;
    QSplitter *columns_, *main_;
    QWidget* side_;
    std::array<QTabWidget*, 3> decks_{};
    std::size_t deck_count_ = 0;
};

}  // namespace verdet::widgets
