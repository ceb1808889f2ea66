#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "widgets/theme/theme.h"

namespace verdet::widgets {
namespace {

/// Colours a drawing when it is painted, so that icons need no refresh after a change of theme.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, Ink ink) : name_(std::move(name)), ink_(ink) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, ink_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Ink enabled_ink = state == QIcon::On ? Ink::accent : ink_;
        const QString shade = color(mode == QIcon::Disabled ? Ink::masked : enabled_ink).name();
        const QString key = QString("icon %1 %2 %3x%4").arg(name_, shade).arg(size.width()).arg(size.height());
        QPixmap result;
        QFile file(":/icons/" + name_ + ".svg");
        if (QPixmapCache::find(key, &result) || size.isEmpty() || !file.open(QIODevice::ReadOnly)) return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", shade.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString name_;
    Ink ink_;
};

}  // namespace

QIcon icon(const QString& name, Ink ink) { return QIcon(new ThemedIconEngine(name, ink)); }

}  // namespace verdet::widgets
