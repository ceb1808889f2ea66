#include "widgets/map/sky_image.h"

#include "core/table/numbers.h"
#include "widgets/map/sky_ticker.h"

namespace verdet::widgets {
namespace {

using Frame = formats::SkyGrid::Frame;

bool is_equatorial(const formats::SkyGrid& grid) {
    return grid.frame() != Frame::galactic && grid.frame() != Frame::ecliptic;
}

}  // namespace

SkyImage::SkyImage(Axes axes, QWidget* parent) : Plot({}, parent), axes_(axes) {
    set_equal_scale(true);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->grid()->setVisible(false);
        axis->setTicks(axes == Axes::sky);
        axis->setTickLabels(axes == Axes::sky);
    }
    set_readout([this](QPointF position) { return describe(position); });
    connect(this, &Plot::clicked, this, [this](QPointF position) {
        const auto pixel = image::Pixel::at({position.x(), position.y()});
        if (const SourceMark* source = source_at(position)) {
            emit source_picked(source->source);
        } else if (picture_ && picture_->box.contains(pixel)) {
            emit pixel_picked(pixel);
        }
    });
}

void SkyImage::set_nothing() {
    clear();
    picture_.reset();
    field_ = {};
    sources_.clear();
    bar_.show({});
}

void SkyImage::set_picture(const formats::FieldRows& field, const PicturePtr& picture, const ColourScale& scale,
                           const PicturePtr& coverage) {
    clear();
    sources_.clear();
    field_ = field;
    picture_ = picture;
    scale_ = scale;
    if (coverage) add_picture(*this, coverage, {.type = ColourScale::Type::flat});
    add_picture(*this, picture, scale);
    ColourScale key = scale;
    // A small image has room for the unit in its title alone.
    if (axes_ == Axes::none) key.label.clear();
    bar_.show(key);
    const image::Point low = picture->box.low.centre();
    const image::Point high = picture->box.high.centre();
    set_home_x({low.x - 0.5, high.x - 0.5});
    set_home_y({low.y - 0.5, high.y - 0.5});
    if (axes_ == Axes::sky) return label_axes();
    keep_styled([this] {
        for (QCPAxis* axis : {xAxis, yAxis}) axis->setBasePen(Qt::NoPen);
    });
}

void SkyImage::label_axes() {
    const formats::SkyGrid& grid = field_.spectra->field().grid();
    const bool equatorial = is_equatorial(grid);
    // Each coordinate is that of the edge along which its marks stand.
    xAxis->setTicker(QSharedPointer<SkyTicker>::create(
        equatorial ? AngleStyle::hours : AngleStyle::decimal,
        [this, grid](double x) { return grid.own_position_at({x, std::max(yAxis->range().lower, 0.0)}).ra_deg; }));
    yAxis->setTicker(QSharedPointer<SkyTicker>::create(
        equatorial ? AngleStyle::sexagesimal : AngleStyle::decimal,
        [this, grid](double y) { return grid.own_position_at({std::max(xAxis->range().lower, 0.0), y}).dec_deg; }));
    if (grid.frame() == Frame::icrs) return set_labels(tr("Right ascension"), tr("Declination"));
    if (equatorial) return set_labels(tr("Right ascension, at the cube's equinox"), tr("Declination"));
    if (grid.frame() == Frame::galactic) return set_labels(tr("Galactic longitude"), tr("Galactic latitude"));
    set_labels(tr("Ecliptic longitude"), tr("Ecliptic latitude"));
}

void SkyImage::add_sources(const QString& name, std::vector<SourceMark> sources, const QColor& colour) {
    sources_name_ = name;
    sources_ = std::move(sources);
    std::vector<double> x;
    std::vector<double> y;
    for (const SourceMark& source : sources_) {
        x.push_back(source.at.x);
        y.push_back(source.at.y);
    }
    const Style style{.ink = Ink::text, .opacity = 0.6, .shape = QCPScatterStyle::ssCircle, .size = 13};
    QCPGraph* marks = add_points(name, x, y, style);
    if (colour.isValid())
        keep_styled([=] { marks->setScatterStyle({style.shape, QPen(colour, 1.2), Qt::NoBrush, style.size}); });
}

void SkyImage::add_outline(image::Point centre, double widths, const QPen& pen, const QBrush& brush) {
    auto* outline = new QCPCurve(xAxis, yAxis);
    for (const image::Point at : field_.spectra->field().beams().usual.outline(centre, widths))
        outline->addData(at.x, at.y);
    outline->setPen(pen);
    outline->setBrush(brush);
}

const SourceMark* SkyImage::source_at(QPointF position) const {
    constexpr double reach_screen_pixels = 7;
    if (!is_series_visible(sources_name_)) return nullptr;
    const auto distance = [&](const SourceMark& source) {
        return std::hypot(source.at.x - position.x(), source.at.y - position.y());
    };
    const auto nearest = std::ranges::min_element(sources_, {}, distance);
    const double reach = reach_screen_pixels * xAxis->range().size() / axisRect()->width();
    return nearest != sources_.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

QString SkyImage::describe(QPointF position) const {
    const auto pixel = image::Pixel::at({position.x(), position.y()});
    if (!picture_ || !picture_->box.contains(pixel)) return tr("Outside the image");
    const formats::SkyGrid& grid = field_.spectra->field().grid();
    const formats::SkyPosition at = grid.own_position_at(pixel.centre());
    const double step_deg = grid.pixel_arcsec() / 3600 / 2;
    const bool equatorial = is_equatorial(grid);
    QStringList lines;
    if (const SourceMark* source = source_at(position)) lines << QString::fromStdString(source->name);
    if (const float value = (*picture_)[pixel]; std::isfinite(value)) {
        lines << (scale_.names.empty() ? tr("%1: %2").arg(scale_.label, format_number(value))
                                       : scale_.names.at(static_cast<std::size_t>(value)).first);
    }
    lines << angle_text(at.ra_deg, equatorial ? AngleStyle::hours : AngleStyle::decimal, step_deg) + "  " +
                 angle_text(at.dec_deg, equatorial ? AngleStyle::sexagesimal : AngleStyle::decimal, step_deg);
    return lines.join('\n');
}

std::pair<PicturePtr, ColourScale> as_brightness(image::Picture jy_per_beam) {
    for (float& value : jy_per_beam.values) value *= 1000;
    const ColourScale scale =
        ColourScale{.type = ColourScale::Type::faint, .label = "mJy beam⁻¹"}.fitted_to(jy_per_beam.values);
    return {std::make_shared<const image::Picture>(std::move(jy_per_beam)), scale};
}

}  // namespace verdet::widgets
