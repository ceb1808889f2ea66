#include "widgets/vet/label_bar.h"

#include <QMenu>
#include <QToolButton>

#include <numeric>

#include "core/table/kinds.h"
#include "core/table/numbers.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/text_field.h"
#include "widgets/vet/label_style.h"

namespace verdet::widgets {

LabelBar::LabelBar(QWidget* parent)
    : QWidget(parent),
      kind_(new QToolButton),
      note_(new TextField),
      count_(make_label({}, Type::caption, Ink::muted)),
      progress_(new QProgressBar),
      others_(make_label({}, Type::caption, Ink::muted)) {
    auto* row = new QHBoxLayout;
    row->setSpacing(space::xs);
    for (const LabelStyle& style : label_styles()) {
        auto* button = buttons_.emplace_back(new QPushButton(icon(style.icon_name, style.ink), style.title));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(tr("%1 Press %2 to give this label and move on.")
                               .arg(style.definition, QKeySequence(style.key).toString(QKeySequence::NativeText)));
        connect(button, &QPushButton::clicked, this, [this, label = style.label] {
            set_label(label_);
            emit label_chosen(label);
        });
        row->addWidget(button);
    }
    kind_->setMenu(new QMenu(tr("Label with a Kind"), kind_));
    kind_->setPopupMode(QToolButton::InstantPopup);
    kind_->setAutoRaise(true);
    kind_->setFocusPolicy(Qt::TabFocus);
    kind_->setAccessibleName(tr("Label with a kind"));
    kind_->setToolTip(tr("Label the source with a kind, such as thick or leakage, and move on."));
    kind_->menu()->setToolTipsVisible(true);
    for (const bool complex : {true, false}) {
        kind_->menu()->addSeparator();
        for (const faraday::Kind kind : faraday::all_kinds) {
            if (is_complex(kind) != complex) continue;
            const QString text = (complex ? tr("Complex: %1") : tr("Simple: %1")).arg(verdet::label_of(kind));
            kind_->menu()
                ->addAction(text, this, [this, kind] { emit kind_chosen(kind); })
                ->setToolTip(verdet::definition_of(kind));
        }
    }
    set_kind({});
    row->addWidget(kind_);
    note_->setPlaceholderText(tr("Note (N)"));
    note_->setAccessibleName(tr("Note"));
    note_->setToolTip(tr("Your note on this source. Enter returns to the list."));
    row->addSpacing(space::xs);
    row->addWidget(note_, 1);

    progress_->setAccessibleName(tr("Sources labelled"));
    auto* tally = new QVBoxLayout;
    tally->setSpacing(2);
    // Wide enough for the last count, so that the note beside it keeps still.
    count_->setMinimumWidth(count_->fontMetrics().horizontalAdvance(tr("%1 of %2 labelled").arg(888).arg(888)));
    tally->addWidget(count_);
    tally->addWidget(progress_);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addSpacing(space::xs);
    row->addLayout(tally);

    others_->setWordWrap(true);
    others_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(space::xs);
    layout->addLayout(row);
    layout->addWidget(others_);
}

void LabelBar::set_label(formats::Label label) {
    label_ = label;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setChecked(index + 1 == static_cast<std::size_t>(label));
    }
}

void LabelBar::set_kind(std::optional<faraday::Kind> kind) {
    kind_->setText(kind ? verdet::label_of(*kind) : tr("Kind…"));
}

QMenu* LabelBar::kind_menu() const { return kind_->menu(); }

void LabelBar::set_progress(const std::array<std::size_t, 4>& counts, std::size_t sources) {
    const std::size_t labelled = std::reduce(counts.begin(), counts.end());
    count_->setText(labelled == 0 ? tr("Keys: %1").arg("S C U B")
                                  : tr("%1 of %2 labelled").arg(format_count(labelled), format_count(sources)));
    count_->setToolTip(
        tr("%1 simple, %2 complex, %3 unsure and %4 bad")
            .arg(format_count(counts[0]), format_count(counts[1]), format_count(counts[2]), format_count(counts[3])));
    progress_->setMaximum(std::max(1, static_cast<int>(sources)));
    progress_->setValue(static_cast<int>(labelled));
}

void LabelBar::set_others(const QString& text) {
    others_->setText(text);
    others_->setVisible(!text.isEmpty());
}

}  // namespace verdet::widgets
