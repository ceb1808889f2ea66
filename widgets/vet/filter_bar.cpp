#include "widgets/vet/filter_bar.h"

#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

/// A completion, with its definition beside it in a quieter ink.
class CompletionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int indent = std::max(option.fontMetrics.horizontalAdvance(index.data().toString()) + space::l,
                                    option.fontMetrics.averageCharWidth() * 20);
        const QRect rest = option.rect.adjusted(indent, 0, -space::xs, 0);
        painter->setPen(color(Ink::muted));
        painter->drawText(
            rest, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data(Qt::UserRole).toString(), Qt::ElideRight, rest.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, space::s);
    }
};

}  // namespace

FilterBar::FilterBar(Completer completer, QWidget* parent)
    : QWidget(parent),
      completer_(std::move(completer)),
      views_(new QComboBox),
      field_(new TextField),
      error_(make_label({}, Type::caption, Ink::error)),
      row_(new QHBoxLayout),
      choices_(new QStandardItemModel(this)),
      popup_(new QCompleter(choices_, this)) {
    views_->setAccessibleName(tr("View"));
    views_->setToolTip(tr("Which sources are listed"));
    views_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    views_->setMinimumContentsLength(12);
    views_->setMaxVisibleItems(24);
    connect(views_, &QComboBox::activated, this, [this] { emit view_chosen(views_->currentData().toULongLong()); });

    field_->setObjectName("filter");
    field_->setAccessibleName(tr("Filter"));
    field_->setPlaceholderText(tr("Filter: %1").arg("snr > 8 && p_complex > 0.9"));
    field_->setToolTip(tr("A condition on the columns. The down arrow lists what can come next."));
    field_->setClearButtonEnabled(true);
    field_->setMaxLength(max_filter_length);
    field_->addAction(icon("filter", Ink::muted), QLineEdit::LeadingPosition);
    field_->installEventFilter(this);
    connect(field_, &QLineEdit::textEdited, this, [this] { offer_completions(false); });

    popup_->setWidget(field_);
    popup_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    popup_->setMaxVisibleItems(10);
    popup_->popup()->setItemDelegate(new CompletionDelegate(this));
    popup_->popup()->installEventFilter(this);
    connect(popup_, qOverload<const QString&>(&QCompleter::activated), this, &FilterBar::take_completion);

    row_->setSpacing(space::xs);
    row_->addWidget(views_);
    row_->addWidget(field_, 1);
    error_->setObjectName("filter_error");
    error_->setWordWrap(true);
    error_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(space::xs);
    layout->addLayout(row_);
    layout->addWidget(error_);
}

void FilterBar::set_views(std::span<const View> views, std::size_t current,
                          const std::function<QString(const View&)>& obstacle) {
    views_->clear();
    for (std::size_t index = 0; index < views.size(); ++index) {
        const View& view = views[index];
        if (index > 0 && view.kind != views[index - 1].kind) views_->insertSeparator(views_->count());
        views_->addItem(view.title, static_cast<qulonglong>(index));
        const QString reason = obstacle(view);
        QStandardItem* item = static_cast<QStandardItemModel*>(views_->model())->item(views_->count() - 1);
        item->setEnabled(reason.isEmpty());
        item->setToolTip(rich_text(reason.isEmpty() ? view.description : reason));
        if (index == current) views_->setCurrentIndex(views_->count() - 1);
    }
    views_->view()->setMinimumWidth(std::min(views_->view()->sizeHintForColumn(0) + space::xl, 400));
}

void FilterBar::add_tool(QWidget* tool) { row_->addWidget(tool); }

void FilterBar::show_error(const QString& message) {
    error_->setText(message);
    error_->setVisible(!message.isEmpty());
}

void FilterBar::offer_completions(bool asked) {
    const QString before = field_->text().first(field_->cursorPosition());
    const Completions completions = completer_(before);
    completion_start_ = completions.start;
    const QString typed = before.sliced(completions.start);
    const bool finished = !completions.choices.empty() && completions.choices.front().text == typed;
    if (completions.choices.empty() || (!asked && (typed.isEmpty() || finished))) return popup_->popup()->hide();
    choices_->clear();
    for (const Completion& choice : completions.choices) {
        auto* item = new QStandardItem(choice.text);
        item->setData(choice.description, Qt::UserRole);
        item->setToolTip(rich_text(choice.description));
        choices_->appendRow(item);
    }
    popup_->complete(
        QRect(0, 0, completions.choices.front().description.isEmpty() ? field_->width() : 620, field_->height()));
    popup_->popup()->setCurrentIndex(popup_->completionModel()->index(0, 0));
}

void FilterBar::take_completion(const QString& text) {
    field_->setSelection(static_cast<int>(completion_start_),
                         field_->cursorPosition() - static_cast<int>(completion_start_));
    field_->insert(text);
    popup_->popup()->hide();
}

bool FilterBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    const bool in_popup = popup_->popup()->isVisible();
    if (in_popup ? !accepts && key != Qt::Key_Escape : watched != field_ || key != Qt::Key_Down) return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride) return true;
    if (!in_popup) {
        offer_completions(true);
    } else if (const QModelIndex choice = popup_->popup()->currentIndex(); accepts && choice.isValid()) {
        take_completion(choice.data().toString());
    } else {
        popup_->popup()->hide();
    }
    return true;
}

}  // namespace verdet::widgets
