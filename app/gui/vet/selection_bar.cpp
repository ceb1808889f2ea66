#include "app/gui/vet/selection_bar.h"

#include "core/table/numbers.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::gui {

QWidget* make_selection_bar(Document& document, Filtering& filtering, const QString& hint) {
    auto* bar = new QWidget;
    QLabel* text = widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted);
    text->setWordWrap(true);
    auto* only = new QPushButton(Filtering::tr("Show Only These"));
    auto* keep = new QPushButton(Filtering::tr("Keep as Subset…"));
    QObject::connect(only, &QPushButton::clicked, &filtering, &Filtering::show_selected);
    QObject::connect(keep, &QPushButton::clicked, &filtering, &Filtering::ask_to_keep_selected);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    layout->addWidget(only);
    layout->addWidget(keep);
    bar->setMinimumHeight(keep->sizeHint().height());  // The chart keeps its size when the buttons come.

    const auto update = [=, &document, &filtering] {
        const std::size_t count = document.selection().sources().size();
        const bool offered = count > 1 || !filtering.picked().isEmpty();
        text->setText(offered ? Filtering::tr("%1 selected").arg(format_count(count)) : hint);
        text->setToolTip(filtering.picked().isEmpty() ? QString() : widgets::rich_text(filtering.picked()));
        only->setVisible(offered);
        keep->setVisible(offered);
    };
    QObject::connect(&document.selection(), &Selection::changed, bar, update);
    QObject::connect(&filtering, &Filtering::picked_changed, bar, update);
    update();
    return bar;
}

}  // namespace verdet::gui
