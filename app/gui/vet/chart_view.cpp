#include "app/gui/vet/chart_view.h"

#include "app/gui/vet/selection_bar.h"
#include "core/table/numbers.h"
#include "core/table/text.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"
#include "widgets/vet/chart_plot.h"
#include "widgets/vet/label_style.h"
#include "widgets/vet/source_model.h"

namespace verdet::gui {
namespace {

QComboBox* make_chart_choice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setMaxVisibleItems(24);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(6);
    choice->view()->setMinimumWidth(220);
    return choice;
}

/// In the order of the vocabulary's words, and then the sources with none.
std::vector<widgets::ChartPlot::Group> chart_groups(const Chart& chart, const QString& title) {
    const std::string& column = chart.spec.group_column;
    const bool by_label = column == "label";
    constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssPlus, QCPScatterStyle::ssCross,   QCPScatterStyle::ssSquare};
    std::vector<widgets::ChartPlot::Group> groups;
    const auto add = [&](const QString& name, widgets::Ink ink) {
        groups.push_back({name, ink, shapes[groups.size() % shapes.size()]});
    };
    if (chart.shade_range)
        return {{title, widgets::Ink::data},
                {ChartView::tr("No value"), widgets::Ink::masked, QCPScatterStyle::ssPlus}};
    if (!by_label && column != "kind" && column != "verdict") {
        for (const std::string& word : chart.spec.group_words)
            add(formats::excerpt(word), widgets::series_ink(static_cast<int>(groups.size())));
        groups.push_back({groups.empty() ? ChartView::tr("Sources") : ChartView::tr("Others"), widgets::Ink::masked});
        return groups;
    }
    if (by_label) {
        for (const widgets::LabelStyle& style : widgets::label_styles()) add(style.title, style.ink);
    } else if (column == "kind") {
        for (const faraday::Kind kind : faraday::all_kinds) add(label_of(kind), widgets::ink_of(kind));
        groups.push_back({ChartView::tr("No kind"), widgets::Ink::masked});
        return groups;
    } else {
        for (const Verdict verdict : all_verdicts) add(label_of(verdict), widgets::ink_of(verdict));
    }
    groups.push_back(
        {by_label ? ChartView::tr("Not labelled") : ChartView::tr("Not measured yet"), widgets::Ink::masked});
    return groups;
}

}  // namespace

ChartView::ChartView(Shell& shell, Filtering& filtering, Kind kind)
    : shell_(shell),
      filtering_(filtering),
      kind_(kind),
      plot_(new widgets::ChartPlot),
      colouring_(make_chart_choice(tr("Colour the sources by"))),
      job_(document_.jobs()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(widgets::space::s, widgets::space::xs, widgets::space::s, widgets::space::s);
    layout->addLayout(build_controls());
    layout->addWidget(plot_, 1);
    layout->addWidget(make_selection_bar(document_, filtering,
                                         tr("Click to choose a source; drag to make a subset. Shift and drag pans.")));

    plot_->setObjectName(kind == Kind::sky ? "sky" : "chart");
    plot_->setAccessibleName(kind == Kind::sky ? tr("Sky map") : tr("Chart"));
    plot_->set_placeholder(kind == Kind::sky ? tr("These sources have no sky positions.")
                                             : tr("No source has these values. Choose other columns."));
    plot_->set_namer([this](std::uint32_t source) { return QString::fromStdString(document_.survey().name(source)); });
    connect(plot_, &widgets::ChartPlot::region_chosen, &filtering, &Filtering::pick);
    connect(plot_, &widgets::ChartPlot::picked, this, [this](Sources sources, Qt::KeyboardModifiers modifiers) {
        if (modifiers & Qt::ControlModifier)
            sources.insert(sources.end(), document_.selection().sources().begin(),
                           document_.selection().sources().end());
        document_.selection().select(std::move(sources));
    });

    for (const auto signal : {&Document::survey_changed, &Document::blind_changed}) {
        connect(&document_, signal, this, [this] {
            job_.cancel();
            plot_->set_chart(nullptr, {});

            refresh();
        });
    }
    connect(&document_, &Document::table_changed, this, &ChartView::refresh);
    connect(&document_.rows(), &Rows::changed, this, &ChartView::refresh);
    connect(&document_.selection(), &Selection::current_changed, this, &ChartView::show_chosen);
    connect(&document_.selection(), &Selection::changed, this, &ChartView::show_chosen);
}

QLayout* ChartView::build_controls() {
    auto* row = new QHBoxLayout;
    row->setSpacing(widgets::space::xs);
    const auto add_axis = [&](const QString& symbol, const QString& name, const QString& log_name) {
        const AxisControls axis{make_chart_choice(name), new QCheckBox(tr("log"))};
        axis.log->setAccessibleName(log_name);
        axis.log->setToolTip(log_name);
        row->addWidget(widgets::make_label(symbol, widgets::Type::body, widgets::Ink::muted));
        row->addWidget(axis.column, 1);
        row->addWidget(axis.log);
        row->addSpacing(widgets::space::xs);
        connect(axis.column, &QComboBox::activated, this, &ChartView::refresh);
        connect(axis.log, &QCheckBox::clicked, this, &ChartView::refresh);
        return axis;
    };
    if (kind_ == Kind::columns) {
        x_ = add_axis("x", tr("Column along the x axis"), tr("Logarithmic x axis"));
        y_ = add_axis("y", tr("Column along the y axis"), tr("Logarithmic y axis"));
        x_.log->setChecked(true);
    } else {
        frame_ = make_chart_choice(tr("Coordinates"));
        frame_->addItems({tr("Equatorial"), tr("Galactic")});
        connect(frame_, &QComboBox::activated, this, &ChartView::refresh);
        row->addWidget(frame_, 1);
        row->addStretch(1);
    }
    colouring_->setObjectName("colouring");
    connect(colouring_, &QComboBox::activated, this, &ChartView::refresh);
    row->addWidget(colouring_, 1);
    return row;
}

