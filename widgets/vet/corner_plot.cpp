#include "widgets/vet/corner_plot.h"

#include "core/table/numbers.h"
#include "widgets/vet/fit_words.h"

namespace verdet::widgets {
namespace {

constexpr double panel_margin = 0.03, panel_size = 1 - 2 * panel_margin;

/// All but the farthest draws, with some room where the prior leaves any.
QCPRange range_of_draws(std::vector<double> values, const faraday::QuParameter& parameter) {
    std::ranges::sort(values);
    const std::size_t tail = values.size() / 300;
    const double low = values[tail], high = values[values.size() - 1 - tail],
                 room = std::max(0.1 * (high - low), 1e-12);
    if (parameter.quantity == faraday::QuQuantity::angle) return {low - room, high + room};
    return {std::max(low - room, std::min(low, parameter.range.low)),
            std::min(high + room, std::max(high, parameter.range.high))};
}

/// Blurs a square image along its rows, and transposes it.
std::vector<double> blurred_across(const std::vector<double>& cells, int side) {
    std::vector<double> turned(cells.size());
    for (int offset = -6; offset <= 6; ++offset) {
        const double weight = std::exp(-offset * offset / 10.0);
        for (int k = 0; k < side * side; ++k) {
            // A mirror at each edge keeps the density up where the prior ends.
            const int from = k % side + offset, mirrored = from < 0 ? -1 - from : std::min(from, 2 * side - 1 - from);
            turned[k % side * side + k / side] += weight * cells[k - k % side + mirrored];
        }
    }
    return turned;
}

}  // namespace

CornerPlot::CornerPlot(QWidget* parent) : Plot({}, parent) {
    setAccessibleName(tr("Corner plot"));
    set_placeholder(tr("There is no posterior to show yet."));
    for (QCPAxis* axis : {xAxis, yAxis}) axis->grid()->setVisible(false);
    set_readout([this](QPointF position) {
        const auto count = static_cast<double>(dimensions_.size());
        const double column = std::floor(position.x()), row = count - 1 - std::floor(position.y());
        if (column < 0 || row < column || row >= count) return QString();
        const auto text = [this](double k, double place) {
            const auto& [symbol, range, places] = dimensions_[static_cast<std::size_t>(k)];
            const double value = range.lower + range.size() * (place - std::floor(place) - panel_margin) / panel_size;
            return symbol + " = " + format_to_error(value, range.size() / 30);
        };
        return row == column ? text(column, position.x()) : text(column, position.x()) + ", " + text(row, position.y());
    });
}

void CornerPlot::show_fit(const std::optional<faraday::QuFit>& fit) {
    clear();
    dimensions_.clear();
    std::vector<const faraday::QuParameter*> shown;
    for (std::size_t j = 0; fit && fit->posterior && j < fit->posterior->draws->values.size(); ++j) {
        std::vector<double> values = fit->posterior->draws->values[j];
        if (fit->parameters[j].fixed() || values.empty()) continue;
        const QCPRange range = range_of_draws(values, *shown.emplace_back(&fit->parameters[j]));
        for (double& value : values) value = (value - range.lower) / range.size();
        dimensions_.push_back({symbol_of(fit->parameters[j], fit->model), range, std::move(values)});
    }
    set_title(shown.empty() ? QString()
                            : tr("%1: the 68% and 95% credible regions").arg(QString::fromStdString(fit->model.name)));
    const auto count = static_cast<double>(shown.size());
    for (std::size_t row = 0; row < shown.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            column == row ? add_marginal(row, *shown[row]) : add_pair(column, row);
            const double left = column + panel_margin, bottom = bottom_of(row) + panel_margin;
            add_curve({}, std::array{left, left + panel_size, left + panel_size, left, left},
                      std::array{bottom, bottom, bottom + panel_size, bottom + panel_size, bottom},
                      {.ink = Ink::border, .width = 1});
        }
    }
    set_ticks();
    set_home_x({0, std::max(count, 1.0) + (count > 6 ? 0.6 : 0)});
    set_home_y({0, std::max(count, 1.0) * 1.03});
    reset_view();
}

