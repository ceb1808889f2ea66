#include "app/gui/vet/filtering.h"

#include <random>

#include "widgets/theme/panels.h"
#include "widgets/vet/filter_bar.h"
#include "widgets/vet/subset_dialog.h"

namespace verdet::gui {
namespace {

/// No subset can have this name.
constexpr auto selection_view_name = ";selection";

}  // namespace

Filtering::Filtering(Shell& shell)
    : QObject(&shell),
      shell_(shell),
      bar_(new widgets::FilterBar([this](const QString& text) {
          return complete_filter(text, document_.visible_table(), document_.ledger().vocabulary());
      })),
      pick_job_(document_.jobs()) {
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
        const FilterError fault = *document_.fault_in(bar_->field()->text());
        bar_->field()->setSelection(static_cast<int>(fault.position), static_cast<int>(fault.length));
    });
    connect(bar_, &widgets::FilterBar::view_chosen, this,
            [this](std::size_t index) { choose_view(views_[index].name); });

    connect(&shell, &Shell::only_selection_wanted, this, &Filtering::show_selected);
    connect(&document_, &Document::survey_changed, this, &Filtering::follow_survey);
    connect(&document_.selection(), &Selection::changed, this, [this] {
        if (!std::exchange(picked_, {}).isEmpty()) emit picked_changed();
    });
    connect(&document_, &Document::blind_changed, this, &Filtering::blind_changed);
    connect(&document_, &Document::table_changed, this, [this] {
        std::vector<std::string> names;
        for (const Column& column : document_.table().columns) names.push_back(column.name);
        if (std::exchange(column_names_, names) != names && project_.ready()) reapply();
    });
    connect(&project_, &ProjectKeeper::changed, this, [this] {
        update_views();
        if (follows_edits_) document_.rows().refresh();
    });
    update_views();
}

void Filtering::add_actions() {
    QAction* find = shell_.make_action(tr("&Filter"), QKeySequence::Find, [this] {
        shell_.show_workspace("vet");
        bar_->field()->visit();
    });
    QAction* next = shell_.make_action(tr("Ne&xt View"), Qt::CTRL | Qt::Key_L, [this] {
        const auto usable = [&](const View& view) { return obstacle(view).isEmpty(); };
        const auto found = std::find_if(views_.begin() + (&current_view() - views_.data()) + 1, views_.end(), usable);
        choose_view(found == views_.end() ? std::string() : found->name);
    });
    QAction* keep_filter = shell_.make_action(tr("Keep Filter as Su&bset…"), {}, [this] {
        if (!take_typed(true)) return;
        const bool by_hand = view_name_ == selection_view_name && selection_rows_;
        ask_for_subset(by_hand ? QString() : all_of({current_view().filter, typed_}),
                       by_hand ? document_.rows().sources() : Sources());
    });
    QAction* keep_selected =
        shell_.make_action(tr("Keep &Selection as Subset…"), {}, [this] { ask_to_keep_selected(); });
    QAction* only_selected = shell_.make_action(tr("Show &Only Selection"), {}, [this] { show_selected(); });
    remove_ = new QAction(tr("&Delete This Subset"), this);
    connect(remove_, &QAction::triggered, this, &Filtering::remove_subset);
    const QList<QAction*> subset_actions{only_selected, keep_filter, keep_selected, remove_};
    shell_.add_actions(Shell::Menu::edit, QList<QAction*>{find, next} + subset_actions);

    QToolButton* subsets = widgets::make_tool_button(new QAction(widgets::icon("tag"), tr("Subsets"), this));
    subsets->setMenu(new QMenu(subsets));
    subsets->menu()->addActions(subset_actions);
    subsets->setPopupMode(QToolButton::InstantPopup);
    bar_->add_tool(subsets);

    auto* blind = new QAction(widgets::icon("blind"), tr("&Blind Mode"), this);
    blind->setShortcut(Qt::CTRL | Qt::Key_B);
    blind->setCheckable(true);
    blind->setToolTip(tr("Blind mode: hide the model's and colleagues' opinions, and shuffle the list"));
    connect(blind, &QAction::triggered, &document_, &Document::set_blind);
    connect(&document_, &Document::blind_changed, blind, [=, this] { blind->setChecked(document_.blind()); });
    shell_.add_actions(Shell::Menu::view, {blind});
    bar_->add_tool(widgets::make_tool_button(blind));
}

QString Filtering::obstacle(const View& view) const {
    const auto fault = document_.fault_in(view.filter);
    return fault ? QString::fromUtf8(fault->what()) : QString();
}

const View& Filtering::current_view() const {
    const View* view = find_view(views_, view_name_);
    // A column that it reads may be hidden, or still on its way from a catalogue.
    return view && obstacle(*view).isEmpty() ? *view : views_.front();
}

