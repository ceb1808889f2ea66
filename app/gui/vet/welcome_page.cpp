#include "app/gui/vet/welcome_page.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>

#include "app/gui/document/recent_files.h"
#include "app/gui/document/shell.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::gui {

using namespace widgets;

namespace {

/// A button with a picture, a title and some muted words: a tall tile, or a line of a list.
class WelcomeButton : public QAbstractButton {
public:
    WelcomeButton(const QString& icon_name, const QString& title, QString detail, bool tall)
        : title_(title), detail_(std::move(detail)), tall_(tall) {
        setIcon(widgets::icon(icon_name, tall ? Ink::accent : Ink::muted));
        setAccessibleName(title);
        setAccessibleDescription(detail_);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(tall ? 148 : 30);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool marked = underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        painter.setPen(color(marked ? Ink::accent : Ink::border));
        painter.setBrush(color(isDown() ? Ink::selection : Ink::surface));
        if (tall_ || marked) painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::s, space::s);

        const QRect inside =
            tall_ ? rect().adjusted(space::l, space::l, -space::l, 0) : rect().adjusted(space::s, 0, -space::s, 0);
        const int side = tall_ ? 28 : 16;
        icon().paint(&painter, QRect(inside.topLeft(), QSize(side, tall_ ? side : height())));
        QRect words = tall_ ? inside.adjusted(0, side + space::m, 0, 0) : inside.adjusted(side + space::s, 0, 0, 0);
        const int alignment = tall_ ? Qt::AlignTop | Qt::TextWordWrap : Qt::AlignVCenter | Qt::TextSingleLine;
        const auto write = [&](const QString& text, Type type, Ink ink) {
            painter.setFont(widgets::font(type));
            painter.setPen(color(ink));
            QRect used;
            painter.drawText(words, alignment,
                             tall_ ? text : painter.fontMetrics().elidedText(text, Qt::ElideMiddle, words.width()),
                             &used);
            words.adjust(tall_ ? 0 : used.width() + space::m, tall_ ? used.height() + space::xs : 0, 0, 0);
        };
        write(title_, tall_ ? Type::strong : Type::body, Ink::text);
        write(detail_, Type::body, Ink::muted);
    }

private:
    QString title_, detail_;
    bool tall_;
};

}  // namespace

WelcomePage::WelcomePage(Shell& shell) : shell_(shell), recent_(new QWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(icon("verdet").pixmap(64));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(make_label("Verdet", Type::display));
    words->addWidget(
        make_label(tr("Find the polarised sources that are Faraday complex, and see why."), Type::body, Ink::muted));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(space::l);
    heading->addWidget(logo);
    heading->addLayout(words, 1);

    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(space::m);
    const auto add_tile = [&](const QString& picture, const QString& title, const QString& detail,
                              void (Shell::*act)()) {
        auto* tile = new WelcomeButton(picture, title, detail, true);
        tile->setObjectName(picture);
        connect(tile, &QAbstractButton::clicked, &shell, act);
        tiles->addWidget(tile, 1);
    };
    add_tile("file", tr("Open files"), tr("Text, FITS, VOTable or HDF5 spectra, cubes, or a project."),
             &Shell::ask_for_files);
    add_tile("open", tr("Open a folder"), tr("Every spectrum in it, ranked by complexity."), &Shell::ask_for_folder);
    add_tile("demo", tr("Try the demo survey"), tr("A few hundred simulated sources. No files needed."),
             &Shell::open_demo);
    add_tile("map", tr("Try the demo field"), tr("Simulated cubes, with a radio galaxy to map."),
             &Shell::open_demo_field);

    auto* content = new QWidget;
    content->setMaximumWidth(880);
    column_ = new QVBoxLayout(content);
    column_->setSpacing(space::m);
    column_->addStretch(2);
    column_->addLayout(heading);
    column_->addSpacing(space::l);
    column_->addLayout(tiles);
    column_->addWidget(make_label(tr("You can also drop files and folders on this window. F1 opens the manual."),
                                  Type::body, Ink::muted));
    column_->addWidget(recent_);
    column_->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addWidget(content, 1);
    row->addStretch();

    connect(&shell.recent_files(), &RecentFiles::changed, this, &WelcomePage::list_recent);
    list_recent();
}

void WelcomePage::list_recent() {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins(0, space::l, 0, 0);
    layout->setSpacing(0);
    const auto entries = RecentFiles::entries().mid(0, 6);
    if (!entries.isEmpty()) layout->addWidget(make_label(tr("Recent"), Type::strong));
    layout->addSpacing(space::xs);
    for (const QStringList& paths : entries) {
        const QFileInfo first(paths.front());
        auto* line =
            new WelcomeButton(first.isDir() ? "open" : "file", RecentFiles::title_of(paths), first.path(), false);
        line->setToolTip(rich_text(first.filePath()));
        connect(line, &QAbstractButton::clicked, this, [this, paths] { shell_.open(paths); });
        layout->addWidget(line);
    }
    delete column_->replaceWidget(recent_, list);
    recent_->hide();
    std::exchange(recent_, list)->deleteLater();  // One of its buttons may be what brought us here.
}

}  // namespace verdet::gui
