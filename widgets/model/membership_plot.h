#pragma once

#include "core/common/constants.h"
#include "core/ml/rules.h"
#include "widgets/model/input_info.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// One input's membership curves, a curve a rule, over the histogram of the data. The x axis is in the model's units,
/// with ticks in the physical ones. Without rules it is the histogram alone.
class MembershipPlot : public Plot {
    Q_OBJECT
public:
    explicit MembershipPlot(QWidget* parent = nullptr);

    /// Shows column `input` of `rows`. With labels, simple and complex sources get a histogram each.
    void set_input(const InputInfo& info, std::size_t input, std::span<const ml::Rule> rules, const ml::Matrix& rows,
                   ml::Labels labels = {});
    /// Also draws, faintly, the curves that the same rules had before. It lasts until the next set_input().
    void set_earlier(std::size_t input, std::span<const ml::Rule> rules);
    /// Marks the chosen example, or nothing for NaN. Cheap enough for every frame.
    void set_value(double value);
    /// Leave the legend out where a RuleList or a neighbour already gives it. Call it before set_input().
    void set_legend_shown(bool shown) { legend_shown_ = shown; }

signals:
    /// A bar was clicked or a range dragged over, in the model's units.
    void range_chosen(double low, double high, Qt::KeyboardModifiers modifiers);

private:
    void count(std::span<const float> values, ml::Labels labels);
    double bin_width() const;
    void add_histograms();
    void add_membership(const QString& name, const ml::Term& term, const Style& style);
    void add_memberships();
    void rebuild();

    InputInfo info_;
    std::vector<ml::Term> terms_, earlier_terms_;
    QCPRange range_;
    std::vector<std::vector<double>> heights_;  ///< Of all the data, or of each class.
    double value_ = undefined;
    bool legend_shown_ = true;
};

}  // namespace verdet::widgets
