#include "app/gui/vet/vet_workspace.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include <utility>

#include "app/gui/document/shell.h"
#include "app/gui/vet/agreement_view.h"
#include "app/gui/vet/chart_view.h"
#include "app/gui/vet/labelling.h"
#include "app/gui/vet/map_view.h"
#include "app/gui/vet/source_panel.h"
#include "app/gui/vet/thumbnail_store.h"
#include "app/gui/vet/welcome_page.h"
#include "core/table/numbers.h"
#include "widgets/theme/chip_row.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"
#include "widgets/vet/column_chooser.h"
#include "widgets/vet/filter_bar.h"
#include "widgets/vet/gallery.h"
#include "widgets/vet/source_table.h"

namespace verdet::gui {

using namespace widgets;

namespace {

enum VetState { welcome_state, opening_state, survey_state };

QString split_key(const QString& view) { return "vet/split_" + view; }

}  // namespace

Workspace* make_vet_workspace(Shell& shell) { return new VetWorkspace(shell); }

VetWorkspace::VetWorkspace(Shell& shell)
    : shell_(shell),
      document_(shell.document()),
      thumbnails_(new ThumbnailStore(document_, this)),
      model_(new SourceModel([this](std::size_t source) { return thumbnails_->find(source); }, this)),
      table_(new SourceTable(*model_)),
      gallery_(new Gallery(*model_)),
      panel_(new SourcePanel(shell, *menu())),
      labelling_(new Labelling(shell)),
      filtering_(new Filtering(shell)),
      states_(new QStackedWidget),
      splitter_(new QSplitter),
      tally_job_(document_.jobs()) {
    const QStringList columns{"name", "verdict",   "p_complex", SourceModel::thumbnail_column, "snr", "rm",
                              "kind", "departure", "flags"};
    model_->set_wanted_columns(QSettings().value("vet/columns", columns).toStringList());
    splitter_->addWidget(build_list());
    splitter_->addWidget(panel_);
    splitter_->setCollapsible(0, false);
    states_->addWidget(new WelcomePage(shell));
    states_->addWidget(
        new EmptyState("open", tr("Opening…"), tr("The sources will appear here as soon as they are listed.")));
    states_->addWidget(splitter_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(states_);

    add_view("table", tr("Table"), icon("table"), [this] { return table_; });
    add_view("gallery", tr("Gallery"), icon("gallery"), [this] { return gallery_; });
    gallery_->setParent(views_);
    gallery_->hide();
    QAction* gallery = view_actions_->actions().back();
    gallery->setShortcut(Qt::Key_G);
    gallery->setToolTip(rich_text(
        tr("Each FDF (filled) with the RMSF placed at φ_w, and the markers φ_w (dashed) and φ_a (dotted). Key: G.")));
    add_view("chart", ChartView::tr("Chart"), icon("scatter"),
             [this] { return new ChartView(shell_, *filtering_, ChartView::Kind::columns); });
    add_view("sky", ChartView::tr("Sky"), icon("sky"),
             [this] { return new ChartView(shell_, *filtering_, ChartView::Kind::sky); });
    add_view("map", MapView::tr("Map"), icon("map"), [this] { return new MapView(shell_); });
    QAction* map = view_actions_->actions().back();
    add_view("agreement", AgreementView::tr("Agreement"), icon("check"),
             [this] { return new AgreementView(shell_, *filtering_); });
    // Only cubes can be mapped. The last button then gives up its text, so that the row still fits a small screen.
    const auto offer_map = [this, map] {
        const auto button = [this](int from_end) {
            return static_cast<QToolButton*>(view_buttons_->itemAt(view_buttons_->count() - from_end)->widget());
        };
        const formats::SpectraSet* files = document_.survey().files();
        map->setVisible(files && !files->fields().empty());
        button(2)->setVisible(map->isVisible());
        button(1)->setToolButtonStyle(map->isVisible() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        if (!map->isVisible() && view_ == "map") show_page("table");
    };
    offer_map();
    connect(&document_, &Document::survey_changed, this, offer_map);
    panel_->add_under_verdict(labelling_->bar());
    // Only in this workspace's menu, so that a stray key in another cannot label a source out of sight.
    labelling_->add_actions(*menu());
    show_page("table");
    connect_list();
    show_table();
}

QWidget* VetWorkspace::build_list() {
    views_ = new QStackedWidget;
    view_actions_ = new QActionGroup(this);
    view_buttons_ = new QHBoxLayout;
    count_ = make_label({}, Type::caption, Ink::muted);
    tally_ = new ChipRow(Type::caption);
    no_rows_ = new EmptyState("filter", tr("No source passes the filter"), tr("Change the filter, or clear it."));
    no_rows_->hide();

    menu()->addSeparator();
    QAction* columns = menu()->addAction(icon("columns"), tr("&Columns…"), this,
                                         [this] { (new ColumnChooser(*model_, this))->show(); });
    after_views_ = columns;
    table_->horizontalHeader()->addAction(columns);
    table_->horizontalHeader()->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addLayout(view_buttons_);
    tools->addStretch();
    for (QAction* action : panel_->main_actions() + QList{columns}) tools->addWidget(make_tool_button(action));

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(space::xs, 0, space::xs, 0);
    footer->addWidget(count_);
    footer->addStretch();
    footer->addWidget(tally_);
    auto* card = new Card;
    card->body()->setSpacing(space::xs);
    card->body()->setContentsMargins(space::s, space::s, space::s, space::xs);
    card->body()->addLayout(tools);
    card->body()->addWidget(filtering_->bar());
    card->body()->addWidget(views_, 1);
    card->body()->addWidget(no_rows_, 1);
    card->body()->addLayout(footer);
    return card;
}

void VetWorkspace::connect_list() {
    connect(&document_, &Document::table_changed, this, &VetWorkspace::show_table);
    connect(&document_, &Document::blind_changed, this, &VetWorkspace::show_table);
    connect(&document_.rows(), &Rows::changed, this, &VetWorkspace::show_rows);
    connect(&document_.selection(), &Selection::current_changed, this, &VetWorkspace::show_current);
    connect(&document_, &Document::survey_changed, this, &VetWorkspace::show_state);
    // Until there is a label, its column would only push the measurements out of a small window.
    connect(&document_, &Document::table_changed, this, [this, had_labels = false]() mutable {
        const bool has_labels = document_.ledger().own.records.labelled() > 0;
        if (!std::exchange(had_labels, has_labels) && has_labels) show_column("label");
    });
    connect(&document_, &Document::catalogue_changed, this, &VetWorkspace::show_catalogue);
    connect(&document_, &Document::colleague_added, this, [this](const QString& column) {
        show_column(column);
        show_page("agreement");
        static_cast<AgreementView*>(views_->currentWidget())->compare_with(column);
    });
    connect(&document_.jobs(), &Jobs::changed, this, &VetWorkspace::show_state);
    connect(&document_.run(), &Run::finished, table_, &SourceTable::fit_columns);
    connect(&document_.selection(), &Selection::changed, this, [this] {
        model_->set_selection(document_.selection().shared());
        show_count();
    });
    connect(model_, &QAbstractItemModel::modelReset, this, &VetWorkspace::show_current);
    connect(thumbnails_, &ThumbnailStore::changed, model_, &SourceModel::repaint);
    connect(table_, &SourceTable::picked, this, &VetWorkspace::pick);
    connect(gallery_, &Gallery::picked, this, &VetWorkspace::pick);
    connect(table_, &SourceTable::order_asked, this, [this](const QString& column, Qt::SortOrder direction) {
        document_.rows().set_order({column.toStdString(), direction == Qt::DescendingOrder});
        table_->show_order(column, direction);
    });
    connect(&shell_, &Shell::closing, this, [this] {
        QSettings().setValue("vet/columns", model_->wanted_columns());
        store_split();
    });
}

void VetWorkspace::show_catalogue() {
    gallery_->set_extra_markers(
        [this](std::size_t source) { return published_markers(document_.open_survey(), source); });
    const auto& joined = document_.open_survey().catalogue();
    if (joined && !joined->matches.rows.empty()) show_column("cat_complex_flag");
}

void VetWorkspace::show_column(const QString& name) {
    QStringList wanted = model_->wanted_columns();
    if (wanted.contains(name)) return;
    wanted.insert(std::max(wanted.indexOf(SourceModel::thumbnail_column), wanted.indexOf("name")) + 1, name);
    model_->set_wanted_columns(wanted);
}

void VetWorkspace::add_view(const QString& name, const QString& title, const QIcon& icon,
                            const std::function<QWidget*()>& make) {
    auto* action = new QAction(icon, title, view_actions_);
    action->setCheckable(true);
    action->setData(name);
    menu()->insertAction(after_views_, action);
    QToolButton* button = make_tool_button(action, Qt::ToolButtonTextBesideIcon);
    // In a narrow list its text is cut, so that the plots keep their room.
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(space::xl);
    view_buttons_->addWidget(button);
    // A view's key also leads back out of it.
    connect(action, &QAction::triggered, this, [this, name] { show_page(name == view_ ? "table" : name); });
    view_makers_[name] = [this, make, view = static_cast<QWidget*>(nullptr)]() mutable {
        if (!view) views_->addWidget(view = make());
        return view;
    };
}

QStringList VetWorkspace::pages() const {
    QStringList names;
    for (const QAction* action : view_actions_->actions().mid(1)) {
        if (action->isVisible()) names << action->data().toString();
    }
    return names << "fits";
}

void VetWorkspace::show_page(const QString& name) {
    if (name == "fits") {
        show_page("table");
        panel_->set_fitting(true);
    }
    if (!view_makers_.contains(name)) return;
    store_split();
    view_ = name;
    for (QAction* action : view_actions_->actions()) action->setChecked(action->data() == name);
    QWidget* view = view_makers_[name]();
    views_->setCurrentWidget(view);
    setFocusProxy(view);
    view->setFocus();
    // Each view keeps its own share of the width.
    constexpr int whole = 100'000;
    const int share = qRound(whole * QSettings().value(split_key(name), name == "table" ? 0.41 : 0.56).toDouble());
    splitter_->setSizes({share, whole - share});
    show_count();
}

void VetWorkspace::store_split() const {
    if (!splitter_->isVisible() || view_.isEmpty()) return;
    const QList<int> sizes = splitter_->sizes();
    QSettings().setValue(split_key(view_), static_cast<double>(sizes[0]) / (sizes[0] + sizes[1]));
}

bool VetWorkspace::ready() const { return !thumbnails_->busy(); }

void VetWorkspace::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return event->ignore();
    document_.selection().step(event->key() == Qt::Key_Up ? -1 : 1);
}

void VetWorkspace::pick(int row, Qt::KeyboardModifiers modifiers) {
    const auto source = static_cast<std::uint32_t>(model_->source_at(row));
    if (modifiers.testFlag(Qt::ShiftModifier) && document_.selection().current()) {
        if (document_.selection().sources().size() <= 1 || !anchor_) anchor_ = document_.selection().current();
        const auto clicked = static_cast<std::size_t>(row);
        const std::size_t from = document_.rows().row_of(*anchor_).value_or(clicked);
        const auto rows = document_.rows().sources().begin();
        document_.selection().select(Sources(rows + std::min(from, clicked), rows + std::max(from, clicked) + 1),
                                     source);
        return;
    }
    anchor_ = source;
    if (!modifiers.testFlag(Qt::ControlModifier)) return document_.selection().set_current(source);
    Sources selection = document_.selection().sources();
    if (selection.size() > 1 && std::erase(selection, source) > 0)
        return document_.selection().select(std::move(selection));
    selection.insert(std::ranges::lower_bound(selection, source), source);
    document_.selection().select(std::move(selection), source);
}

void VetWorkspace::show_table() {
    model_->set_table(document_.visible_table());
    show_tally();
}

void VetWorkspace::show_rows() {
    const bool first_rows = model_->rowCount() == 0;
    model_->set_rows(document_.rows().shared());
    if (first_rows) table_->fit_columns();
    const Order& order = document_.rows().order();
    const bool new_order = order != std::exchange(shown_order_, order);
    table_->show_order(QString::fromStdString(order.column),
                       order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    // After a sort the top is what the user asked for, and during a run they may be scrolling.
    mark_current(!new_order && !document_.run().running());
    if (new_order) {
        table_->scrollToTop();
        gallery_->verticalScrollBar()->setValue(0);
    }
    show_count();
    show_tally();
}

void VetWorkspace::show_current() { mark_current(true); }

void VetWorkspace::mark_current(bool reveal) {
    const auto row =
        document_.selection().current() ? document_.rows().row_of(*document_.selection().current()) : std::nullopt;
    table_->show_current(row ? static_cast<int>(*row) : -1, reveal);
    gallery_->show_current(row ? static_cast<int>(*row) : -1, reveal);
}

void VetWorkspace::show_count() {
    const std::size_t all = document_.survey().size();
    const std::size_t shown = document_.rows().sources().size();
    QStringList parts{shown == all ? tr("Sources: %1").arg(format_count(all))
                                   : tr("Sources: %1 of %2").arg(format_count(shown), format_count(all))};
    if (document_.survey().simulated()) parts << tr("simulated");
    if (document_.selection().sources().size() > 1)
        parts << tr("%1 selected").arg(format_count(document_.selection().sources().size()));
    count_->setText(parts.join(" · "));
    const bool filtered_out =
        shown == 0 && (document_.rows().choice().among || !document_.rows().choice().filters.join("").isEmpty()) &&
        (view_ == "table" || view_ == "gallery");
    views_->setHidden(filtered_out);
    no_rows_->setVisible(filtered_out);
}

void VetWorkspace::show_tally() {
    tally_->setHidden(document_.blind());
    using Tally = std::array<std::size_t, all_verdicts.size()>;
    const auto work = [results = document_.results(), thresholds = document_.thresholds(),
                       rows = document_.rows().shared()](const Control&) {
        Tally tally{};
        for (const std::uint32_t source : *rows) {
            const Result* result = results.find(source);
            if (result) ++tally[static_cast<std::size_t>(verdict_of(*result, thresholds))];
        }
        return tally;
    };
    tally_job_.start({}, work, [this](const Tally& tally) {
        std::vector<Chip> chips;
        for (const Verdict verdict : all_verdicts) {
            const std::size_t count = tally[static_cast<std::size_t>(verdict)];
            if (count == 0) continue;
            chips.push_back({.text = format_count(count),
                             .tooltip = label_of(verdict) + '\n' + definition_of(verdict),
                             .ink = ink_of(verdict),
                             .icon = QString::fromUtf8(name_of(verdict))});
        }
        tally_->set_chips(std::move(chips));
    });
}

void VetWorkspace::show_state() {
    const VetState idle_state = document_.opening() ? opening_state : welcome_state;
    const VetState state = document_.survey().size() > 0 ? survey_state : idle_state;
    if (states_->currentIndex() == state) return;
    states_->setCurrentIndex(state);
    if (state == survey_state && isVisible()) setFocus();
}

}  // namespace verdet::gui
