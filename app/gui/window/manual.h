#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace verdet::gui {

/// The pages of docs/, which are compiled into the program.
class Manual : public QDialog {
    Q_OBJECT
public:
    explicit Manual(QWidget* parent);

    /// By its file name. Without such a page, the one on view stays.
    void show_page(const QString& file_name);

private:
    void follow(const QUrl& link);
    void search(const QString& text);

    QListWidget* pages_;
    QTextBrowser* text_;
};

void show_about(QWidget* parent);

}  // namespace verdet::gui