void ChartView::list_colourings() {
    const Table table = document_.visible_table();
    QStringList names;
    for (const Column& column : table.columns) names << QString::fromStdString(column.name);
    if (std::exchange(listed_colourings_, names) == names) return;
    const QVariant chosen = colouring_->currentData();
    colouring_->clear();
    for (const auto& [name, title] : {std::pair("verdict", tr("By verdict")), std::pair("label", tr("By label")),
                                      std::pair("kind", tr("By kind"))}) {
        if (names.removeOne(name)) colouring_->addItem(title, QString(name));
    }
    colouring_->insertSeparator(colouring_->count());
    for (const QString& name : names) colouring_->addItem(name, name);
    colouring_->setCurrentIndex(chosen.isValid() ? std::max(colouring_->findData(chosen), 0) : 0);
}

void ChartView::list_columns() {
    Table table = document_.visible_table();
    std::erase_if(table.columns, [](const Column& column) { return column.type == Column::Type::text; });
    QStringList names;
    for (const Column& column : table.columns) names << QString::fromStdString(column.name);
    if (std::exchange(listed_, names) == names) return;
    for (const auto& [choice, usual] : {std::pair(x_.column, "snr"), std::pair(y_.column, "departure")}) {
        const QVariant chosen = choice->currentData();
        choice->clear();
        if (choice == y_.column) choice->addItem(tr("Histogram"), QString(""));
        for (int index = 0; index < names.size(); ++index) {
            choice->addItem(names[index], names[index]);
            choice->setItemData(choice->count() - 1,
                                widgets::rich_text(shown_description(table.columns[index].description)),
                                Qt::ToolTipRole);
        }
        const int kept = chosen.isValid() ? choice->findData(chosen) : -1;
        choice->setCurrentIndex(kept >= 0 ? kept : choice->findData(QString(usual)));
    }
}

ChartSpec ChartView::spec() const {
    ChartSpec spec;
    if (kind_ == Kind::sky) {
        const bool galactic = frame_->currentIndex() == 1;
        spec = {.x = {galactic ? "l" : "ra", false, true}, .y = {galactic ? "b" : "dec"}};
    } else {
        spec = {.x = {x_.column->currentData().toString().toStdString(), x_.log->isChecked()},
                .y = {y_.column->currentData().toString().toStdString(), y_.log->isChecked()}};
    }
    spec.group_column = colouring_->currentData().toString().toStdString();
    spec.group_words = document_.ledger().vocabulary()[spec.group_column];
    return spec;
}

QString ChartView::axis_title(const ChartAxis& axis) const {
    const std::map<std::string, QString> sky_titles{{"ra", tr("Right ascension")},
                                                    {"dec", tr("Declination")},
                                                    {"l", tr("Galactic longitude")},
                                                    {"b", tr("Galactic latitude")}};
    const Column* column = document_.table().find(axis.column);
    if (!column) return tr("Sources");
    const QString name = kind_ == Kind::sky && sky_titles.contains(axis.column)
                             ? sky_titles.at(axis.column)
                             : widgets::column_heading(QString::fromStdString(axis.column));
    return column->unit.empty() ? name : tr("%1 (%2)").arg(name, format_unit(column->unit));
}

void ChartView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (outdated_) refresh();
    show_chosen();
}

void ChartView::refresh() {
    // Starting afresh at each delivery of results would keep a large chart from ever ending.
    outdated_ = !isVisible() || job_.running();
    if (outdated_) return;
    list_colourings();
    if (kind_ == Kind::columns) list_columns();
    const auto work = [spec = spec(), table = document_.table(),
                       rows = document_.rows().shared()](const Control& control) {
        return std::make_shared<const Chart>(make_chart(spec, table, *rows, control));
    };
    job_.start({}, work, [this](const auto& chart) { show_chart(chart); });
}

void ChartView::show_chart(const std::shared_ptr<const Chart>& chart) {
    plot_->set_labels(axis_title(chart->spec.x), axis_title(chart->spec.y));
    const bool some_missing = chart->undrawn > 0 && chart->undrawn < chart->x.size();
    plot_->set_title(some_missing ? tr("%1 not drawn").arg(format_count(chart->undrawn)) : QString());
    plot_->set_chart(chart, chart_groups(*chart, axis_title({chart->spec.group_column})));
    show_chosen();
    if (outdated_) refresh();
}

void ChartView::show_chosen() {
    if (isVisible()) plot_->set_chosen(document_.selection().shared(), document_.selection().current());
}

}  // namespace verdet::gui
