#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// A posterior, a panel for each pair of free parameters. The panels are unit squares on one pair of axes, so the
/// whole figure zooms and saves as any plot does.
class CornerPlot : public Plot {
    Q_OBJECT
public:
    explicit CornerPlot(QWidget* parent = nullptr);

    /// Without a posterior the plot is empty.
    void show_fit(const std::optional<faraday::QuFit>& fit);

private:
    struct Dimension {
        QString symbol;
        QCPRange range;
        std::vector<double> places;  ///< Of the draws, from 0 to 1 over the range.
    };

    void add_marginal(std::size_t k, const faraday::QuParameter& parameter);
    void add_pair(std::size_t column, std::size_t row);
    void set_ticks();
    double bottom_of(std::size_t row) const { return static_cast<double>(dimensions_.size() - 1 - row); }

    std::vector<Dimension> dimensions_;
};

}  // namespace verdet::widgets
