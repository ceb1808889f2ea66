#include "widgets/model/instrument_plots.h"

#include "core/explain/numbers.h"

namespace verdet::widgets {
namespace {

struct InstrumentPlots {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::InstrumentPlots)
};

}  // namespace

void show_leakage_evidence(Plot& plot, const faraday::LearntInstrument& learnt) {
    plot.clear();
    plot.set_title(InstrumentPlots::tr("Leakage is a share of Stokes I, however polarised the source"));
    plot.set_labels(InstrumentPlots::tr("Polarised (% of I)"), InstrumentPlots::tr("Misfit (% of I)"));
    plot.set_log(plot.xAxis);
    plot.set_log(plot.yAxis);
    for (const bool thin : {false, true}) {
        std::vector<double> fractions, misfits;
        for (const auto& source : learnt.sources) {
            if ((source.p_thin > 0.5) != thin || !(source.misfit > 0)) continue;
            fractions.push_back(100 * source.fraction);
            misfits.push_back(100 * source.misfit);
        }
        if (fractions.empty()) continue;
        plot.add_points(thin ? InstrumentPlots::tr("Thin") : InstrumentPlots::tr("Complex"), fractions, misfits,
                        {.ink = thin ? Ink::simple : Ink::complex,
                         .opacity = 0.7,
                         .shape = thin ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssDiamond});
    }
    if (learnt.levels.leakage > 0) {
        plot.add_level(InstrumentPlots::tr("Leakage %1").arg(percent_text(learnt.levels.leakage)),
                       100 * learnt.levels.leakage, {.ink = Ink::model, .dash = Qt::DashLine});
    }
    plot.reset_view();
}

void show_ripple_evidence(Plot& plot, const faraday::LearntInstrument& learnt) {
    plot.clear();
    plot.set_title(InstrumentPlots::tr("A standing wave has one period in every source"));
    plot.set_labels(InstrumentPlots::tr("Period (MHz)"), InstrumentPlots::tr("Relative power"));
    plot.set_log(plot.xAxis);
    plot.include_zero_in_y();
    std::vector<double> period_mhz = learnt.period_hz;
    for (double& period : period_mhz) period /= 1e6;
    if (!period_mhz.empty()) plot.add_line({}, period_mhz, learnt.ripple_power, {.fill = 0.08});
    if (const double found_mhz = learnt.levels.ripple_period_hz / 1e6; found_mhz > 0)
        plot.add_marker(InstrumentPlots::tr("%1 MHz").arg(format_number(found_mhz)), found_mhz,
                        {.ink = Ink::model, .dash = Qt::DashLine});
    plot.reset_view();
}

}  // namespace verdet::widgets
