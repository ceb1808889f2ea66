#include "widgets/explain/look_alikes.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/explain/numbers.h"
#include "widgets/explain/depth_curves.h"

namespace verdet::widgets {
namespace {

void add_look_alike(Plot& plot, const Neighbours::Source& source) {
    const faraday::Measurement& measured = source.inspection.measurement;
    const Ink ink = source.truth.is_complex ? Ink::complex : Ink::simple;
    QCPRange view(measured.peak.depth_rad_m2, measured.peak.depth_rad_m2);
    double strongest = 0;
    for (const faraday::Screen& screen : source.truth.screens) {
        view.expand({screen.depth_rad_m2, screen.depth_rad_m2 + screen.thickness_rad_m2});
        strongest = std::max(strongest, screen.amplitude);
    }
    view = {view.lower - 2.5 * measured.rmsf_fwhm_rad_m2, view.upper + 2.5 * measured.rmsf_fwhm_rad_m2};
    add_magnitude(plot, {}, source.inspection.dirty, view, {.width = 1.2, .fill = 0.08}, 1 / measured.peak.amplitude);
    // The ticks are the screens' depths.
    auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    plot.xAxis->setTicker(ticks);
    for (const faraday::Screen& screen : source.truth.screens) {
        const double centre = screen.depth_rad_m2 + screen.thickness_rad_m2 / 2;
        const auto crowds = [&](double other) { return std::abs(other - centre) < 0.2 * view.size(); };
        if (std::ranges::none_of(ticks->ticks().keys(), crowds))
            ticks->addTick(centre, signed_text(centre, measured.rmsf_fwhm_rad_m2 / 10));
        const double height = screen.amplitude / strongest;
        add_spread(plot, screen, height, ink);
        plot.add_stems({}, std::array{centre}, std::array{height}, {.ink = ink, .width = 2, .size = 6});
    }
    plot.set_title((source.truth.is_complex ? LookAlikes::tr("Complex, S/N %1") : LookAlikes::tr("Simple, S/N %1"))
                       .arg(figure_text(measured.peak.snr)));
    plot.set_home_x(view);
    plot.set_home_y({0, 1.1});
}

}  // namespace

LookAlikes::LookAlikes(QWidget* parent)
    : Card(tr("Nearest simulated sources, with their true screens"), nullptr, parent),
      tally_(make_label({}, Type::body, Ink::muted)) {
    add_tool(tally_);
    auto* row = new QHBoxLayout;
    row->setSpacing(space::xs);
    for (std::size_t k = 0; k < Neighbours::drawn; ++k) {
        auto* plot = new Plot;
        plot->yAxis->setVisible(false);
        plot->set_text_scale(0.9);
        plot->set_readout([](QPointF at) { return tr("φ: %1 rad m⁻²").arg(figure_text(at.x(), 3)); });
        row->addWidget(plot, 1);
        plots_.push_back(plot);
    }
    body()->addLayout(row, 1);
}

void LookAlikes::show_neighbours(const Neighbours& neighbours, const QString& why_none) {
    tally_->setText(neighbours.counted == 0
                        ? why_none
                        : tr("%1 of the nearest %2 are complex").arg(neighbours.complex).arg(neighbours.counted));
    for (std::size_t k = 0; k < plots_.size(); ++k) {
        Plot& plot = *plots_[k];
        plot.clear();
        plot.set_title({});
        plot.xAxis->setVisible(k < neighbours.sources.size());
        if (k < neighbours.sources.size()) add_look_alike(plot, neighbours.sources[k]);
        plot.reset_view();
    }
}

void LookAlikes::resizeEvent(QResizeEvent* event) {
    constexpr int least_width = 190;
    for (int k = 0; k < std::ssize(plots_); ++k) plots_[k]->setVisible(k < 2 || (k + 1) * least_width < width());
    Card::resizeEvent(event);
}

}  // namespace verdet::widgets
