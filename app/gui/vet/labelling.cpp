#include "app/gui/vet/labelling.h"

#include "core/table/kinds.h"
#include "core/table/numbers.h"
#include "widgets/theme/text_field.h"
#include "widgets/vet/label_style.h"

namespace verdet::gui {

using formats::Label;

Labelling::Labelling(Shell& shell) : QObject(&shell), shell_(shell), bar_(new widgets::LabelBar) {
    connect(bar_, &widgets::LabelBar::label_chosen, this, [this](Label label) { label_current(label); });
    connect(bar_, &widgets::LabelBar::kind_chosen, this,
            [this](faraday::Kind kind) { label_current(label_for(kind), name_of(kind)); });
    add_undo_actions();

    widgets::TextField* note = bar_->note();
    note->setMaxLength(max_note_length);
    note_timer_.setSingleShot(true);
    connect(note, &QLineEdit::textEdited, this, [this] {
        noted_ = document_.selection().current();
        // Rows that are still arriving must not take the source away from under the typist.
        if (noted_) document_.selection().select(document_.selection().sources(), noted_);
        note_timer_.start(800);
    });
    connect(note, &QLineEdit::returnPressed, note, &widgets::TextField::leave);
    connect(note, &QLineEdit::editingFinished, this, &Labelling::commit_note);
    connect(&note_timer_, &QTimer::timeout, this, &Labelling::commit_note);
    connect(&project_, &ProjectKeeper::leaving, this, &Labelling::commit_note);
    connect(&document_.selection(), &Selection::current_changed, this, [this] {
        commit_note();
        noted_.reset();
        show_current();
    });
    connect(&project_, &ProjectKeeper::changed, this, &Labelling::show_current);
    connect(&document_, &Document::blind_changed, this, &Labelling::show_current);
    connect(&document_, &Document::survey_changed, this, &Labelling::resume);
    show_current();
}

void Labelling::add_actions(QMenu& menu) {
    QList<QAction*> actions;
    auto* many = new QMenu(tr("Label All &Selected"), &shell_);
    for (const widgets::LabelStyle& style : widgets::label_styles()) {
        const Label label = style.label;
        actions << shell_.make_action(tr("Label %1").arg(style.title), style.key, [=, this] { label_current(label); });
        actions.back()->setIcon(widgets::icon(style.icon_name, style.ink));
        many->addAction(shell_.make_action(style.title, {}, [=, this] { label_selection(label); }));
    }
    many->addAction(shell_.make_action(tr("No Label"), {}, [this] { label_selection(Label::none); }));
    actions << bar_->kind_menu()->menuAction()
            << shell_.make_action(tr("&Clear Label"), Qt::Key_Delete, [this] { label_current(Label::none); })
            << many->menuAction() << shell_.make_action(tr("Edit &Note"), Qt::Key_N, [this] { bar_->note()->visit(); });

    menu.addSeparator();
    menu.addActions(actions);
}

void Labelling::add_undo_actions() {
    QAction* undo = shell_.make_action(tr("&Undo"), QKeySequence::Undo, [this] { step_through_history(false); });
    QAction* redo = shell_.make_action(tr("&Redo"), {}, [this] { step_through_history(true); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(widgets::icon("undo"));
    redo->setIcon(widgets::icon("redo"));
    connect(&project_, &ProjectKeeper::changed, this, [=, this] {
        undo->setEnabled(project_.stored().can_undo());
        redo->setEnabled(project_.stored().can_redo());
    });
    shell_.add_actions(Shell::Menu::edit, {undo, redo});
}

void Labelling::label_current(Label label, std::string_view kind) {
    const std::optional<std::size_t> source = document_.selection().current();
    if (!source) return;
    if (const auto shown = document_.selection().examination(); !shown || shown->source != source) {
        return shell_.tell(tr("That source was not on view yet, so it was not labelled."));
    }
    commit_note();
    if (!project_.edit(*source, [=](auto& annotation) { annotation.set_label(label, kind); })) return;
    if (label == Label::none) return;
    shell_.tell(tr("%1: %2").arg(QString::fromStdString(document_.survey().name(*source)), widgets::title_of(label)));
    document_.selection().step(1);
}

void Labelling::label_selection(Label label) {
    const Sources& sources = document_.selection().sources();
    project_.edit_many(
        sources, [=](auto& annotation) { annotation.set_label(label); },
        [this, count = sources.size()] { shell_.tell(tr("Sources changed: %1").arg(format_count(count))); });
}

void Labelling::step_through_history(bool forwards) {
    commit_note();
    Sources sources;
    project_.change([&](Project& project) { sources = forwards ? project.redo() : project.undo(); });
    if (!sources.empty()) document_.selection().select(sources);
}

void Labelling::commit_note() {
    note_timer_.stop();
    if (!noted_) return;
    const std::string text = bar_->note()->text().trimmed().toStdString();
    // After a failure the text stays in its field, to be committed when the project has been saved elsewhere.
    if (project_.edit(*noted_, [&](auto& annotation) { annotation.note = text; })) noted_.reset();
}

void Labelling::show_current() {
    const Ledger& ledger = document_.ledger();
    const RecordsByRow& own = ledger.own.records;
    const std::size_t source = document_.selection().current().value_or(document_.survey().size());
    bar_->setEnabled(project_.ready() && document_.selection().current());
    bar_->set_label(own.annotation(source).label);
    bar_->set_kind(source_kind_named(own.annotation(source).kind));
    bar_->set_progress(
        {own.count(Label::simple), own.count(Label::complex), own.count(Label::unsure), own.count(Label::bad)},
        document_.survey().size());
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
    bar_->set_others(document_.blind() ? QString() : opinions.join(" · "));
}

void Labelling::resume() {
    const RecordsByRow& own = document_.ledger().own.records;
    const Sources sources = own.rows();
    if (sources.empty()) return;
    document_.selection().set_current(
        std::ranges::max(sources, {}, [&](std::uint32_t source) { return own.find(source)->id; }));
}

}  // namespace verdet::gui
