#include "widgets/model/membership_plot.h"

#include <algorithm>

#include "core/table/numbers.h"
#include "widgets/model/rule_style.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

constexpr int membership_bins = 40;

/// All but the extreme values, which would squeeze the rest into a few bars.
QCPRange bulk_range(std::span<const float> values) {
    std::vector<float> finite;
    std::ranges::copy_if(values, std::back_inserter(finite), [](float value) { return std::isfinite(value); });
    if (finite.empty()) return {0, 1};
    std::ranges::sort(finite);
    const std::size_t tail = finite.size() / 500;
    const QCPRange range(finite[tail], finite[finite.size() - 1 - tail]);
    return range.size() > 0 ? range : QCPRange(range.lower - 1, range.upper + 1);
}

}  // namespace

MembershipPlot::MembershipPlot(QWidget* parent) : Plot({}, parent) {
    set_drag(Drag::x_range);
    connect(this, &Plot::region_dragged, this, [this](QCPRange x, QCPRange, Qt::KeyboardModifiers modifiers) {
        emit range_chosen(x.lower, x.upper, modifiers);
    });
    connect(this, &Plot::clicked, this, [this](QPointF position, Qt::KeyboardModifiers modifiers) {
        const double low = range_.lower + std::floor((position.x() - range_.lower) / bin_width()) * bin_width();
        emit range_chosen(low, low + bin_width(), modifiers);
    });
    set_readout([this](QPointF position) {
        QStringList lines{info_.label + ": " + info_.value_text(position.x())};
        for (std::size_t rule = 0; rule < terms_.size(); ++rule) {
            lines << rule_name(rule) + ": " + format_fixed(terms_[rule].membership(position.x()), 2);
        }
        return lines.join('\n');
    });
}

double MembershipPlot::bin_width() const { return range_.size() / membership_bins; }

void MembershipPlot::set_input(const InputInfo& info, std::size_t input, std::span<const ml::Rule> rules,
                               const ml::Matrix& rows, ml::Labels labels) {
    info_ = info;
    terms_.clear();
    earlier_terms_.clear();
    for (const ml::Rule& rule : rules) terms_.push_back(rule.terms[input]);
    count(rows.column(input), labels);

    set_labels(info.axis_label(), rules.empty() ? tr("Relative count") : tr("Membership"));
    setAccessibleName(info.label);
    setToolTip(info.definition.isEmpty() ? QString() : rich_text(info.definition));
    set_log(xAxis, false);
    if (info.to_physical) set_physical_ticks(xAxis, info);
    rebuild();
    reset_view();
}

void MembershipPlot::set_earlier(std::size_t input, std::span<const ml::Rule> rules) {
    for (const ml::Rule& rule : rules) earlier_terms_.push_back(rule.terms[input]);
    rebuild();
}

void MembershipPlot::count(std::span<const float> values, ml::Labels labels) {
    range_ = bulk_range(values);
    heights_.assign(labels.empty() ? 1 : 2, std::vector<double>(membership_bins));
    double tallest = 1;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (!range_.contains(values[row])) continue;
        const int bin = std::min(membership_bins - 1, static_cast<int>((values[row] - range_.lower) / bin_width()));
        tallest = std::max(tallest, ++heights_[labels.empty() || labels[row] == 0 ? 0 : 1][bin]);
    }
    for (auto& heights : heights_) {
        for (double& height : heights) height /= tallest;
    }
}

void MembershipPlot::set_value(double value) {
    value_ = value;
    if (!heights_.empty()) rebuild();
}

void MembershipPlot::add_histograms() {
    std::vector<double> centres(membership_bins);
    for (int bin = 0; bin < membership_bins; ++bin) centres[bin] = range_.lower + (bin + 0.5) * bin_width();
    const double opacity = terms_.empty() ? 0.5 : 0.24;
    const auto add = [&](const QString& name, const std::vector<double>& heights, Ink ink) {
        add_bars(legend_shown_ ? name : QString(), centres, heights, bin_width(), {.ink = ink, .opacity = opacity});
    };
    if (heights_.size() == 1) return add(tr("Examples"), heights_[0], Ink::muted);
    add(tr("Simple"), heights_[0], Ink::simple);
    add(tr("Complex"), heights_[1], Ink::complex);
}

void MembershipPlot::add_membership(const QString& name, const ml::Term& term, const Style& style) {
    constexpr int samples = 161;
    std::vector<double> x(samples);
    std::vector<double> y(samples);
    // A narrow curve gets all its samples where it is not zero.
    const double low = std::max(term.centre - 4 * term.width, range_.lower - range_.size() / 2);
    const double high = std::min(term.centre + 4 * term.width, range_.upper + range_.size() / 2);
    for (int k = 0; k < samples; ++k) {
        x[k] = std::lerp(low, high, k / (samples - 1.0));
        y[k] = term.membership(x[k]);
    }
    add_line(legend_shown_ ? name : QString(), x, y, style);
}

void MembershipPlot::add_memberships() {
    for (std::size_t rule = 0; rule < earlier_terms_.size(); ++rule)
        add_membership({}, earlier_terms_[rule], {.ink = rule_style(rule).ink, .width = 5, .opacity = 0.22});
    for (std::size_t rule = 0; rule < terms_.size(); ++rule) {
        const ml::Term& term = terms_[rule];
        const Style style = rule_style(rule);
        add_membership(rule_name(rule), term, style);
        const double degree = term.membership(value_);
        if (degree > 0.01) add_points({}, {&value_, 1}, {&degree, 1}, {.ink = style.ink, .size = 8});
    }
}

void MembershipPlot::rebuild() {
    clear();
    add_histograms();
    add_memberships();
    const QCPRange shown = std::isfinite(value_) ? range_.expanded(value_) : range_;
    set_home_x({shown.lower - 0.02 * shown.size(), shown.upper + 0.02 * shown.size()});
    set_home_y({0, 1.06});
    add_marker(info_.value_text(value_), value_, {.ink = Ink::text, .width = 1});
    draw();
}

}  // namespace verdet::widgets
