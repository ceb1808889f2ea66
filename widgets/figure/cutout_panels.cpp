#include "widgets/figure/cutout_panels.h"

#include "core/table/numbers.h"
#include "widgets/figure/paper_text.h"
#include "widgets/figure/source_figure.h"
#include "widgets/plot/colour_bar.h"

namespace verdet::widgets {
namespace {

void paint_cutout(QPainter& painter, const QRectF& square, const Cutout& cutout, const image::Picture& picture,
                  const QString& title) {
    const formats::SkyField& field = cutout.field.spectra->field();
    const image::Beam& beam = field.beams().usual;
    const image::Box box = image::Box::around(image::Pixel::at(cutout.centre), beam.reach_pixels(4));
    const QCPRange range(&picture == &cutout.polarised ? cutout.noise_peak_jy : 0, cutout.top_jy(picture));
    QCPColorGradient gradient = ColourScale{ColourScale::Type::faint}.gradient();
    // Each pixel is enlarged, or a viewer of PDFs would smooth them.
    constexpr int enlargement = 6;
    QImage colours(static_cast<int>(box.width()), static_cast<int>(box.height()), QImage::Format_RGB32);
    colours.fill(Qt::white);
    box.within(picture.box).each([&](image::Pixel at) {
        if (std::isfinite(picture[at]))
            colours.setPixel(static_cast<int>(at.x - box.low.x), static_cast<int>(box.high.y - 1 - at.y),
                             gradient.color(picture[at], range));
    });
    painter.save();
    painter.drawImage(square, colours.scaled(colours.size() * enlargement));
    painter.setClipRect(square);
    const double pt_a_pixel = square.width() / static_cast<double>(box.width());
    const auto place = [&](image::Point at) {
        return square.bottomLeft() +
               pt_a_pixel * QPointF(at.x - box.low.centre().x + 0.5, box.low.centre().y - at.y - 0.5);
    };
    painter.setPen(QPen(Qt::white, 0.5));
    painter.setBrush(Qt::NoBrush);
    for (const SourceMark& other : cutout.others) painter.drawEllipse(place(other.at), 2.5, 2.5);
    QPolygonF outline;
    for (const image::Point at : beam.outline(
             {box.low.centre().x + 0.7 * beam.major_pixels(), box.low.centre().y + 0.7 * beam.major_pixels()}, 0.5))
        outline << place(at);
    painter.setBrush(QColor(255, 255, 255, 140));
    painter.drawPolygon(outline);
    painter.restore();

    const double side_arcsec = static_cast<double>(box.width()) * field.grid().pixel_arcsec();
    const std::array lines{title, SourceFigure::tr("Up to %1 mJy").arg(format_number(1000 * range.upper, 2)),
                           SourceFigure::tr("%1″ across").arg(format_number(side_arcsec))};
    for (double line = 0; const QString& text : lines)
        PaperText{text, 7}.draw(painter, square.topRight() + QPointF(3, 5 + 9 * line++));
}

}  // namespace

void paint_cutout_panels(QPainter& painter, const QRectF& row, const Cutout& cutout) {
    QRectF square(row.topLeft(), QSizeF(row.height(), row.height()));
    if (!cutout.stokes_i.empty()) {
        paint_cutout(painter, square, cutout, cutout.stokes_i, SourceFigure::tr("Stokes I"));
        square.translate(row.width() / 2, 0);
    }
    paint_cutout(painter, square, cutout, cutout.polarised, SourceFigure::tr("Peak P"));
}

}  // namespace verdet::widgets
