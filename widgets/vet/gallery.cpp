#include "widgets/vet/gallery.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "widgets/theme/verdict_style.h"
#include "widgets/vet/source_table.h"

namespace verdet::widgets {
namespace {

constexpr QSize gallery_tile(168, 116);

}  // namespace

Gallery::Gallery(SourceModel& model, QWidget* parent) : QAbstractScrollArea(parent), model_(model) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Gallery of FDFs"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(gallery_tile.height() / 3);
    connect(&model, &QAbstractItemModel::dataChanged, this, &Gallery::update_scroll_range);
    connect(&model, &QAbstractItemModel::rowsRemoved, this, &Gallery::update_scroll_range);
}

int Gallery::columns() const { return std::max(1, viewport()->width() / gallery_tile.width()); }

QRect Gallery::tile_of(int row) const {
    const int width = viewport()->width() / columns();
    return {row % columns() * width, row / columns() * gallery_tile.height() - verticalScrollBar()->value(), width,
            gallery_tile.height()};
}

void Gallery::update_scroll_range() {
    const int lines = (model_.rowCount() + columns() - 1) / columns();
    const qint64 beyond = qint64{lines} * gallery_tile.height() - viewport()->height();
    verticalScrollBar()->setRange(0, static_cast<int>(std::clamp<qint64>(beyond, 0, INT_MAX / 2)));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void Gallery::show_current(int row, bool reveal) {
    current_ = row;
    if (reveal && row >= 0) {
        const QRect tile = tile_of(row);
        const int shift = tile.top() < 0 ? tile.top() : std::max(0, tile.bottom() - viewport()->height());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shift);
    }
    viewport()->update();
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    update_scroll_range();
    show_current(current_, true);
}

void Gallery::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), color(Ink::surface));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(widgets::font(Type::caption));
    int row = verticalScrollBar()->value() / gallery_tile.height() * columns();
    for (; row < model_.rowCount() && tile_of(row).top() < viewport()->height(); ++row) paint_tile(painter, row);
}

void Gallery::set_extra_markers(std::function<std::vector<DepthMarker>(std::size_t)> markers) {
    extra_markers_ = std::move(markers);
    viewport()->update();
}

void Gallery::paint_tile(QPainter& painter, int row) const {
    const QRectF frame = QRectF(tile_of(row)).adjusted(2.5, 2.5, -2.5, -2.5);
    painter.setPen(color(row == current_ ? Ink::accent : Ink::border));
    painter.setBrush(color(model_.is_selected(row) ? Ink::selection : Ink::surface));
    painter.drawRoundedRect(frame, 6, 6);

    const QRect inside = frame.toRect().adjusted(space::s, space::xs, -space::s, -space::xs);
    const int line = painter.fontMetrics().height();
    const auto write = [&](const QString& text, QRect box, Qt::Alignment alignment, Ink ink) {
        painter.setPen(color(ink));
        painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width()));
    };
    write(model_.text_at(row, "name"), inside, Qt::AlignTop, Ink::text);
    const auto verdict = model_.verdict_at(row);
    if (verdict) {
        icon_of(*verdict).paint(&painter, QRect(inside.left(), inside.bottom() - line + 1, space::m, line));
        const QString judgement = label_of(*verdict) + ' ' + model_.text_at(row, "p_complex");
        write(judgement, inside.adjusted(space::l, 0, 0, 0), Qt::AlignBottom, Ink::muted);
    }
    write(model_.text_at(row, "label"), inside.adjusted(0, line, 0, 0), Qt::AlignTop | Qt::AlignRight, Ink::accent);
    if (const QString snr = model_.text_at(row, "snr"); !snr.isEmpty()) {
        write(tr("S/N %1").arg(snr), inside.adjusted(0, line, 0, 0), Qt::AlignTop, Ink::muted);
    }
    if (const Thumbnail* picture = model_.thumbnail_at(row)) {
        const QRectF box = inside.adjusted(0, line + space::xs, 0, -line - space::xs);
        picture->paint(painter, box, verdict ? ink_of(*verdict) : Ink::data);
        picture->paint_details(painter, box);
        if (!extra_markers_) return;
        for (const DepthMarker& marker : extra_markers_(model_.source_at(row))) {
            picture->paint_pointer(painter, box, marker.depth_rad_m2);
        }
    }
}

void Gallery::mousePressEvent(QMouseEvent* event) {
    const int column = std::min(event->pos().x() / tile_of(0).width(), columns() - 1);
    const int row = (event->pos().y() + verticalScrollBar()->value()) / gallery_tile.height() * columns() + column;
    if (row < model_.rowCount() && event->button() == Qt::LeftButton) emit picked(row, event->modifiers());
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    const int page = std::max(1, viewport()->height() / gallery_tile.height()) * columns();
    if (const auto row = row_after_key(event->key(), current_, model_.rowCount(), columns(), page)) {
        emit picked(*row, event->modifiers() & Qt::ShiftModifier);
    } else {
        event->ignore();
    }
}

}  // namespace verdet::widgets
