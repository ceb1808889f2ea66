#include "widgets/learn/lesson_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

#include "widgets/explain/text_page.h"

namespace verdet::widgets {

LessonCard::LessonCard(QWidget* parent)
    : Card({}, nullptr, parent),
      lessons_(verdet::lessons()),
      bar_(new QHBoxLayout),
      titles_(new QComboBox),
      page_(new TextPage(tr("The lesson"))),
      onward_(make_primary_button(tr("Next Lesson"))),
      previous_(new QAction(icon("chevron-left"), tr("&Previous Lesson"), this)),
      next_(new QAction(icon("chevron-right"), tr("&Next Lesson"), this)),
      restart_(new QAction(icon("undo"), tr("&Restart Lesson"), this)) {
    // A presenter's remote sends these two.
    previous_->setShortcut(Qt::Key_PageUp);
    next_->setShortcut(Qt::Key_PageDown);
    restart_->setShortcut(Qt::Key_R);
    for (const Lesson& lesson : lessons_) {
        titles_->addItem(tr("%1. %2").arg(titles_->count() + 1).arg(QString(lesson.title).remove('_')));
    }
    QFont reading = widgets::font(Type::body);
    reading.setPixelSize(reading.pixelSize() + 1);
    page_->setFont(reading);
    titles_->setAccessibleName(tr("Lesson"));
    titles_->setToolTip(tr("Choose a lesson"));
    titles_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    bar_->setSpacing(0);
    bar_->addWidget(titles_, 1);
    bar_->addSpacing(space::xs);
    for (QAction* action : lesson_actions()) add_button(action);
    body()->addLayout(bar_);
    body()->addWidget(page_, 1);
    body()->addWidget(onward_);

    connect(titles_, &QComboBox::activated, this, &LessonCard::open);
    connect(previous_, &QAction::triggered, this, [this] { open(titles_->currentIndex() - 1); });
    connect(next_, &QAction::triggered, this, [this] { open(titles_->currentIndex() + 1); });
    connect(restart_, &QAction::triggered, this, [this] { open(titles_->currentIndex()); });
    connect(onward_, &QPushButton::clicked, next_, &QAction::trigger);
}

void LessonCard::add_button(QAction* action) { bar_->addWidget(make_tool_button(action)); }

const Lesson& LessonCard::lesson() const { return lessons_.at(titles_->currentIndex()); }

void LessonCard::open(int index) {
    titles_->setCurrentIndex(index);
    previous_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < titles_->count());
    met_ = false;
    show_text();
    emit opened();
}

void LessonCard::check(const SandboxView& view) {
    if (met_ || !lesson().is_met(view)) return;
    met_ = true;
    titles_->setItemIcon(titles_->currentIndex(), icon("check", Ink::accent));
    show_text();
    page_->scroll_to_end();
}

void LessonCard::show_text() {
    using Kind = TextPage::Kind;
    std::vector<TextPage::Paragraph> paragraphs{{lesson().title, Kind::title}};
    for (const QString& part : lesson().text.split('\n')) paragraphs.push_back({part});
    paragraphs.push_back(met_ ? TextPage::Paragraph{lesson().conclusion, Kind::box, tr("✓ Done")}
                              : TextPage::Paragraph{lesson().challenge, Kind::box, tr("Try it")});
    page_->set_paragraphs(std::move(paragraphs));
    onward_->setVisible(met_ && next_->isEnabled());
}

}  // namespace verdet::widgets
