#include "widgets/model/rule_list.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

#include "core/common/constants.h"
#include "core/table/numbers.h"
#include "widgets/model/rule_style.h"
#include "widgets/model/rule_text.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {

/// A painted heading, which changes with every source, over the rule's sentence, which does not.
class RuleList::Row : public QAbstractButton {
public:
    Row(std::size_t index, double share, const RuleWords& words) : index_(index), share_(share), sentence_(new QLabel) {
        const QString conditions =
            rich_fragment(words.conditions.join('\t')).replace('\t', RuleList::tr("<br><b>AND</b> "));
        const QString sentence =
            RuleList::tr("<b>IF</b> %1<br><b>THEN</b> %2").arg(conditions, rich_fragment(words.conclusion));
        sentence_->setText(sentence);
        sentence_->setTextFormat(Qt::RichText);
        sentence_->setWordWrap(true);
        sentence_->setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QVBoxLayout(this))->addWidget(sentence_);
        setText(rule_name(index));
        setAccessibleDescription(QTextDocumentFragment::fromHtml(sentence).toPlainText());
        setToolTip(rich_text(words.details));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setFocusPolicy(Qt::TabFocus);
    }

    void set_firing(float firing) {
        firing_ = firing;
        update();
    }

    void arrange(double text_scale, bool strongest, bool open) {
        strongest_ = strongest;
        QFont body = widgets::font(Type::body);
        body.setPixelSize(qRound(body.pixelSize() * text_scale));
        sentence_->setFont(body);
        sentence_->setVisible(open);
        layout()->setContentsMargins(space::s, heading_height() + space::xs, space::s, open ? space::s : space::xs);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
        QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Style style = rule_style(index_);
        painter.setPen(hasFocus() ? QPen(color(Ink::accent)) : QPen(Qt::NoPen));
        painter.setBrush(strongest_ ? color(style.ink, 0.12) : color(Ink::window, 0.6));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::xs, space::xs);

        QRectF room(space::s, space::xs, width() - 2 * space::s, heading_height());
        painter.setPen(style.pen());
        painter.drawLine(QPointF(room.left(), room.center().y()), QPointF(room.left() + 22, room.center().y()));
        room.setLeft(room.left() + 22 + space::s);

        QFont strong = sentence_->font();
        strong.setWeight(widgets::font(Type::strong).weight());
        painter.setFont(strong);
        write(painter, room, text(), Ink::text, Qt::AlignLeft);
        painter.setFont(sentence_->font());
        if (std::isfinite(firing_)) draw_firing(painter, room, style.ink);
        write(painter, room, RuleList::tr("governs %1").arg(format_percent(share_)), Ink::muted, Qt::AlignLeft);
    }

private:
    int heading_height() const { return sentence_->fontMetrics().height() + 2; }

    /// Writes at one end of `room`, and takes that much from it.
    static void write(QPainter& painter, QRectF& room, const QString& words, Ink ink, Qt::Alignment side) {
        const QString fitted = painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(room.width()));
        painter.setPen(color(ink));
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter), fitted);
        const double used = painter.fontMetrics().horizontalAdvance(fitted) + space::s;
        room.adjust(side == Qt::AlignLeft ? used : 0, 0, side == Qt::AlignLeft ? 0 : -used, 0);
    }

    void draw_firing(QPainter& painter, QRectF& room, Ink ink) const {
        const double length = std::min(room.width() / 4, 90.0);
        QRectF bar(room.right() - length, room.center().y() - 3, length, 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(Ink::border));
        painter.drawRoundedRect(bar, 3, 3);
        room.setRight(bar.left() - space::s);
        bar.setWidth(length * firing_);
        painter.setBrush(color(ink));
        painter.drawRoundedRect(bar, 3, 3);
        write(painter, room, RuleList::tr("fires %1").arg(format_fixed(firing_, 2)),
              strongest_ ? Ink::text : Ink::muted, Qt::AlignRight);
    }

    std::size_t index_;
    double share_;
    float firing_ = undefined;
    bool strongest_ = false;
    QLabel* sentence_;
};

RuleList::RuleList(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Fuzzy rules"));
    viewport()->setAutoFillBackground(false);

    auto* copy = new QAction(icon("copy"), tr("Copy Rules"), this);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(text()); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void RuleList::set_rules(std::span<const ml::Rule> rules, const std::vector<InputInfo>& inputs, const QString& outcome,
                         std::size_t output) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(space::xs);
    rows_.clear();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        auto* row = new Row(index, rules[index].share, rule_words(rules[index], inputs, outcome, output));
        connect(row, &Row::clicked, this, [this, index] { emit rule_chosen(index); });
        column->addWidget(row);
        rows_.push_back(row);
    }
    column->addStretch(1);
    strongest_.reset();
    arrange();
    setWidget(page);
    page->setAutoFillBackground(false);
}

void RuleList::set_firing(std::span<const float> firing) {
    const bool known = firing.size() == rows_.size() && !firing.empty() && ml::all_finite(firing);
    for (std::size_t index = 0; index < rows_.size(); ++index)
        rows_[index]->set_firing(known ? firing[index] : undefined);
    std::optional<std::size_t> strongest;
    if (known) strongest = std::ranges::max_element(firing) - firing.begin();
    if (std::exchange(strongest_, strongest) == strongest) return;
    arrange();
    // Later, because new rows have no place until they are laid out.
    QTimer::singleShot(0, this, [this] {
        if (strongest_ && !compact_) ensureWidgetVisible(rows_[*strongest_], 0, 0);
    });
}

void RuleList::set_compact(bool compact) {
    compact_ = compact;
    arrange();
}

void RuleList::set_text_scale(double scale) {
    text_scale_ = scale;
    arrange();
}

void RuleList::arrange() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->arrange(text_scale_, index == strongest_, !compact_ || !strongest_ || index == strongest_);
    }
}

QString RuleList::text() const {
    QStringList paragraphs;
    for (const Row* row : rows_) paragraphs << row->text() + '\n' + row->accessibleDescription();
    return paragraphs.join("\n\n");
}

}  // namespace verdet::widgets
