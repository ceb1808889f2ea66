// How a Plot answers the pointer and the keyboard.
#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScrollBar>

#include "core/table/numbers.h"
#include "widgets/plot/plot.h"
#include "widgets/plot/plot_header.h"
#include "widgets/plot/plot_notes.h"

namespace verdet::widgets {
namespace {

constexpr double plot_drag_pixels = 4;

bool is_in_scrolling_page(const QWidget* widget) {
    for (const QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(parent);
        if (area && area->verticalScrollBar()->maximum() > 0) return true;
    }
    return false;
}

/// A coordinate, to the digit that a pixel resolves.
QString coordinate_text(const QCPAxis* axis, double value) {
    if (const auto names = axis->ticker().dynamicCast<QCPAxisTickerText>()) {
        if (const QString name = names->ticks().value(std::round(value)); !name.isEmpty()) return name;
    }
    return format_to_error(value, 2 * std::abs(axis->pixelToCoord(axis->coordToPixel(value) + 1) - value));
}

void pan_axis(QCPAxis* axis, double share) {
    const double low = axis->coordToPixel(axis->range().lower);
    const double high = axis->coordToPixel(axis->range().upper);
    const double step = share * std::abs(high - low);
    axis->setRange(axis->pixelToCoord(low + step), axis->pixelToCoord(high + step));
}

}  // namespace

QString Plot::readout_at(QPointF pixel) const {
    if (notes_->shows_placeholder()) return {};
    QPointF position = from_pixel(pixel);
    if (QString text = readout_ ? readout_(position) : QString(); !text.isEmpty()) return text;

    QString heading;
    double nearest = space::s;
    for (QCPAbstractPlottable* series : mPlottables) {
        if (!series->visible() || qobject_cast<QCPErrorBars*>(series)) continue;
        QVariant details;
        const double distance = series->selectTest(pixel, false, &details);
        const auto hit = details.value<QCPDataSelection>();
        if (distance < 0 || distance > nearest || hit.isEmpty()) continue;
        nearest = distance;
        if (auto* map = qobject_cast<QCPColorMap*>(series)) {
            heading = (map->name() + ' ' + format_number(map->data()->data(position.x(), position.y()))).trimmed();
        } else if (const auto* data = series->interface1D(); data && hit.dataRange().begin() < data->dataCount()) {
            heading = series->name();
            position = {data->dataMainKey(hit.dataRange().begin()), data->dataMainValue(hit.dataRange().begin())};
            if (series->keyAxis() == yAxis) position = position.transposed();
        }
    }
    const auto line = [](const QString& label, const QString& value) {
        return label.isEmpty() ? value : label + ": " + value;
    };
    return QStringList{heading, line(notes_->x_label, coordinate_text(xAxis, position.x())),
                       line(notes_->y_label, coordinate_text(yAxis, position.y()))}
        .join('\n');
}

void Plot::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (const auto name = header_->entry_at(event->position())) {
        set_series_visible(*name, !is_series_visible(*name));
        return;
    }
    pressed_at_ = event->position();
    boxing_ = axisRect()->rect().contains(event->pos()) &&
              (drag_ != Drag::pan) != event->modifiers().testFlag(Qt::ShiftModifier);
    if (!boxing_) QCustomPlot::mousePressEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const bool dragging = pressed_at_ && (event->position() - *pressed_at_).manhattanLength() > plot_drag_pixels;
    pointer_->pixel = event->buttons() ? std::nullopt : std::optional(event->position());
    if (boxing_ && (dragging || pointer_->box)) {
        QRectF box = QRectF(*pressed_at_, event->position()).normalized();
        if (drag_ == Drag::x_range) box = QRectF(box.left(), 0, box.width(), height());
        pointer_->box = box;
    } else if (!pressed_at_ || dragging) {
        const std::pair before(xAxis->range(), yAxis->range());
        QCustomPlot::mouseMoveEvent(event);
        if (before != std::pair(xAxis->range(), yAxis->range())) view_moved();
    }
    const bool on_data = axisRect()->rect().contains(event->pos()) && drag_ != Drag::pan;
    setCursor(header_->entry_at(event->position()) ? Qt::PointingHandCursor
                                                   : (on_data ? Qt::CrossCursor : Qt::ArrowCursor));
    if (!stale_) pointer_->layer()->replot();
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressed_at_) return;
    const QPointF start = *std::exchange(pressed_at_, std::nullopt);
    if (!std::exchange(boxing_, false)) QCustomPlot::mouseReleaseEvent(event);
    if (const auto box = std::exchange(pointer_->box, std::nullopt)) {
        const QPointF from = from_pixel(box->bottomLeft());
        const QPointF to = from_pixel(box->topRight());
        const QCPRange x(from.x(), to.x());
        const QCPRange y(from.y(), to.y());
        draw();
        if (drag_ != Drag::pan) {
            emit region_dragged(x, y, event->modifiers());
            return;
        }
        xAxis->setRange(x);
        yAxis->setRange(y);
        view_moved();
    } else if ((event->position() - start).manhattanLength() <= plot_drag_pixels &&
               axisRect()->rect().contains(event->pos())) {
        emit clicked(from_pixel(event->position()), event->modifiers());
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (header_->entry_at(event->position())) {
        mousePressEvent(event);
    } else {
        reset_view();
    }
}

