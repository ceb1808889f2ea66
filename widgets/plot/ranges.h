#pragma once

#include <qcustomplot.h>

#include <vector>

namespace verdet::widgets {

QCPRange padded_range(QCPRange range, double share);

/// The range of the finite values. One with a large error bar, as under interference, counts only as far as it is
/// surely out.
QCPRange range_of_sure(const std::vector<double>& values, const std::vector<double>& errors = {});

}  // namespace verdet::widgets
