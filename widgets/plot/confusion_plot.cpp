#include "widgets/plot/confusion_plot.h"

#include <algorithm>
#include <numeric>

#include "core/table/numbers.h"

namespace verdet::widgets {

ConfusionPlot::ConfusionPlot(const QString& title, QWidget* parent) : Plot(title, parent) {
    connect(this, &Plot::clicked, this, [this](QPointF position, Qt::KeyboardModifiers modifiers) {
        if (const auto cell = cell_at(position)) emit cell_chosen(cell->y(), cell->x(), modifiers);
    });
    connect(this, &Plot::menu_opening, this, [this](QMenu* menu) {
        QMenu* cells = menu->addMenu(tr("Select"));
        for (int row = 0; row < rows_.size(); ++row) {
            for (int column = 0; column < columns_.size(); ++column) {
                cells->addAction(cell_name(row, column).replace('&', "&&"), this,
                                 [this, row, column] { emit cell_chosen(row, column, {}); });
            }
        }
    });
    set_readout([this](QPointF position) {
        const auto cell = cell_at(position);
        return cell ? cell_name(cell->y(), cell->x()) : QString();
    });
}

QPointF ConfusionPlot::centre_of(int row, int column) const {
    return {static_cast<double>(column), static_cast<double>(rows_.size() - 1 - row)};
}

std::optional<QPoint> ConfusionPlot::cell_at(QPointF position) const {
    const QPoint cell(qRound(position.x()), static_cast<int>(rows_.size()) - 1 - qRound(position.y()));
    if (cell.x() < 0 || cell.x() >= columns_.size() || cell.y() < 0 || cell.y() >= rows_.size()) return std::nullopt;
    return cell;
}

QString ConfusionPlot::cell_name(int row, int column) const {
    return QString("%1 → %2: %3").arg(rows_[row], columns_[column], format_count(count(row, column)));
}

void ConfusionPlot::add_cell(int row, int column, std::size_t row_total) {
    const QPointF centre = centre_of(row, column);
    const double share = row_total == 0 ? 0 : static_cast<double>(count(row, column)) / static_cast<double>(row_total);
    auto* box = new QCPItemRect(this);
    box->setLayer("grid");
    box->topLeft->setCoords(centre + QPointF(-0.5, 0.5));
    box->bottomRight->setCoords(centre + QPointF(0.5, -0.5));
    keep_styled([box, share] {
        box->setPen(QPen(color(Ink::surface), 3));
        box->setBrush(color(Ink::accent, 0.04 + 0.4 * std::sqrt(share)));
    });
    const bool empty = count(row, column) == 0;
    const QString number = format_count(count(row, column));
    add_text(empty ? number : QString("%1 (%2)").arg(number, format_percent(share, row_total >= 1000 ? 1 : 0)), centre,
             empty ? Ink::muted : Ink::text);
}

void ConfusionPlot::set_counts(const QStringList& rows, const QStringList& columns, std::vector<std::size_t> counts) {
    rows_ = rows;
    columns_ = columns;
    counts_ = std::move(counts);
    clear();
    set_categories(xAxis, columns);
    set_categories(yAxis, QStringList(rows.rbegin(), rows.rend()));

    std::vector<double> positions(columns.size());
    std::iota(positions.begin(), positions.end(), 0);
    for (int row = 0; row < rows.size(); ++row) {
        const auto cells = std::span(counts_).subspan(row * columns.size(), columns.size());
        for (int column = 0; column < columns.size(); ++column)
            add_cell(row, column, std::reduce(cells.begin(), cells.end()));
        // Never drawn: it is what Save as CSV writes.
        add_line({}, positions, std::vector<double>(cells.begin(), cells.end()), {.dash = Qt::NoPen})
            ->setName(rows[row]);
    }
    set_home_x({-0.5, static_cast<double>(columns.size()) - 0.5});
    set_home_y({-0.5, static_cast<double>(rows.size()) - 0.5});
    draw();
}

}  // namespace verdet::widgets
