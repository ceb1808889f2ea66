#include "widgets/map/cutout_strip.h"

#include "core/table/numbers.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

CutoutImage::CutoutImage(Shows shows, QWidget* parent) : SkyImage(Axes::none, parent), shows_(shows) {
    const std::array names{tr("Stokes I"), tr("Peak polarised intensity"), tr("Slice in Faraday depth")};
    setAccessibleName(names[static_cast<std::size_t>(shows)]);
    setAccessibleDescription(
        tr("The field around the source. Between the dashed rings the diffuse emission is measured. Click a circle to "
           "go to that source."));
    set_placeholder(shows == Shows::stokes_i ? tr("No Stokes I") : tr("No image"));
}

void CutoutImage::show_cutout(const std::shared_ptr<const Cutout>& cutout, double depth_rad_m2) {
    constexpr double view_widths = 4.2;
    const std::array titles{tr("Stokes I (mJy)"), tr("Peak P (mJy)"),
                            tr("P at φ = %1").arg(format_fixed(depth_rad_m2, std::abs(depth_rad_m2) < 20 ? 1 : 0))};
    set_title(titles[static_cast<std::size_t>(shows_)]);
    if (!cutout || (shows_ == Shows::stokes_i && cutout->stokes_i.empty())) {
        set_nothing();
        return draw();
    }
    const image::Picture& full = shows_ == Shows::stokes_i ? cutout->stokes_i : cutout->polarised;
    auto [picture, scale] = as_brightness(shows_ == Shows::slice ? cutout->slice(depth_rad_m2) : full);
    // A slice has the scale of the peak.
    scale.range = {0, 1000 * cutout->top_jy(full)};
    // Noise alone gives every pixel a peak.
    if (shows_ == Shows::polarised) scale.range.lower = 1000 * cutout->noise_peak_jy;
    const image::Beam& beam = cutout->field.spectra->field().beams().usual;
    set_picture(cutout->field, picture, scale);

    const image::Point centre = cutout->centre;
    const QColor light(255, 255, 255, 200);
    for (const double widths : {image::ring_inner_widths, image::ring_outer_widths})
        add_outline(centre, widths, QPen(QColor(255, 255, 255, 90), 1, Qt::DashLine));
    for (const image::Point at : cutout->unlisted) add_outline(at, 0.25, QPen(light, 1, Qt::DotLine));
    const double reach = view_widths * beam.major_pixels();
    add_outline({centre.x - 0.75 * reach, centre.y - 0.75 * reach}, 0.5, QPen(light), QColor(255, 255, 255, 110));
    add_sources({}, cutout->others, QColor(0x7f, 0xe3, 0xff));
    addGraph()->addData(centre.x, centre.y);
    graph()->setScatterStyle({QCPScatterStyle::ssPlus, QColor(0x1c, 0xa8, 0xd0), 7});
    set_home_x({centre.x - reach, centre.x + reach});
    set_home_y({centre.y - reach, centre.y + reach});
    draw();
}

CutoutStrip::CutoutStrip(QWidget* parent)
    : QWidget(parent),
      stokes_i_(new CutoutImage(CutoutImage::Shows::stokes_i)),
      polarised_(new CutoutImage(CutoutImage::Shows::polarised)),
      slice_(new CutoutImage(CutoutImage::Shows::slice)) {
    stokes_i_->setObjectName("cutout_i");
    polarised_->setObjectName("cutout_p");
    slice_->setObjectName("cutout_slice");
    auto* row = new QHBoxLayout;
    row->setSpacing(space::s);
    for (CutoutImage* view : {stokes_i_, polarised_, slice_}) {
        row->addWidget(view, 1);
        connect(view, &SkyImage::source_picked, this, &CutoutStrip::source_picked);
        connect(view, &SkyImage::pixel_picked, this, &CutoutStrip::pixel_picked);
    }
    auto* card = new Card;
    card->body()->setContentsMargins(space::s, space::xs, space::s, space::xs);
    card->body()->addLayout(row);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);
}

void CutoutStrip::set_cutout(std::shared_ptr<const Cutout> cutout, double depth_rad_m2) {
    cutout_ = std::move(cutout);
    for (CutoutImage* view : {stokes_i_, polarised_, slice_}) {
        view->show_cutout(cutout_, depth_rad_m2);
        view->reset_view();
    }
}

}  // namespace verdet::widgets
