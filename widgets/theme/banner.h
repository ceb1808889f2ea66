#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace verdet::widgets {

struct Notice {
    enum class Level { note, warning, error };

    Level level = Level::note;
    QString text;
    QString button;  ///< With this, the banner offers `act`.
    std::function<void()> act;
};

QIcon icon_of(Notice::Level level);

/// A message across the top of a view, which interrupts nothing. It is hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    void show_notice(const Notice& notice);
    const Notice& notice() const { return notice_; }

private:
    void draw_icon();

    Notice notice_;
    QLabel* icon_;
    QLabel* text_;
    QPushButton* button_;
};

}  // namespace verdet::widgets
