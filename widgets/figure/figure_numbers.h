#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "core/table/result.h"
#include "widgets/figure/paper_text.h"

namespace verdet::widgets {

/// The measurements and the fitted parameters under a figure, set in columns. A PaperColors must live meanwhile.
class FigureNumbers {
public:
    FigureNumbers(const Result& result, bool with_measurements, const std::optional<faraday::QuFit>& fit,
                  double width_pt);

    double height_pt() const;
    void paint(QPainter& painter, double top_pt) const;

private:
    void add_lines(const std::vector<QStringList>& groups);

    double width_pt_;
    double lines_ = 0;
    std::vector<std::pair<PaperText, QPointF>> cells_;
};

}  // namespace verdet::widgets
