#include "widgets/model/performance_plots.h"

#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"

namespace verdet::widgets {
namespace {

struct PerformancePlots {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::PerformancePlots)
};

Style kind_line(ml::Kind kind, ml::Kind chosen) {
    constexpr std::array dashes{Qt::DashLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    if (kind == chosen) return {.ink = ink_of(kind), .width = 2.2};
    return {.ink = ink_of(kind), .width = 1.2, .dash = dashes[static_cast<std::size_t>(kind)]};
}

/// The 1σ error of a share of `count` trials, which is not zero even when all of them agree.
double binomial_error(double share, std::size_t count) {
    const auto trials = static_cast<double>(count);
    return std::sqrt((share * (1 - share) + 0.25 / trials) / (trials + 1));
}

struct ShareSeries {
    std::vector<double> x, shares, errors;

    void add(double at, double share, std::size_t count, double scale = 1) {
        x.push_back(at);
        shares.push_back(scale * share);
        errors.push_back(scale * binomial_error(share, count));
    }

    void draw(Plot& plot, ml::Kind kind, ml::Kind chosen) const {
        plot.add_line(short_label_of(kind), x, shares, kind_line(kind, chosen));
        if (kind == chosen) plot.add_points(short_label_of(kind), x, shares, {.ink = ink_of(kind), .size = 5}, errors);
    }
};

}  // namespace

void show_roc(Plot& plot, const ModelReport& report, ml::Kind chosen, const ml::Confusion& working) {
    plot.clear();
    plot.set_title(PerformancePlots::tr("ROC"));
    plot.set_labels(PerformancePlots::tr("Simple called complex (%)"), PerformancePlots::tr("Complex found (%)"));
    // Good classifiers differ only at small false positive rates.
    plot.set_log(plot.xAxis);
    constexpr double least_percent = 0.01;
    for (const ml::Kind kind : ml::all_kinds) {
        std::vector<double> x;
        std::vector<double> y;
        for (const ml::RocPoint& point : report.of(kind).roc.points) {
            const double percent = std::max(100 * point.false_positive_rate, least_percent);
            if (!x.empty() && percent < 1.02 * x.back()) {
                y.back() = 100 * point.true_positive_rate;
                continue;
            }
            x.push_back(percent);
            y.push_back(100 * point.true_positive_rate);
        }
        plot.add_line(short_label_of(kind), x, y, kind_line(kind, chosen));
    }
    const double x = std::max(100 * working.false_positive_rate(), least_percent);
    const double y = 100 * (1 - working.false_negative_rate());
    plot.add_points(PerformancePlots::tr("Threshold"), {&x, 1}, {&y, 1}, {.ink = Ink::text, .size = 9});
    plot.set_home_x({0.8 * least_percent, 100});
    plot.draw();
}

void show_reliability(Plot& plot, const ModelReport& report, ml::Kind chosen) {
    plot.clear();
    plot.set_title(PerformancePlots::tr("Reliability"));
    plot.set_labels(PerformancePlots::tr("Predicted p(complex)"), PerformancePlots::tr("Share that is complex"));
    const std::array ends{0.0, 1.0};
    plot.add_line({}, ends, ends, {.ink = Ink::masked, .width = 1});
    for (const ml::Kind kind : ml::all_kinds) {
        ShareSeries series;
        for (const auto& bin : report.of(kind).reliability.bins) series.add(bin.predicted, bin.observed, bin.count);
        series.draw(plot, kind, chosen);
    }
    plot.set_home_x({-0.02, 1.02});
    plot.set_home_y({-0.03, 1.03});
    plot.draw();
}

void show_accuracy_by_snr(Plot& plot, const ModelReport& report, ml::Kind chosen) {
    plot.clear();
    plot.set_title(PerformancePlots::tr("Accuracy by S/N"));
    plot.set_labels(PerformancePlots::tr("Peak S/N"), PerformancePlots::tr("Right at p = 0.5 (%)"));
    plot.set_log(plot.xAxis);
    for (const ml::Kind kind : ml::all_kinds) {
        ShareSeries series;
        for (const SnrBin& bin : report.of(kind).by_snr) {
            series.add(bin.snr, bin.confusion.accuracy(), bin.confusion.total(), 100);
        }
        series.draw(plot, kind, chosen);
    }
    if (report.model.features() != faraday::FeatureSet::paper) {
        plot.add_marker(PerformancePlots::tr("Detection"), Thresholds().detection_snr,
                        {.ink = Ink::muted, .width = 1, .dash = Qt::DashLine});
    }
    plot.draw();
}

QString label_of(OpenSources::Opinion opinion) {
    return std::array{PerformancePlots::tr("Truth"), PerformancePlots::tr("SPICE-RACS rule"),
                      PerformancePlots::tr("POSSUM rule")}[static_cast<std::size_t>(opinion)];
}

void show_complex_share(Plot& plot, const OpenSources* sources, double threshold, double published_share) {
    plot.clear();
    plot.set_title(PerformancePlots::tr("Complex share"));
    plot.set_labels(PerformancePlots::tr("Threshold on p(complex)"), PerformancePlots::tr("Called complex (%)"));
    if (!sources || sources->points.sources.empty()) return plot.draw();
    constexpr int steps = 500;
    std::vector<double> x(steps);
    std::vector<double> y(steps);
    for (int step = 0; step < steps; ++step) {
        x[step] = static_cast<double>(step) / steps;
        y[step] = 100 * sources->complex_share(x[step]);
    }
    plot.add_line(PerformancePlots::tr("Model"), x, y, {.ink = Ink::complex, .width = 2, .fill = 0.1});

    // In the legend and not as labelled levels, which would overlap when the opinions agree.
    constexpr std::array styles{Style{.ink = Ink::text, .width = 1},
                                Style{.ink = Ink::model, .width = 1.2, .dash = Qt::DashLine},
                                Style{.ink = Ink::phi_a, .width = 1.2, .dash = Qt::DashDotLine}};
    const auto add_share = [&](const QString& name, double share, const Style& style) {
        if (!std::isnan(share)) plot.add_line(name, std::array{0.0, 1.0}, std::array{100 * share, 100 * share}, style);
    };
    for (const auto& second : sources->opinions) {
        add_share(label_of(second.opinion), second.complex_share(), styles[static_cast<std::size_t>(second.opinion)]);
    }
    add_share(PerformancePlots::tr("Published"), published_share, {.ink = Ink::phi_w, .width = 2, .dash = Qt::DotLine});
    plot.add_marker(PerformancePlots::tr("%1 at %2")
                        .arg(format_percent(sources->complex_share(threshold)), format_probability(threshold)),
                    threshold, {.ink = Ink::text, .width = 1});
    plot.set_home_x({0, 1});
    plot.set_home_y({0, 102});
    plot.draw();
}

PairPlot::PairPlot(QWidget* parent) : Plot({}, parent), scale_(new QCPColorScale(this)) {
    plotLayout()->addElement(1, 1, scale_);
    plotLayout()->setColumnSpacing(0);
    auto* margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setBarWidth(space::s);
    scale_->setRangeDrag(false);
    scale_->setRangeZoom(false);
    scale_->setDataRange({0, 1});
    scale_->axis()->ticker()->setTickCount(2);
    scale_->axis()->setSubTicks(false);
}

void PairPlot::set_report(const ModelReport& report, ml::Kind kind) {
    clear();
    set_title(tr("Mean p(complex) of two screens, by %1").arg(short_label_of(kind)));
    set_labels(report.pairs.in_resolutions() ? tr("Separation (FWHM)") : tr("Separation (rad m⁻²)"),
               tr("Weaker / stronger amplitude"));
    const double widest = report.pairs.max_separation();
    const auto centres = [](double end, int cells) { return QCPRange(end / cells / 2, end - end / cells / 2); };
    QCPColorMap* map =
        add_image(report.pairs.mean_probabilities(report.of(kind).log_odds), PairGrid::columns,
                  centres(widest, PairGrid::columns), centres(1, PairGrid::rows), {0, 1}, Ink::complex, Ink::simple);
    map->setName(tr("Mean p(complex)"));
    keep_styled([this, map] {
        scale_->setGradient(map->gradient());
        scale_->axis()->setTickLabelFont(xAxis->tickLabelFont());
        scale_->axis()->setTickLabelColor(color(Ink::muted));
        for (QCPAxis* edge : scale_->axis()->axisRect()->axes()) {
            edge->setBasePen(Qt::NoPen);
            edge->setTickPen(Qt::NoPen);
            edge->setSubTickPen(Qt::NoPen);
        }
    });
    set_home_x({0, widest});
    set_home_y({0, 1});
    reset_view();
}

}  // namespace verdet::widgets