void CornerPlot::add_marginal(std::size_t k, const faraday::QuParameter& parameter) {
    constexpr int bins = 30;
    std::vector<double> counts(bins);
    for (const double place : dimensions_[k].places) {
        if (place >= 0 && place < 1) ++counts[static_cast<std::size_t>(place * bins)];
    }
    const double left = k + panel_margin, bottom = bottom_of(k) + panel_margin,
                 tallest = std::max(std::ranges::max(counts), 1.0);
    std::vector<double> x{left}, y{bottom};
    for (int bin = 0; bin < bins; ++bin) {
        x.insert(x.end(), {left + panel_size * bin / bins, left + panel_size * (bin + 1) / bins});
        y.insert(y.end(), 2, bottom + 0.9 * panel_size * counts[bin] / tallest);
    }
    x.push_back(x.back());
    y.push_back(bottom);
    add_curve({}, x, y, {.ink = Ink::accent, .width = 1, .fill = 0.25});
    for (const double value : parameter.quantiles) {
        const double at = left + panel_size * (value - dimensions_[k].range.lower) / dimensions_[k].range.size();
        add_curve({}, std::array{at, at}, std::array{bottom, bottom + panel_size},
                  {.ink = Ink::muted, .width = 1, .dash = Qt::DotLine});
    }
    add_text(dimensions_[k].symbol + " = " + value_text(parameter), {left, bottom + panel_size}, Ink::text,
             Qt::AlignTop | Qt::AlignRight);
}

void CornerPlot::add_pair(std::size_t column, std::size_t row) {
    constexpr int side = 80;
    std::vector<double> cells(side * side);
    const std::vector<double>&across = dimensions_[column].places, &up = dimensions_[row].places;
    for (std::size_t k = 0; k < across.size(); ++k) {
        if (std::min(across[k], up[k]) < 0 || std::max(across[k], up[k]) >= 1) continue;
        ++cells[static_cast<int>(up[k] * side) * side + static_cast<int>(across[k] * side)];
    }

    // The levels are the densities above which those shares of the draws lie.
    const std::vector<double> counts = cells;
    cells = blurred_across(blurred_across(cells, side), side);
    std::vector<double> at_draws;
    for (std::size_t k = 0; k < cells.size(); ++k)
        at_draws.insert(at_draws.end(), static_cast<std::size_t>(counts[k]), cells[k]);
    if (at_draws.empty()) return;
    std::ranges::sort(at_draws);
    const double outer = at_draws[at_draws.size() * 5 / 100], inner = at_draws[at_draws.size() * 32 / 100];
    for (double& cell : cells) cell = cell >= inner ? 1 : cell >= outer ? 0.35 : qQNaN();
    const auto centres = [](double start) {
        return QCPRange(start + panel_margin + panel_size / side / 2, start + 1 - panel_margin - panel_size / side / 2);
    };
    add_image(cells, side, centres(column), centres(bottom_of(row)), {0, 1}, Ink::accent);
}

void CornerPlot::set_ticks() {
    const auto along = QSharedPointer<QCPAxisTickerText>::create(),
               upward = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
        const QCPRange range = dimensions_[k].range;
        for (const double place : {0.18, 0.5, 0.82}) {
            const QString text = place == 0.5 ? dimensions_[k].symbol
                                              : format_to_error(range.lower + place * range.size(), range.size() / 3);
            along->addTick(k + panel_margin + place * panel_size, text);
            if (k > 0) upward->addTick(bottom_of(k) + panel_margin + place * panel_size, text);
        }
    }
    xAxis->setTicker(along);
    yAxis->setTicker(upward);
    xAxis->setTickLabelRotation(dimensions_.size() > 5 ? -90 : 0);
}

}  // namespace verdet::widgets
