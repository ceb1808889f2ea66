#include "widgets/map/picture_layers.h"

namespace verdet::widgets {
namespace {

using image::Box;
using image::Pixel;

/// The part of a picture that a plot has in view, where each of its pixels covers `scale` units of the axes.
Box box_in_view(const QCPAbstractPlottable& series, const Box& whole, long scale) {
    const auto place = [scale](double at) { return std::lround(std::clamp(at, -1e9, 1e9)) / scale; };
    const QCPRange x = series.keyAxis()->range();
    const QCPRange y = series.valueAxis()->range();
    return Box{{place(x.lower), place(y.lower)}, {place(x.upper), place(y.upper)}}.grown(2).within(whole);
}

double units_a_screen_pixel(const QCPAbstractPlottable& series) {
    return series.keyAxis()->range().size() / std::max(series.keyAxis()->axisRect()->width(), 1);
}

class PictureMap : public QCPColorMap {
public:
    PictureMap(Plot& plot, PicturePtr picture) : QCPColorMap(plot.xAxis, plot.yAxis), levels_{std::move(picture)} {}

protected:
    void draw(QCPPainter* painter) override {
        const auto level =
            static_cast<std::size_t>(std::clamp(std::ceil(std::log2(units_a_screen_pixel(*this))), 0.0, 16.0));
        while (levels_.size() <= level) levels_.push_back(halved(*levels_.back()));
        const long scale = 1L << level;
        const image::Picture& picture = *levels_[level];
        const Box wanted = box_in_view(*this, picture.box, scale);
        if (wanted.width() < 2 || wanted.height() < 2) return;
        if (level != level_ || wanted.within(filled_) != wanted || filled_.width() > 4 * wanted.width()) {
            level_ = level;
            filled_ = wanted.grown(wanted.width() / 6).within(picture.box);
            const auto centre = [scale](long at) {
                return (static_cast<double>(at) + 0.5) * static_cast<double>(scale) - 0.5;
            };
            data()->setSize(static_cast<int>(filled_.width()), static_cast<int>(filled_.height()));
            data()->setRange({centre(filled_.low.x), centre(filled_.high.x - 1)},
                             {centre(filled_.low.y), centre(filled_.high.y - 1)});
            QCPColorMapData& cells = *data();
            filled_.each([&](Pixel at) {
                cells.setCell(static_cast<int>(at.x - filled_.low.x), static_cast<int>(at.y - filled_.low.y),
                              picture[at]);
            });
        }
        QCPColorMap::draw(painter);
    }

private:
    /// Values may be names or angles, so one is chosen rather than averaged.
    static PicturePtr halved(const image::Picture& fine) {
        const Box& box = fine.box;
        auto coarse = std::make_shared<image::Picture>(
            Box{{box.low.x / 2, box.low.y / 2}, {(box.high.x + 1) / 2, (box.high.y + 1) / 2}});
        box.each([&](Pixel at) {
            if (const float value = fine[at]; !std::isnan(value)) (*coarse)[{at.x / 2, at.y / 2}] = value;
        });
        return coarse;
    }

    std::vector<PicturePtr> levels_;
    std::size_t level_ = 0;
    Box filled_;
};

class FieldVectors : public QCPGraph {
public:
    FieldVectors(Plot& plot, PicturePtr angles_deg, formats::SkyGrid grid)
        : QCPGraph(plot.xAxis, plot.yAxis), angles_deg_(std::move(angles_deg)), grid_(std::move(grid)) {}

protected:
    void draw(QCPPainter* painter) override {
        constexpr double closest_screen_pixels = 10;
        const auto step =
            static_cast<long>(std::clamp(std::ceil(closest_screen_pixels * units_a_screen_pixel(*this)), 1.0, 1e6));
        Box box = box_in_view(*this, angles_deg_->box, 1);
        // The strokes stay on the same pixels while the view moves.
        box.low = {(box.low.x + step - 1) / step * step, (box.low.y + step - 1) / step * step};
        QVector<QLineF> strokes;
        const auto add = [&](Pixel pixel) {
            const double angle_deg = (*angles_deg_)[pixel];
            if (std::isnan(angle_deg)) return;
            const image::Point at = pixel.centre();
            const image::Point along = grid_.step_toward(at, (angle_deg + 90) * rad_per_deg);
            const double half = 0.42 * static_cast<double>(step);
            strokes.append({coordsToPixels(at.x - half * along.x, at.y - half * along.y),
                            coordsToPixels(at.x + half * along.x, at.y + half * along.y)});
        };
        box.each(add, step);
        painter->setAntialiasing(true);
        painter->setPen(pen());
        painter->drawLines(strokes);
    }

private:
    PicturePtr angles_deg_;
    formats::SkyGrid grid_;
};

}  // namespace

QCPColorMap* add_picture(Plot& plot, PicturePtr picture, const ColourScale& scale) {
    auto* map = new PictureMap(plot, std::move(picture));
    map->setInterpolate(false);
    map->setDataRange(scale.range);
    plot.keep_styled([map, scale] { map->setGradient(scale.gradient()); });
    return map;
}

void add_field_vectors(Plot& plot, const QString& name, PicturePtr angles_deg, const formats::SkyGrid& grid) {
    // This gives the legend its entry, which hides every series of the name.
    plot.add_line(name, {}, {}, {.ink = Ink::text, .width = 1});
    auto* vectors = new FieldVectors(plot, std::move(angles_deg), grid);
    vectors->setName(name);
    vectors->setVisible(plot.is_series_visible(name));
    // They lie on the image, whose colours are the same in every theme.
    vectors->setPen(QPen(QColor(0x14, 0x16, 0x1a, 220), 1));
}

}  // namespace verdet::widgets
