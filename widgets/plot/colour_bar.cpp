#include "widgets/plot/colour_bar.h"

namespace verdet::widgets {
namespace {

QMap<double, QColor> even_stops(std::initializer_list<QRgb> colours, double stretch = 0) {
    QMap<double, QColor> stops;
    for (const QRgb colour : colours) {
        const double share = static_cast<double>(stops.size()) / static_cast<double>(colours.size() - 1);
        stops[stretch > 0 ? std::sinh(stretch * share) / std::sinh(stretch) : share] = colour;
    }
    return stops;
}

}  // namespace

QCPColorGradient ColourScale::gradient() const {
    QCPColorGradient gradient;
    gradient.setLevelCount(2048);
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    // Lightness runs one way in each, or each half, so that they survive printing and colour blindness.
    switch (type) {
    case Type::sequential:
        gradient.setColorStops(even_stops({0x3b2a78, 0x2f649a, 0x1f9a8f, 0x6cc65c, 0xf2df32}));
        break;
    case Type::faint:
        gradient.setColorStops(even_stops({0x0b0a1c, 0x38176b, 0x86287a, 0xcf4a5c, 0xf58f42, 0xfdf0b0}, 4));
        break;
    case Type::diverging: gradient.setColorStops(even_stops({0x1b3f9e, 0x4c9be0, 0xe6dfc4, 0xee8a4e, 0xa8182b})); break;
    case Type::cyclic: gradient.setColorStops(even_stops({0x3b2a78, 0x3f8fc9, 0xd9d5b8, 0xd1603f, 0x3b2a78})); break;
    case Type::flat: gradient.setColorStops({{0, color(Ink::window)}, {1, color(Ink::window)}}); break;
    case Type::named:
        for (std::size_t k = 0; k < names.size(); ++k) {
            for (const double within : {1e-4, 1 - 1e-4})
                gradient.setColorStopAt((static_cast<double>(k) + within) / static_cast<double>(names.size()),
                                        names[k].second);
        }
    }
    return gradient;
}

ColourScale ColourScale::fitted_to(std::span<const float> values) const {
    constexpr std::size_t most_values = 200'000;
    std::vector<float> finite;
    const std::size_t stride =
        static_cast<std::size_t>(std::ranges::count_if(values, [](float value) { return std::isfinite(value); })) /
            most_values +
        1;
    for (std::size_t seen = 0; const float value : values) {
        if (std::isfinite(value) && seen++ % stride == 0) finite.push_back(value);
    }
    ColourScale fitted = *this;
    if (finite.empty()) return fitted;
    const auto quantile = [&](double share) -> double {
        const auto at = finite.begin() + std::lround(share * static_cast<double>(finite.size() - 1));
        std::ranges::nth_element(finite, at);
        return *at;
    };
    fitted.range = type == Type::faint ? QCPRange(std::min(quantile(0.1), 0.0), quantile(0.999))
                                       : QCPRange(quantile(0.02), quantile(0.98));
    if (type == Type::diverging && fitted.range.contains(0)) {
        const double reach = std::max(-fitted.range.lower, fitted.range.upper);
        fitted.range = {-reach, reach};
    }
    if (!(fitted.range.size() > 0)) fitted.range = {fitted.range.lower - 0.5, fitted.range.upper + 0.5};
    return fitted;
}

void ColourBar::show(const std::optional<ColourScale>& scale) {
    if (!scale) {
        if (bar_ && plot_.plotLayout()->remove(std::exchange(bar_, nullptr))) plot_.plotLayout()->simplify();
        return;
    }
    if (!bar_) {
        bar_ = new QCPColorScale(&plot_);
        plot_.plotLayout()->addElement(1, 1, bar_);
        plot_.plotLayout()->setColumnSpacing(0);
        bar_->setBarWidth(10);
        bar_->setRangeDrag(false);
        bar_->setRangeZoom(false);
        auto* group = new QCPMarginGroup(&plot_);
        plot_.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, group);
        bar_->setMarginGroup(QCP::msTop | QCP::msBottom, group);
        bar_->setMinimumMargins({0, space::s, 0, space::xs});
    }
    bar_->setDataRange(scale->range);
    bar_->setLabel(scale->label);
    QCPAxis* axis = bar_->axis();
    if (scale->type == ColourScale::Type::named) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (double at = 0; const auto& [name, colour] : scale->names) ticker->addTick(at++, name);
        axis->setTicker(ticker);
    } else {
        plot_.set_log(axis, false);
        axis->ticker()->setTickCount(4);
    }
    plot_.keep_styled([this, axis, scale] {
        bar_->setGradient(scale->gradient());
        for (QCPAxis* side : axis->axisRect()->axes()) {
            side->setBasePen(Qt::NoPen);
            side->setTickPen(color(Ink::masked));
            side->setSubTicks(false);
            side->setTickLength(0, side == axis ? 3 : 0);
        }
        axis->setTickLabelPadding(3);
        axis->setPadding(2);
        axis->setTickLabelColor(color(Ink::muted));
        axis->setLabelColor(color(Ink::muted));
        axis->setTickLabelFont(font(Type::caption));
        axis->setLabelFont(font(Type::caption));
    });
}

}  // namespace verdet::widgets
