#include "app/gui/vet/filtering.h"

#include <random>

#include "app/gui/vet/vet_workspace.h"
#include "widgets/theme/panels.h"
#include "widgets/vet/filter_bar.h"
#include "widgets/vet/subset_dialog.h"

namespace verdet::gui {
namespace {

/// No subset can have this name.
constexpr auto selection_view_name = ";selection";

/// An order that owes nothing to the verdicts or to the files, and stays the same as sources come and go.
void shuffle_for_blind_mode(Sources& rows) {
    std::vector<std::uint64_t> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [](std::uint32_t row) { return qHash(row + 1, 0) << 32 | row; });
    std::ranges::sort(keys);
    std::ranges::transform(keys, rows.begin(), [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
}

}  // namespace

Filtering::Filtering(Project& project)
    : QObject(&project),
      project_(project),
      session_(project.session()),
      bar_(new widgets::FilterBar(
          [this](const QString& text) { return complete_filter(text, open_table(), project_.ledger().vocabulary()); })),
      pick_job_(session_.jobs()) {
    project.window().vet().add_above_table(bar_);
    add_actions();

    // The list follows the typing, but a half-typed filter is not yet a mistake.
    typing_timer_.setSingleShot(true);
    complaint_timer_.setSingleShot(true);
    connect(&typing_timer_, &QTimer::timeout, this, [this] { take_typed(false); });
    connect(&complaint_timer_, &QTimer::timeout, this, [this] { take_typed(true); });
    connect(bar_->field(), &QLineEdit::textEdited, this, [this] {
        typing_timer_.start(250);
        complaint_timer_.start(1500);
    });
    connect(bar_->field(), &QLineEdit::returnPressed, this, [this] {
        if (take_typed(true)) return bar_->field()->leave();
        const FilterError fault = *fault_in(bar_->field()->text());
        bar_->field()->setSelection(static_cast<int>(fault.position), static_cast<int>(fault.length));
    });
    connect(bar_, &widgets::FilterBar::view_chosen, this,
            [this](std::size_t index) { choose_view(views_[index].name); });

    connect(&session_, &Session::survey_changed, this, [this] {
        pick_job_.cancel();
        selection_view_.reset();
        view_name_.clear();
        typed_.clear();
        bar_->field()->clear();
        bar_->show_error({});
        follows_edits_ = false;
        update_views();
    });
    connect(&session_, &Session::selection_changed, this, [this] {
        if (!std::exchange(picked_, {}).isEmpty()) emit picked_changed();
    });
    connect(&session_, &Session::blind_changed, this, &Filtering::blind_changed);
    connect(&session_, &Session::table_changed, this, [this] {
        std::vector<std::string> names;
        for (const Column& column : session_.table().columns) names.push_back(column.name);
        if (std::exchange(column_names_, names) != names && project_.ready()) reapply();
    });
    connect(&project, &Project::attached, this, &Filtering::restore);
    connect(&project, &Project::changed, this, [this] {
        update_views();
        if (follows_edits_) session_.refresh_rows();
    });
    update_views();
}

void Filtering::add_actions() {
    MainWindow& window = project_.window();
    QAction* find = project_.make_action(tr("&Filter"), QKeySequence::Find, [this] {
        project_.window().show_workspace("vet");
        bar_->field()->visit();
    });
    QAction* next = project_.make_action(tr("Ne&xt View"), Qt::CTRL | Qt::Key_L, [this] {
        const auto usable = [&](const View& view) { return obstacle(view).isEmpty(); };
        const auto found = std::find_if(views_.begin() + (&current_view() - views_.data()) + 1, views_.end(), usable);
        choose_view(found == views_.end() ? std::string() : found->name);
    });
    QAction* keep_filter = project_.make_action(tr("Keep Filter as Su&bset…"), {}, [this] {
        if (!take_typed(true)) return;
        const bool by_hand = view_name_ == selection_view_name && selection_rows_;
        ask_for_subset(by_hand ? QString() : all_of({current_view().filter, typed_}),
                       by_hand ? session_.rows() : Sources());
    });
    QAction* keep_selected =
        project_.make_action(tr("Keep &Selection as Subset…"), {}, [this] { ask_to_keep_selected(); });
    QAction* only_selected = project_.make_action(tr("Show &Only Selection"), {}, [this] { show_selected(); });
    remove_ = new QAction(tr("&Delete This Subset"), this);
    connect(remove_, &QAction::triggered, this, &Filtering::remove_subset);
    const QList<QAction*> subset_actions{only_selected, keep_filter, keep_selected, remove_};
    window.add_actions(MainWindow::Menu::edit, QList<QAction*>{find, next} + subset_actions);

    QToolButton* subsets = widgets::make_tool_button(new QAction(widgets::icon("tag"), tr("Subsets"), this));
    subsets->setMenu(new QMenu(subsets));
    subsets->menu()->addActions(subset_actions);
    subsets->setPopupMode(QToolButton::InstantPopup);
    bar_->add_tool(subsets);

    auto* blind = new QAction(widgets::icon("blind"), tr("&Blind Mode"), this);
    blind->setShortcut(Qt::CTRL | Qt::Key_B);
    blind->setCheckable(true);
    blind->setToolTip(tr("Blind mode: hide the model's and colleagues' opinions, and shuffle the list"));
    connect(blind, &QAction::triggered, &session_, &Session::set_blind);
    connect(&session_, &Session::blind_changed, blind, [=, this] { blind->setChecked(session_.blind()); });
    window.add_actions(MainWindow::Menu::view, {blind});
    bar_->add_tool(widgets::make_tool_button(blind));
}

Table Filtering::open_table() const {
    Table table = session_.table();
    std::erase_if(table.columns, [&](const Column& column) { return session_.conceals(column.name); });
    return table;
}

std::optional<FilterError> Filtering::fault_in(const QString& filter) const {
    try {
        const Filter compiled(filter, session_.table(), project_.ledger().vocabulary());
        for (const std::string& column : compiled.columns()) {
            if (!session_.conceals(column)) continue;
            const QString name = QString::fromStdString(column);
            return FilterError(tr("%1 is hidden in blind mode.").arg(name),
                               filter.indexOf(name, 0, Qt::CaseInsensitive), name.size());
        }
    } catch (const FilterError& error) {
        return error;
    }
    return std::nullopt;
}

QString Filtering::obstacle(const View& view) const {
    const auto fault = fault_in(view.filter);
    return fault ? QString::fromUtf8(fault->what()) : QString();
}

const View& Filtering::current_view() const {
    const View* view = find_view(views_, view_name_);
    // A column that it reads may be hidden, or still on its way from a catalogue.
    return view && obstacle(*view).isEmpty() ? *view : views_.front();
}

void Filtering::update_views() {
    std::vector<View> views = project_views(project_.ledger(), project_.campaign().subsets());
    if (selection_view_) views.push_back(*selection_view_);
    bar_->setEnabled(project_.ready());
    if (views == views_) return;
    views_ = std::move(views);
    if (project_.ready()) apply();
}

void Filtering::choose_view(const std::string& name) {
    const bool was_ordered = current_view().least_certain_first;
    view_name_ = name;
    const bool ordered = current_view().least_certain_first;
    if (ordered || (was_ordered && session_.order().column.empty())) {
        session_.set_order(ordered ? Session::Order{.column = ""} : Session::Order{});
    }
    apply();
    if (ordered) session_.rewind();
}

bool Filtering::take_typed(bool complain) {
    typing_timer_.stop();
    const QString text = bar_->field()->text();
    const auto fault = fault_in(text);
    if (fault) {
        if (complain)
            bar_->show_error(
                tr("Character %1: %2").arg(QString::number(fault->position + 1), QString::fromUtf8(fault->what())));
        return false;
    }
    complaint_timer_.stop();
    bar_->show_error({});
    if (std::exchange(typed_, text) != text) apply();
    return true;
}

void Filtering::apply() {
    if (fault_in(typed_)) typed_.clear();
    const View& view = current_view();
    bar_->set_views(views_, &view - views_.data(), [this](const View& each) { return obstacle(each); });
    remove_->setEnabled(view.kind == View::Kind::saved && view.name != selection_view_name);
    project_.remember("view", QString::fromStdString(view_name_));
    project_.remember("filter", bar_->field()->text());

    const QStringList filters{view.filter, typed_};
    const Vocabulary vocabulary = project_.ledger().vocabulary();
    follows_edits_ = std::ranges::any_of(filters, [&](const QString& filter) {
        return std::ranges::any_of(Filter(filter, session_.table(), vocabulary).columns(), [](const std::string& name) {
            return name == "label" || name == "note" || name == "tags";
        });
    });
    session_.set_filter([=, among = view.name == selection_view_name ? selection_rows_ : nullptr,
                         ordered = view.least_certain_first,
                         blind = session_.blind()](const Table& table, const Control& control) {
        Sources rows = Filter(filters[0], table, vocabulary).rows(control);
        if (!filters[1].isEmpty())
            rows = keep_in_order(std::move(rows), Filter(filters[1], table, vocabulary).rows(control));
        if (among) rows = keep_in_order(std::move(rows), *among);
        if (ordered) sort_least_certain_first(rows, table);
        if (blind) shuffle_for_blind_mode(rows);
        return rows;
    });
}

void Filtering::reapply() {
    take_typed(true);
    apply();
}

void Filtering::restore() {
    bar_->field()->setText(project_.recalled("filter"));
    take_typed(true);
    choose_view(project_.recalled("view").toStdString());
}

void Filtering::blind_changed() {
    if (!project_.ready()) return;
    // What was selected, and the source at the top of the ranking, would each give verdicts away.
    if (session_.blind()) selection_view_.reset();
    update_views();
    reapply();
    if (session_.blind()) session_.rewind();
}

void Filtering::pick(const QString& filter) {
    const bool by_hand = view_name_ == selection_view_name && selection_rows_;
    const QString whole = all_of({current_view().filter, typed_, filter});
    const auto work = [=, table = session_.table(), vocabulary = project_.ledger().vocabulary(),
                       among = selection_rows_](const Control& control) {
        const Sources rows = Filter(whole, table, vocabulary).rows(control);
        return by_hand ? keep_in_order(rows, *among) : rows;
    };
    pick_job_.start({}, work, [=, this](Sources sources) {
        session_.select(std::move(sources));
        picked_ = by_hand ? QString() : whole;
        selection_view_ = {View::Kind::saved, selection_view_name, tr("Selection"), picked_, picked_};
        if (view_name_ != selection_view_name) {
            selection_rows_ = by_hand ? session_.shared_selection() : nullptr;
            update_views();
        }
        emit picked_changed();
    });
}

void Filtering::show_selected() {
    selection_rows_ = picked_.isEmpty() ? session_.shared_selection() : nullptr;
    selection_view_ = {View::Kind::saved, selection_view_name, tr("Selection"),
                       picked_.isEmpty() ? tr("The sources that you had selected.") : picked_, picked_};
    update_views();
    choose_view(selection_view_name);
}

void Filtering::ask_to_keep_selected() {
    ask_for_subset(picked_, picked_.isEmpty() ? session_.selection() : Sources());
}

void Filtering::ask_for_subset(const QString& filter, const Sources& sources) {
    if (filter.isEmpty() && sources.empty())
        return project_.window().tell(tr("Type a filter or select some sources first."));
    auto* dialog = new widgets::SubsetDialog(filter, sources.size(), views_, &project_.window());
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const std::string name = dialog->name();
        const auto tag = [&](formats::Annotation& annotation) {
            if (std::ranges::count(annotation.tags, name) == 0) annotation.tags.push_back(name);
        };
        if (!sources.empty() && !project_.edit(sources, tag)) return;
        const formats::Subset subset{name, (sources.empty() ? filter : tag_filter(name)).toStdString()};
        if (!project_.change([&](verdet::Project& campaign) { campaign.save_subset(subset); })) return;
        bar_->field()->clear();
        take_typed(false);
        choose_view(name);
    });
    dialog->open();
}

void Filtering::remove_subset() {
    const std::string name = current_view().name;
    project_.change([&](verdet::Project& campaign) {
        campaign.edit(campaign.ledger().own.records.rows(),
                      [&](auto& annotation) { std::erase(annotation.tags, name); });
        campaign.remove_subset(name);
    });
}

}  // namespace verdet::gui
