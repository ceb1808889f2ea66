#pragma once

#include <QCoreApplication>

#include <array>

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// Rule number `index` looks the same in every view, and has a dash of its own as well as a colour.
inline Style rule_style(std::size_t index) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    return {.ink = series_ink(static_cast<int>(index)), .width = 2, .dash = dashes[index % dashes.size()]};
}

inline QString rule_name(std::size_t index) {
    return QCoreApplication::translate("verdet::widgets::RuleList", "Rule %1").arg(index + 1);
}

}  // namespace verdet::widgets
