#include "widgets/explain/waterfall_plot.h"

#include "core/explain/numbers.h"

#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {

WaterfallPlot::WaterfallPlot(QWidget* parent) : Plot(tr("What each feature adds"), parent) {
    set_labels(tr("Log-odds of complexity"), {});
    set_placeholder(tr("Only a detected source has a probability to explain."));
    set_readout([this](QPointF position) {
        const auto feature = feature_at(position.y());
        return feature ? tr("Click to see “%1” drawn").arg(features_[*feature]->label()) : QString();
    });
}

std::optional<std::size_t> WaterfallPlot::feature_at(double y) const {
    const long feature = std::ssize(features_) - std::lround(y);
    return feature >= 0 && feature < std::ssize(features_) ? std::optional<std::size_t>(feature) : std::nullopt;
}

/// A feature's name is clickable too, and lies outside the axes.
void WaterfallPlot::mouseReleaseEvent(QMouseEvent* event) {
    Plot::mouseReleaseEvent(event);
    const auto feature = feature_at(from_pixel(event->position()).y());
    if (feature && event->button() == Qt::LeftButton) emit feature_chosen(*feature);
}

void WaterfallPlot::add_step(double row, double from, double change) {
    const bool up = change >= 0;
    add_bars(up ? tr("Toward complex") : tr("Toward simple"), std::array{row}, std::array{change}, 0.62,
             {.ink = up ? Ink::complex : Ink::simple}, Qt::Horizontal)
        ->setBaseValue(from);
    add_curve({}, std::array{from, from}, std::array{row + 0.7, row - 0.3}, {.ink = Ink::masked, .width = 1});
    add_text(signed_text(change, 0.5), {std::max(from, from + change), row}, Ink::text,
             Qt::AlignRight | Qt::AlignVCenter);
}

void WaterfallPlot::show_explanation(const Explanation& explanation, const Thresholds& thresholds, std::size_t chosen) {
    clear();
    features_.clear();
    for (const auto& contribution : explanation.contributions) features_.push_back(contribution.feature);
    if (features_.empty()) return draw();
    // A line for each row, and five for the title and the axis.
    setMinimumHeight(static_cast<int>(features_.size() + 2 + 5) * yAxis->tickLabelFont().pixelSize() * 5 / 4);

    const double top = static_cast<double>(features_.size()) + 1;
    const auto log_odds_at = [](double p) { return std::clamp(std::log(p / (1 - p)), -20.0, 20.0); };
    QCPRange extent(log_odds_at(thresholds.simple_p), log_odds_at(thresholds.complex_p));
    add_marker(label_of(Verdict::simple), extent.lower, {.ink = Ink::simple, .width = 1, .dash = Qt::DashLine});
    add_marker(label_of(Verdict::complex), extent.upper, {.ink = Ink::complex, .width = 1, .dash = Qt::DashLine});

    QStringList names{(explanation.from_no_clue ? tr("No clue") : tr("Average source"))};
    double sum = explanation.baseline;
    extent.expand(sum);
    for (std::size_t k = 0; k < features_.size(); ++k) {
        const Contribution& contribution = explanation.contributions[k];
        add_step(row_of(k), sum, contribution.log_odds);
        sum += contribution.log_odds;
        extent.expand(sum);
        names.prepend(tr("%1: %2").arg(contribution.feature->label().remove('_'), contribution.quantity_text()));
    }
    names.prepend(tr("This source"));
    add_curve({}, std::array{sum, sum}, std::array{0.7, 0.0}, {.ink = Ink::masked, .width = 1});
    add_points({}, std::array{explanation.baseline}, std::array{top}, {.ink = Ink::muted, .size = 8});
    add_points({}, std::array{sum}, std::array{0.0}, {.ink = ink_of(explanation.verdict), .size = 11});
    for (const QPointF point : {QPointF(explanation.baseline, top), QPointF(sum, 0)})
        add_text(' ' + signed_text(point.x(), 0.5), point, Ink::text, Qt::AlignVCenter | Qt::AlignRight);

    auto* highlight = new QCPItemRect(this);
    highlight->setLayer("background");
    highlight->setClipToAxisRect(false);
    highlight->setPen(Qt::NoPen);
    for (QCPItemPosition* corner : {highlight->topLeft, highlight->bottomRight})
        corner->setTypeX(QCPItemPosition::ptViewportRatio);
    highlight->topLeft->setCoords(0, row_of(chosen) + 0.5);
    highlight->bottomRight->setCoords(1, row_of(chosen) - 0.5);
    keep_styled([highlight] { highlight->setBrush(color(Ink::selection, 0.6)); });

    set_categories(yAxis, names);
    set_home_x({extent.lower - 0.06 * extent.size(), extent.upper + 0.2 * extent.size()});
    set_home_y({-0.6, top + 0.6});
    reset_view();
}

}  // namespace verdet::widgets
