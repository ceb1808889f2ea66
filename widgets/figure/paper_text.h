#pragma once

#include <QPainter>

#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// A line of a figure's text. Lengths are in points, and a PaperColors must live while it is measured or drawn.
struct PaperText {
    QString text;
    double size_pt = 7.5;
    Ink ink = Ink::text;
    bool is_name = false;  ///< Bold, and with no underscore taken for a subscript.

    double width_pt() const;
    /// `at` is halfway up the capitals. `share` of the width lies before it: 0.5 centres the text.
    void draw(QPainter& painter, QPointF at, double share = 0) const;
    /// The same text, cut short if need be.
    PaperText within(double most_pt) const;
};

}  // namespace verdet::widgets
