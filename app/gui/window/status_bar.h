#pragma once

#include <QStatusBar>
#include <QTimer>

#include "widgets/theme/banner.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace verdet::gui {

class Document;

/// Progress with Cancel, the list of messages, and how sources are being judged.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    /// A click on the method triggers `settings`.
    StatusBar(Document& document, QAction* settings);

    void add_message(const widgets::Notice& notice);
    void clear_messages();
    void show_messages();
    const std::vector<widgets::Notice>& messages() const { return messages_; }

    QAction* cancel_action() const { return cancel_; }
    QAction* resume_action() const { return resume_; }
    QAction* messages_action() const { return show_messages_; }

private:
    void show_progress();
    void show_method();
    void show_message_count();

    Document& document_;
    QLabel* work_;
    QProgressBar* progress_;
    QAction* cancel_;
    QAction* resume_;
    QAction* show_messages_;
    QToolButton* cancel_button_;
    QToolButton* resume_button_;
    QToolButton* messages_button_;
    QToolButton* method_;
    QTimer poll_;
    std::vector<widgets::Notice> messages_;
    widgets::Notice::Level gravest_ = widgets::Notice::Level::note;
};

}  // namespace verdet::gui
