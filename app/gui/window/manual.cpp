#include "app/gui/window/manual.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QTextBrowser>
#include <QTextTable>

#include "core/common/version.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::gui {

using namespace widgets;

namespace {

constexpr int file_name_role = Qt::UserRole;
constexpr int markdown_role = Qt::UserRole + 1;

/// The guides, then the reference pages by name.
QFileInfoList pages_in_reading_order() {
    const QStringList guides{"tutorial", "window", "vetting", "explanations", "models", "teaching", "lofar"};
    QFileInfoList pages = QDir(":/docs").entryInfoList({"*.md"});
    std::ranges::stable_sort(
        pages, {}, [&](const QFileInfo& page) { return std::ranges::find(guides, page.baseName()) - guides.begin(); });
    return pages;
}

void style_manual_table(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(color(Ink::border));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(space::xs + 1);
    format.setTopMargin(space::s);
    format.setBottomMargin(space::s);
    table.setFormat(format);
}

/// Writes φ_w and σ_add as the plots do.
void lower_subscripts(QTextDocument& page) {
    for (QTextCursor found(&page); !(found = page.find(subscript_pattern(), found)).isNull();) {
        QTextCharFormat style = found.charFormat();
        style.setVerticalAlignment(QTextCharFormat::AlignSubScript);
        found.insertText(found.selectedText().mid(1), style);
    }
}

/// Qt's Markdown reader leaves text cramped, tables heavy, code small and pictures at full size.
void style_manual_page(QTextDocument& page, int width) {
    QTextCursor editor(&page);
    editor.beginEditBlock();
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) style_manual_table(*table);
    }
    std::vector<QTextLayout::FormatRange> restyled;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool is_code = format.hasProperty(QTextFormat::BlockCodeLanguage);
        const bool is_tight = is_code || QTextCursor(block).currentTable() || block.textList();
        format.setTopMargin(format.headingLevel() > 1 ? space::l : (is_tight ? 0 : space::s));
        format.setBottomMargin(is_tight ? 0 : space::s);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        if (is_code) format.setBackground(color(Ink::grid));
        QTextCursor(block).setBlockFormat(format);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCharFormat style = part.fragment().charFormat();
            if (style.isImageFormat()) {
                const QString path = ":/docs/" + style.toImageFormat().name();
                style.setProperty(QTextFormat::ImageName, path);
                style.setProperty(QTextFormat::ImageWidth, std::min(width, QImageReader(path).size().width()));
            } else if (is_code || style.fontFixedPitch()) {
                style.setFontFamilies({"DejaVu Sans Mono", "monospace"});
                style.clearProperty(QTextFormat::FontPointSize);
                style.setProperty(QTextFormat::FontPixelSize, font(Type::body).pixelSize() - 1);
            } else {
                continue;
            }
            restyled.push_back({part.fragment().position(), part.fragment().length(), style});
        }
    }
    for (const auto& [start, length, style] : restyled) {
        editor.setPosition(start);
        editor.setPosition(start + length, QTextCursor::KeepAnchor);
        editor.setCharFormat(style);
    }
    lower_subscripts(page);
    editor.endEditBlock();
}

}  // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowFlags(Qt::Window);  // A dialog would stay in front of the window that it describes.
    setWindowTitle(tr("Verdet Manual"));
    resize(QSize(1100, 760).boundedTo(0.85 * screen()->availableSize()));
    for (const QFileInfo& info : pages_in_reading_order()) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly)) continue;
        const QString markdown = QString::fromUtf8(file.readAll());
        auto* item = new QListWidgetItem(markdown.section('\n', 0, 0).remove('#').trimmed());
        item->setData(file_name_role, info.fileName());
        item->setData(markdown_role, markdown);
        item->setSizeHint({0, 28});
        item->setToolTip(item->text());
        pages_->addItem(item);
    }
    pages_->setAccessibleName(tr("Pages"));
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(space::l);

    auto* finder = new QLineEdit;
    finder->setPlaceholderText(tr("Search the manual"));
    finder->setAccessibleName(finder->placeholderText());
    auto* contents = new Card;
    contents->body()->addWidget(finder);
    contents->body()->addWidget(pages_);
    contents->setFixedWidth(260);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(new Card({}, text_), 1);

    const auto render = [this, finder] {
        if (!pages_->currentItem()) return;
        text_->setMarkdown(pages_->currentItem()->data(markdown_role).toString());
        style_manual_page(*text_->document(), width() - 370);
        text_->moveCursor(QTextCursor::Start);
        text_->find(finder->text());
    };
    connect(pages_, &QListWidget::currentRowChanged, this, render);
    on_theme_change(this, render);
    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(finder, &QLineEdit::textChanged, this, &Manual::search);
    connect(finder, &QLineEdit::returnPressed, this, [this, finder] {
        if (!text_->find(finder->text())) search(finder->text());
    });
    new QShortcut(QKeySequence::Find, this, [finder] { finder->setFocus(); });
    pages_->setCurrentRow(0);
}

void Manual::show_page(const QString& file_name) {
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(file_name_role) == file_name) pages_->setCurrentRow(row);
    }
}

void Manual::search(const QString& text) {
    for (int row = pages_->count() - 1; row >= 0; --row) {
        pages_->setRowHidden(row,
                             !pages_->item(row)->data(markdown_role).toString().contains(text, Qt::CaseInsensitive));
    }
    for (int row = 0; row < pages_->count() && pages_->isRowHidden(pages_->currentRow()); ++row) {
        if (!pages_->isRowHidden(row)) pages_->setCurrentRow(row);
    }
    text_->moveCursor(QTextCursor::Start);
    text_->find(text);
}

void Manual::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    show_page(link.fileName());
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        const QString anchor = block.text().toLower().remove(punctuation).replace(' ', '-');
        if (block.blockFormat().headingLevel() == 0 || anchor != link.fragment()) continue;
        text_->moveCursor(QTextCursor::End);  // From below, so that the heading comes to rest at the top.
        text_->setTextCursor(QTextCursor(block));
    }
}

void show_about(QWidget* parent) {
    const QStringList paragraphs{
        Manual::tr("Finds the polarised radio sources that are Faraday complex, and shows why."),
        Manual::tr("Verdet is free software, without any warranty, under the GNU General Public License, version 3 or "
                   "later. The manual cites the papers whose methods it uses."),
        Manual::tr("The German and Spanish texts are machine-translated."),
        Manual::tr("Running on Qt %1.").arg(qVersion())};
    auto* box = new QMessageBox(QMessageBox::NoIcon, Manual::tr("About Verdet"),
                                QString("<h2>Verdet %1</h2><p>%2").arg(version(), paragraphs.join("<p>")),
                                QMessageBox::Close, parent);
    box->setIconPixmap(icon("verdet").pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace verdet::gui
