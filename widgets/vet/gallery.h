#pragma once

#include <QAbstractScrollArea>

#include "widgets/vet/fdf_plot.h"
#include "widgets/vet/source_model.h"

namespace verdet::widgets {

/// The sources as a wall of FDFs, in the table's order. Unlike QListView, it lays out only what is in view.
class Gallery : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit Gallery(SourceModel& model, QWidget* parent = nullptr);

    /// With `reveal`, it scrolls to that row.
    void show_current(int row, bool reveal);
    QRect tile_of(int row) const;
    /// Depths to mark above each FDF, such as published components.
    void set_extra_markers(std::function<std::vector<DepthMarker>(std::size_t source)> markers);

signals:
    void picked(int row, Qt::KeyboardModifiers modifiers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    void update_scroll_range();
    void paint_tile(QPainter& painter, int row) const;

    SourceModel& model_;
    std::function<std::vector<DepthMarker>(std::size_t)> extra_markers_;
    int current_ = -1;
};

}  // namespace verdet::widgets
