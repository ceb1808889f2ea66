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

#include "app/gui/vet/source_panel.h"
#include "app/gui/vet/thumbnail_store.h"
#include "app/gui/vet/welcome_page.h"
#include "app/gui/window/main_window.h"
#include "core/table/numbers.h"
#include "widgets/theme/chip_row.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"
#include "widgets/vet/column_chooser.h"
#include "widgets/vet/gallery.h"
#include "widgets/vet/source_table.h"

namespace verdet::gui {

using namespace widgets;

namespace {

enum VetState { welcome_state, opening_state, survey_state };

QString split_key(const QString& view) { return "vet/split_" + view; }

}  // namespace

Workspace* make_vet_workspace(MainWindow& window) { return new VetWorkspace(window); }

VetWorkspace::VetWorkspace(MainWindow& window)
    : window_(window),
      session_(window.session()),
      thumbnails_(new ThumbnailStore(session_, this)),
      model_(new SourceModel([this](std::size_t source) { return thumbnails_->find(source); }, this)),
      table_(new SourceTable(*model_)),
      gallery_(new Gallery(*model_)),
      panel_(new SourcePanel(window, *menu())),
      states_(new QStackedWidget),
      splitter_(new QSplitter),
      tally_job_(session_.jobs()) {
    const QStringList columns{"name", "verdict", "p_complex", SourceModel::thumbnail_column,
                              "snr",  "rm",      "departure", "flags"};
    model_->set_wanted_columns(QSettings().value("vet/columns", columns).toStringList());
    splitter_->addWidget(build_list());
    splitter_->addWidget(panel_);
    splitter_->setCollapsible(0, false);
    states_->addWidget(new WelcomePage(window));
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
    gallery->setToolTip(
        rich_text(tr("Each FDF (filled) with its nearest simple FDF, φ_w (dashed) and φ_a (dotted). Key: G.")));
    show_page("table");
    connect_list();
    show_table();
}

QWidget* VetWorkspace::build_list() {
    views_ = new QStackedWidget;
    view_actions_ = new QActionGroup(this);
    view_buttons_ = new QHBoxLayout;
    above_table_ = new QVBoxLayout;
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
    card->body()->addLayout(above_table_);
    card->body()->addWidget(views_, 1);
    card->body()->addWidget(no_rows_, 1);
    card->body()->addLayout(footer);
    return card;
}

void VetWorkspace::connect_list() {
    connect(&session_, &Session::table_changed, this, &VetWorkspace::show_table);
    connect(&session_, &Session::blind_changed, this, &VetWorkspace::show_table);
    connect(&session_, &Session::rows_changed, this, &VetWorkspace::show_rows);
    connect(&session_, &Session::current_changed, this, &VetWorkspace::show_current);
    connect(&session_, &Session::survey_changed, this, &VetWorkspace::show_state);
    connect(&session_.jobs(), &Jobs::changed, this, &VetWorkspace::show_state);
    connect(&session_, &Session::run_finished, table_, &SourceTable::fit_columns);
    connect(&session_, &Session::selection_changed, this, [this] {
        model_->set_selection(session_.shared_selection());
        show_count();
    });
    connect(model_, &QAbstractItemModel::modelReset, this, &VetWorkspace::show_current);
    connect(thumbnails_, &ThumbnailStore::changed, model_, &SourceModel::repaint);
    connect(table_, &SourceTable::picked, this, &VetWorkspace::pick);
    connect(gallery_, &Gallery::picked, this, &VetWorkspace::pick);
    connect(table_, &SourceTable::order_asked, this, [this](const QString& column, Qt::SortOrder direction) {
        session_.set_order({column.toStdString(), direction});
        table_->show_order(column, direction);
    });
    connect(&window_, &MainWindow::closing, this, [this] {
        QSettings().setValue("vet/columns", model_->wanted_columns());
        store_split();
    });
}

void VetWorkspace::add_above_table(QWidget* widget) { above_table_->addWidget(widget); }

void VetWorkspace::add_under_verdict(QWidget* widget) { panel_->add_under_verdict(widget); }

void VetWorkspace::set_extra_markers(MarkerSource markers) {
    extra_markers_ = std::move(markers);
    panel_->set_extra_markers(extra_markers_);
    gallery_->set_extra_markers(extra_markers_);
}

std::vector<DepthMarker> VetWorkspace::extra_markers(std::size_t source) const {
    return extra_markers_ ? extra_markers_(source) : std::vector<DepthMarker>();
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
    for (const QAction* action : view_actions_->actions().mid(1)) names << action->data().toString();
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
    session_.step(event->key() == Qt::Key_Up ? -1 : 1);
}

void VetWorkspace::pick(int row, Qt::KeyboardModifiers modifiers) {
    const auto source = static_cast<std::uint32_t>(model_->source_at(row));
    if (modifiers.testFlag(Qt::ShiftModifier) && session_.current()) {
        if (session_.selection().size() <= 1 || !anchor_) anchor_ = session_.current();
        const auto clicked = static_cast<std::size_t>(row);
        const std::size_t from = session_.row_of(*anchor_).value_or(clicked);
        const auto rows = session_.rows().begin();
        session_.select(Sources(rows + std::min(from, clicked), rows + std::max(from, clicked) + 1), source);
        return;
    }
    anchor_ = source;
    if (!modifiers.testFlag(Qt::ControlModifier)) return session_.set_current(source);
    Sources selection = session_.selection();
    if (selection.size() > 1 && std::erase(selection, source) > 0) return session_.select(std::move(selection));
    selection.insert(std::ranges::lower_bound(selection, source), source);
    session_.select(std::move(selection), source);
}

void VetWorkspace::show_table() {
    Table table = session_.table();
    std::erase_if(table.columns, [this](const Column& column) { return session_.conceals(column.name); });
    model_->set_table(std::move(table));
    show_tally();
}

void VetWorkspace::show_rows() {
    const bool first_rows = model_->rowCount() == 0;
    model_->set_rows(session_.shared_rows());
    if (first_rows) table_->fit_columns();
    const Session::Order& order = session_.order();
    const bool new_order = order != std::exchange(shown_order_, order);
    table_->show_order(QString::fromStdString(order.column), order.direction);
    // After a sort the top is what the user asked for, and during a run they may be scrolling.
    mark_current(!new_order && !session_.running());
    if (new_order) {
        table_->scrollToTop();
        gallery_->verticalScrollBar()->setValue(0);
    }
    show_count();
    show_tally();
}

void VetWorkspace::show_current() { mark_current(true); }

void VetWorkspace::mark_current(bool reveal) {
    const auto row = session_.current() ? session_.row_of(*session_.current()) : std::nullopt;
    table_->show_current(row ? static_cast<int>(*row) : -1, reveal);
    gallery_->show_current(row ? static_cast<int>(*row) : -1, reveal);
}

void VetWorkspace::show_count() {
    const std::size_t all = session_.survey().size();
    const std::size_t shown = session_.rows().size();
    QStringList parts{shown == all ? tr("Sources: %1").arg(format_count(all))
                                   : tr("Sources: %1 of %2").arg(format_count(shown), format_count(all))};
    if (session_.survey().simulated()) parts << tr("simulated");
    if (session_.selection().size() > 1) parts << tr("%1 selected").arg(format_count(session_.selection().size()));
    count_->setText(parts.join(" · "));
    const bool filtered_out = shown == 0 && session_.filtered() && (view_ == "table" || view_ == "gallery");
    views_->setHidden(filtered_out);
    no_rows_->setVisible(filtered_out);
}

void VetWorkspace::show_tally() {
    tally_->setHidden(session_.blind());
    using Tally = std::array<std::size_t, all_verdicts.size()>;
    const auto work = [results = session_.results(), thresholds = session_.thresholds(),
                       rows = session_.shared_rows()](const Control&) {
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
    const VetState idle_state = session_.opening() ? opening_state : welcome_state;
    const VetState state = session_.survey().size() > 0 ? survey_state : idle_state;
    if (states_->currentIndex() == state) return;
    states_->setCurrentIndex(state);
    if (state == survey_state && isVisible()) setFocus();
}

}  // namespace verdet::gui