void Plot::wheelEvent(QWheelEvent* event) {
    if (!hasFocus() && !event->modifiers().testFlag(Qt::ControlModifier) && is_in_scrolling_page(this)) {
        event->ignore();
        return;
    }
    const double factor = std::pow(0.85, event->angleDelta().y() / 120.0);
    const QPointF pixel = event->position();
    const QPointF centre = from_pixel(pixel);
    // Beside an axis, only that axis zooms.
    if (equal_scale_ || pixel.x() >= axisRect()->left()) xAxis->scaleRange(factor, centre.x());
    if (equal_scale_ || pixel.y() <= axisRect()->bottom()) yAxis->scaleRange(factor, centre.y());
    view_moved();
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const auto zoom = [this](double factor) {
        xAxis->scaleRange(factor);
        yAxis->scaleRange(factor);
    };
    const double pan = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.8); break;
    case Qt::Key_Minus: zoom(1.25); break;
    case Qt::Key_Left: pan_axis(xAxis, -0.1); break;
    case Qt::Key_Right: pan_axis(xAxis, 0.1); break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        // Unshifted, these are left to the workspace, where they choose the source.
        if (pan == 0) return event->ignore();
        pan_axis(yAxis, event->key() == Qt::Key_Up ? -pan : pan);
        break;
    case Qt::Key_0:
    case Qt::Key_Home: return reset_view();
    default: return QCustomPlot::keyPressEvent(event);
    }
    view_moved();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    pointer_->pixel.reset();
    if (!stale_) pointer_->layer()->replot();
}

void Plot::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("reset"), tr("Reset View"), Qt::Key_0, this, &Plot::reset_view);
    emit menu_opening(menu);
    if (header_->entries.size() > 1) {
        QMenu* layers = menu->addMenu(tr("Show"));
        for (const auto& entry : header_->entries) {
            QAction* action = layers->addAction(QString(entry.name).replace('&', "&&"), this,
                                                [this, name = entry.name](bool on) { set_series_visible(name, on); });
            action->setCheckable(true);
            action->setChecked(is_series_visible(entry.name));
        }
    }
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("Copy Image"), this,
                    [this] { QApplication::clipboard()->setImage(paper_image()); });
    menu->addAction(icon("save"), tr("Save as PNG…"), this, [this] { ask_to_save("png"); });
    menu->addAction(tr("Save as PDF…"), this, [this] { ask_to_save("pdf"); });
    menu->addAction(tr("Save Data as CSV…"), this, [this] { ask_to_save("csv"); });
    menu->popup(event->globalPos());
}

}  // namespace verdet::widgets
