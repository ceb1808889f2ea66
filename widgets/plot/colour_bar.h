#pragma once

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// How numbers become colours.
struct ColourScale {
    enum class Type {
        sequential,
        faint,      ///< Sequential, and stretched so that faint emission shows beside bright.
        diverging,  ///< About the middle of the range.
        cyclic,
        named,  ///< The whole numbers from 0 each have a name and an ink.
        flat,
    };

    Type type = Type::sequential;
    QCPRange range{0, 1};
    QString label;
    std::vector<std::pair<QString, QColor>> names;

    /// In the present theme. NaN is clear.
    QCPColorGradient gradient() const;
    /// With a range that leaves out the few most extreme values. A diverging one is even about zero, unless nearly all
    /// values have one sign.
    ColourScale fitted_to(std::span<const float> values) const;
};

/// The key to a ColourScale, at the right of a plot.
class ColourBar {
public:
    explicit ColourBar(Plot& plot) : plot_(plot) {}

    /// Call it after each Plot::clear(). Nothing takes the bar away.
    void show(const std::optional<ColourScale>& scale);

private:
    Plot& plot_;
    QCPColorScale* bar_ = nullptr;
};

}  // namespace verdet::widgets