void Filtering::update_views() {
    std::vector<View> views = document_.open_survey().views();
    if (selection_view_) views.push_back(*selection_view_);
    bar_->setEnabled(project_.ready());
    if (views == views_) return;
    views_ = std::move(views);
    if (project_.ready()) apply();
}

void Filtering::choose_view(const std::string& name) {
    const Order before = current_view().order;
    view_name_ = name;
    const Order order = current_view().order;
    // A view's own order lasts only as long as the view, but one that the user chose stays.
    if (order != Order() || document_.rows().order() == before) document_.rows().set_order(order);
    apply();
    if (order != Order()) document_.selection().rewind();
}

bool Filtering::take_typed(bool complain) {
    typing_timer_.stop();
    const QString text = bar_->field()->text();
    const auto fault = document_.fault_in(text);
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
    if (document_.fault_in(typed_)) typed_.clear();
    const View& view = current_view();
    bar_->set_views(views_, &view - views_.data(), [this](const View& each) { return obstacle(each); });
    remove_->setEnabled(view.kind == View::Kind::saved && view.name != selection_view_name);
    project_.remember("view", QString::fromStdString(view_name_));
    project_.remember("filter", bar_->field()->text());

    const QStringList filters{view.filter, typed_};
    const Vocabulary vocabulary = document_.ledger().vocabulary();
    follows_edits_ = std::ranges::any_of(filters, [&](const QString& filter) {
        return std::ranges::any_of(
            Filter(filter, document_.table(), vocabulary).columns(), [](const std::string& name) {
                return name == "label" || name == "complex_flag" || name == "note" || name == "tags";
            });
    });
    document_.rows().set_filters(filters, view.name == selection_view_name ? selection_rows_ : nullptr);
}

void Filtering::reapply() {
    take_typed(true);
    apply();
}

void Filtering::follow_survey() {
    pick_job_.cancel();
    selection_view_.reset();
    typed_.clear();
    bar_->field()->setText(project_.recalled("filter"));
    update_views();
    take_typed(true);
    choose_view(project_.recalled("view").toStdString());
}

void Filtering::blind_changed() {
    if (!project_.ready()) return;
    // What was selected, and the source at the top of the ranking, would each give verdicts away.
    if (document_.blind()) selection_view_.reset();
    update_views();
    reapply();
    if (document_.blind()) document_.selection().rewind();
}

void Filtering::pick(const QString& filter) {
    const bool by_hand = view_name_ == selection_view_name && selection_rows_;
    const QString whole = all_of({current_view().filter, typed_, filter});
    const RowChoice choice{.filters = {whole}, .among = by_hand ? selection_rows_ : nullptr, .order = {""}};
    const auto work = [choice, open = document_.open_survey()](const Control& control) {
        return choice.rows(open.table(), open.vocabulary(), control);
    };
    pick_job_.start({}, work, [=, this](Sources sources) {
        document_.selection().select(std::move(sources));
        picked_ = by_hand ? QString() : whole;
        selection_view_ = {View::Kind::saved, selection_view_name, tr("Selection"), picked_, picked_};
        if (view_name_ != selection_view_name) {
            selection_rows_ = by_hand ? document_.selection().shared() : nullptr;
            update_views();
        }
        emit picked_changed();
    });
}

void Filtering::show_selected() {
    selection_rows_ = picked_.isEmpty() ? document_.selection().shared() : nullptr;
    selection_view_ = {View::Kind::saved, selection_view_name, tr("Selection"),
                       picked_.isEmpty() ? tr("The sources that you had selected.") : picked_, picked_};
    update_views();
    choose_view(selection_view_name);
}

void Filtering::ask_to_keep_selected() {
    ask_for_subset(picked_, picked_.isEmpty() ? document_.selection().sources() : Sources());
}

void Filtering::ask_for_subset(const QString& filter, const Sources& sources) {
    if (filter.isEmpty() && sources.empty()) return shell_.tell(tr("Type a filter or select some sources first."));
    auto* dialog = new widgets::SubsetDialog(filter, sources.size(), views_, &shell_);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const std::string name = dialog->name();
        const auto tag = [name](formats::Annotation& annotation) {
            if (std::ranges::count(annotation.tags, name) == 0) annotation.tags.push_back(name);
        };
        const formats::Subset subset{name, (sources.empty() ? filter : tag_filter(name)).toStdString()};
        project_.edit_many(sources, tag, [this, subset] {
            if (!project_.change([&](Project& project) { project.save_subset(subset); })) return;
            bar_->field()->clear();
            take_typed(false);
            choose_view(subset.name);
        });
    });
    dialog->open();
}

void Filtering::remove_subset() {
    const std::string name = current_view().name;
    project_.change([&](Project& project) {
        project.edit(project.ledger().keys_of(project.ledger().own.records.rows()),
                     [&](auto& annotation) { std::erase(annotation.tags, name); });
        project.remove_subset(name);
    });
}

}  // namespace verdet::gui
