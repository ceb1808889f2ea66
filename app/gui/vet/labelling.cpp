#include "app/gui/vet/labelling.h"

#include "app/gui/vet/vet_workspace.h"
#include "core/table/numbers.h"
#include "widgets/theme/text_field.h"
#include "widgets/vet/label_bar.h"
#include "widgets/vet/label_style.h"

namespace verdet::gui {

using formats::Label;

Labelling::Labelling(Project& project)
    : QObject(&project), project_(project), session_(project.session()), bar_(new widgets::LabelBar) {
    project.window().vet().add_under_verdict(bar_);
    connect(bar_, &widgets::LabelBar::label_chosen, this, &Labelling::label_current);
    add_undo_actions();
    add_label_actions();

    widgets::TextField* note = bar_->note();
    note->setMaxLength(max_note_length);
    note_timer_.setSingleShot(true);
    connect(note, &QLineEdit::textEdited, this, [this] {
        noted_ = session_.current();
        // Rows that are still arriving must not take the source away from under the typist.
        if (noted_) session_.select(session_.selection(), noted_);
        note_timer_.start(800);
    });
    connect(note, &QLineEdit::returnPressed, note, &widgets::TextField::leave);
    connect(note, &QLineEdit::editingFinished, this, &Labelling::commit_note);
    connect(&note_timer_, &QTimer::timeout, this, &Labelling::commit_note);
    connect(&project, &Project::leaving, this, &Labelling::commit_note);
    connect(&session_, &Session::current_changed, this, [this] {
        commit_note();
        noted_.reset();
        show_current();
    });
    connect(&project, &Project::changed, this, &Labelling::show_current);
    connect(&project, &Project::attached, this, &Labelling::resume);
    show_current();
}

void Labelling::add_label_actions() {
    QList<QAction*> actions;
    auto* many = new QMenu(tr("Label All &Selected"), &project_.window());
    for (const widgets::LabelStyle& style : widgets::label_styles()) {
        const Label label = style.label;
        actions << project_.make_action(tr("Label %1").arg(style.title), style.key,
                                        [=, this] { label_current(label); });
        actions.back()->setIcon(widgets::icon(style.icon_name, style.ink));
        many->addAction(project_.make_action(style.title, {}, [=, this] { label_selection(label); }));
    }
    many->addAction(project_.make_action(tr("No Label"), {}, [this] { label_selection(Label::none); }));
    actions << project_.make_action(tr("&Clear Label"), Qt::Key_Delete, [this] { label_current(Label::none); })
            << many->menuAction()
            << project_.make_action(tr("Edit &Note"), Qt::Key_N, [this] { bar_->note()->visit(); });

    // A stray key in another workspace must not label a source out of sight.
    QMenu* menu = project_.window().vet().menu();
    menu->addSeparator();
    menu->addActions(actions);
}

void Labelling::add_undo_actions() {
    QAction* undo = project_.make_action(tr("&Undo"), QKeySequence::Undo, [this] { step_through_history(false); });
    QAction* redo = project_.make_action(tr("&Redo"), {}, [this] { step_through_history(true); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(widgets::icon("undo"));
    redo->setIcon(widgets::icon("redo"));
    connect(&project_, &Project::changed, this, [=, this] {
        undo->setEnabled(project_.campaign().can_undo());
        redo->setEnabled(project_.campaign().can_redo());
    });
    project_.window().add_actions(MainWindow::Menu::edit, {undo, redo});
}

void Labelling::label_current(Label label) {
    const std::optional<std::size_t> source = session_.current();
    if (!source) return;
    commit_note();
    if (!project_.edit({static_cast<std::uint32_t>(*source)}, [=](auto& annotation) { annotation.label = label; }))
        return;
    if (label == Label::none) return;
    project_.window().tell(
        tr("%1: %2").arg(QString::fromStdString(session_.survey().name(*source)), widgets::title_of(label)));
    session_.step(1);
}

void Labelling::label_selection(Label label) {
    if (!project_.edit(session_.selection(), [=](auto& annotation) { annotation.label = label; })) return;
    project_.window().tell(tr("Sources changed: %1").arg(format_count(session_.selection().size())));
}

void Labelling::step_through_history(bool forwards) {
    commit_note();
    Sources sources;
    project_.change([&](verdet::Project& campaign) { sources = forwards ? campaign.redo() : campaign.undo(); });
    for (const std::uint32_t source : sources) session_.set_mask(source, project_.campaign().annotation(source).mask);
    if (!sources.empty()) session_.select(sources);
}

void Labelling::commit_note() {
    note_timer_.stop();
    if (!noted_) return;
    const std::string text = bar_->note()->text().trimmed().toStdString();
    // After a failure the text stays in its field, to be committed when the project has been saved elsewhere.
    if (project_.edit({*noted_}, [&](auto& annotation) { annotation.note = text; })) noted_.reset();
}

void Labelling::show_current() {
    const Ledger& ledger = project_.ledger();
    const RecordsByRow& own = ledger.own.records;
    const std::size_t source = session_.current().value_or(session_.survey().size());
    bar_->setEnabled(project_.ready() && session_.current());
    bar_->set_label(own.annotation(source).label);
    bar_->set_progress(
        {own.count(Label::simple), own.count(Label::complex), own.count(Label::unsure), own.count(Label::bad)},
        session_.survey().size());
    const QString note = QString::fromStdString(own.annotation(source).note);
    if (!noted_ && bar_->note()->text().trimmed() != note) {
        bar_->note()->setText(note);
        bar_->note()->setCursorPosition(0);
    }

    QStringList opinions;
    for (const Placed& placed : ledger.colleagues) {
        const formats::Annotation& theirs = placed.records.annotation(source);
        const QString who = QString::fromStdString(placed.colleague);
        const QString label = theirs.label == Label::none ? tr("no label") : widgets::title_of(theirs.label);
        opinions << (theirs.note.empty() ? tr("%1: %2").arg(who, label)
                                         : tr("%1: %2, “%3”").arg(who, label, formats::excerpt(theirs.note)));
    }
    bar_->set_others(session_.blind() ? QString() : opinions.join(" · "));
}

void Labelling::resume() {
    const RecordsByRow& own = project_.ledger().own.records;
    const Sources sources = own.rows();
    project_.window().vet().show_column("label");
    if (sources.empty()) return;
    session_.set_current(std::ranges::max(sources, {}, [&](std::uint32_t source) { return own.find(source)->id; }));
}

}  // namespace verdet::gui
