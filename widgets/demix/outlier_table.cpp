#include "widgets/demix/outlier_table.h"

#include <QHeaderView>

#include "core/table/numbers.h"
#include "widgets/demix/names.h"

namespace verdet::widgets {

OutlierTable::OutlierTable(QWidget* parent) : QTableWidget(demix::outlier_count, field_count, parent) {
    setAccessibleName(tr("Outliers"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::s);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);

    const std::array<std::pair<QString, QString>, field_count> headings{{
        {tr("Source"), tr("Choose a row to see the rules that fire for it.")},
        {tr("Now"), tr("The advice for the moment that is shown.")},
        {tr("Prob."), tr("The adviser's probability that it is worth demixing.")},
        {tr("Elev."), tr("Elevation at station CS002, without refraction.")},
        {tr("Azim."), tr("Azimuth, from north through east.")},
        {tr("Sep."), tr("Separation from the target.")},
    }};
    for (int field = 0; field < field_count; ++field) {
        const Qt::Alignment side = Qt::AlignVCenter | (field < probability ? Qt::AlignLeft : Qt::AlignRight);
        setHorizontalHeaderItem(field, new QTableWidgetItem(headings[field].first));
        horizontalHeaderItem(field)->setToolTip(headings[field].second);
        horizontalHeaderItem(field)->setTextAlignment(side);
        for (int row = 0; row < rowCount(); ++row) {
            setItem(row, field, new QTableWidgetItem(field == name ? direction_name(row) : QString()));
            item(row, field)->setTextAlignment(side);
        }
    }
    setCurrentCell(0, name);
}

void OutlierTable::set_advice(const demix::Advice& advice) {
    const auto degrees = [](double angle_deg) { return format_fixed(angle_deg, 1) + QChar(u'°'); };
    for (int row = 0; row < rowCount(); ++row) {
        const demix::Bearing& bearing = advice.geometry.bearings[row];
        const bool up = demix::holds(advice.geometry.up, row);
        const bool aimed_at = demix::holds(advice.geometry.aimed_at, row);
        const bool judged = up && !aimed_at && advice.geometry.target_up();
        const bool selected = demix::holds(advice.selected(), row);
        item(row, verdict)
            ->setText(aimed_at   ? tr("target")
                      : !up      ? tr("not up")
                      : !judged  ? QString()
                      : selected ? tr("demix")
                                 : tr("leave"));
        item(row, verdict)->setFont(widgets::font(selected ? Type::strong : Type::body));
        item(row, probability)->setText(format_probability(judged ? advice.probability[row] : std::nan("")));
        item(row, elevation)->setText(degrees(bearing.elevation_deg));
        item(row, azimuth)->setText(degrees(bearing.azimuth_deg));
        item(row, separation)->setText(degrees(bearing.separation_deg));
    }
}

QSize OutlierTable::sizeHint() const {
    return {400, horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
}

}  // namespace verdet::widgets
