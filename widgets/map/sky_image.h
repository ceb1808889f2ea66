#pragma once

#include "core/analysis/cutout.h"
#include "widgets/map/picture_layers.h"

namespace verdet::widgets {

/// An image of a field on axes that count its pixels, with a colour bar and the survey's sources.
class SkyImage : public Plot {
    Q_OBJECT
public:
    enum class Axes { sky, none };

    explicit SkyImage(Axes axes, QWidget* parent = nullptr);

    /// Clears the plot, and shows a picture over the pixels that `coverage` defines. Then add to it, and draw().
    void set_picture(const formats::FieldRows& field, const PicturePtr& picture, const ColourScale& scale,
                     const PicturePtr& coverage = {});
    void set_nothing();

    /// A click on one of these picks it.
    void add_sources(const QString& name, std::vector<SourceMark> sources, const QColor& colour = {});
    /// The beam's outline, enlarged to a radius of so many widths.
    void add_outline(image::Point centre, double widths, const QPen& pen, const QBrush& brush = Qt::NoBrush);

signals:
    void source_picked(std::size_t source);
    void pixel_picked(verdet::image::Pixel pixel);

private:
    const SourceMark* source_at(QPointF position) const;
    QString describe(QPointF position) const;
    void label_axes();

    Axes axes_;
    ColourBar bar_{*this};
    formats::FieldRows field_;
    PicturePtr picture_;
    ColourScale scale_;
    QString sources_name_;
    std::vector<SourceMark> sources_;
};

/// A copy in millijansky, and the scale that shows it.
std::pair<PicturePtr, ColourScale> as_brightness(image::Picture jy_per_beam);

}  // namespace verdet::widgets
