#include "widgets/vet/source_plots.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include "widgets/theme/panels.h"

namespace verdet::widgets {

SourcePlots::SourcePlots(QWidget* ranking, QWidget* parent)
    : QWidget(parent),
      fdf_(new FdfPlot),
      spectrum_(new SpectrumPlot),
      residual_(new SpectrumPlot(SpectrumPlot::Quantity::residual)),
      angle_(new SpectrumPlot(SpectrumPlot::Quantity::angle)),
      plane_(new QuPlanePlot),
      stokes_i_(new StokesPlot(StokesPlot::Parameter::i)),
      stokes_v_(new StokesPlot(StokesPlot::Parameter::v)),
      rmsf_(new RmsfPlot),
      ranking_(ranking),
      columns_(new QSplitter),
      main_(new QSplitter(Qt::Vertical)),
      side_(new QWidget) {
    spectrum_->setObjectName("polarisation");
    auto* spectra = new Card;
    spectra->body()->setSpacing(0);
    spectra->body()->addWidget(spectrum_, 8);
    spectra->body()->addWidget(residual_, 5);
    main_->addWidget(new Card({}, fdf_));
    main_->addWidget(spectra);
    main_->setSizes({4600, 5400});

    auto* side = new QVBoxLayout(side_);
    side->setContentsMargins({});
    side->setSpacing(space::s);
    side->addWidget(ranking_, 4);
    ranking_->hide();
    ranking_->setMinimumWidth(300);
    for (QTabWidget*& deck : decks_) {
        deck = new QTabWidget;
        deck->tabBar()->setAccessibleName(tr("More plots"));
        deck->setElideMode(Qt::ElideRight);
        deck->setUsesScrollButtons(false);
        auto* card = new Card({}, deck);
        card->body()->setContentsMargins(space::s, 2, space::s, space::s);
        side->addWidget(card, 2);
    }
    columns_->addWidget(main_);
    columns_->addWidget(side_);
    columns_->setCollapsible(0, false);
    columns_->setSizes({6500, 3500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns_);
    columns_->restoreState(QSettings().value("vet/plot_columns").toByteArray());
    main_->restoreState(QSettings().value("vet/plot_rows").toByteArray());
    arrange_side();

    residual_->align_under(spectrum_);
    spectrum_->link_x(residual_);
    spectrum_->link_x(angle_);
    stokes_i_->link_x(stokes_v_);
    for (ChannelPlot* plot : std::initializer_list<ChannelPlot*>{spectrum_, residual_, angle_, stokes_i_, stokes_v_}) {
        plot->set_drag(Plot::Drag::x_range);
        connect(plot, &ChannelPlot::channels_dragged, this, &SourcePlots::channels_dragged);
    }
}

void SourcePlots::store_layout() const {
    QSettings().setValue("vet/plot_columns", columns_->saveState());
    QSettings().setValue("vet/plot_rows", main_->saveState());
}

void SourcePlots::set_ranking_shown(bool shown) {
    ranking_->setVisible(shown);
    arrange_side();
}

void SourcePlots::resizeEvent(QResizeEvent* /*event*/) { arrange_side(); }

void SourcePlots::arrange_side() {
    const bool ranking = !ranking_->isHidden();
    side_->setVisible(ranking || width() >= 620);
    const std::size_t count = ranking ? 1 : (height() >= 690 ? 3 : 2);
    if (std::exchange(deck_count_, count) == count) return;

    struct Tab {
        Plot* plot;
        QString title;
        std::size_t deck;  ///< When there are three.
    };
    const std::array tabs{Tab{plane_, tr("q–u"), 0}, Tab{rmsf_, tr("RMSF"), 0},
                          Tab{stokes_i_, count == 1 ? "I" : tr("Stokes I"), 2},
                          Tab{stokes_v_, count == 1 ? "V" : tr("Stokes V"), 2}, Tab{angle_, tr("Angle"), 1}};
    for (QTabWidget* deck : decks_) deck->clear();
    for (const Tab& tab : tabs) decks_[std::min(tab.deck, count - 1)]->addTab(tab.plot, tab.title);
    for (QTabWidget* deck : decks_) deck->parentWidget()->setVisible(deck->count() > 0);
}

void SourcePlots::show_source(const Source& source) {
    std::vector<DepthMarker> markers = source.markers;
    for (std::size_t k = 0; source.fit && k < source.fit->screens.size(); ++k) {
        const faraday::Screen& screen = source.fit->screens[k];
        markers.push_back({QString("φ_%1").arg(k + 1), screen.depth_rad_m2 + screen.thickness_rad_m2 / 2, Ink::model});
    }
    fdf_->set_extra_markers(std::move(markers));
    fdf_->set_excluded(source.excluded);
    fdf_->set_fitted(source.fit ? source.fit->screens : std::vector<faraday::QuScreen>());
    for (SpectrumPlot* plot : {spectrum_, residual_, angle_}) plot->set_fit(source.fit);
    plane_->set_fit(source.fit);
    for (StokesPlot* plot : {stokes_i_, stokes_v_}) plot->set_spectrum(source.spectrum);
    // Residuals from different models cannot be compared.
    residual_->setVisible(source.overlays.empty());
    spectrum_->set_x_axis_bare(source.overlays.empty());
    for (InspectionPlot* plot : std::initializer_list<InspectionPlot*>{fdf_, spectrum_, angle_, plane_, rmsf_}) {
        plot->set_overlays(QString::fromStdString(source.spectrum.name), source.overlays);
    }
    for (InspectionPlot* plot : findChildren<InspectionPlot*>()) plot->set_inspection(source.inspection);
}

void SourcePlots::reset_views() {
    for (Plot* plot : findChildren<Plot*>()) plot->reset_view();
}

}  // namespace verdet::widgets
