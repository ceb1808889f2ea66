#pragma once

#include "widgets/map/sky_image.h"

namespace verdet::widgets {

/// One image of a cutout, with the beam, the off-source ring and the neighbours.
class CutoutImage : public SkyImage {
    Q_OBJECT
public:
    enum class Shows { stokes_i, polarised, slice };

    explicit CutoutImage(Shows shows, QWidget* parent = nullptr);

    /// Null empties it. The depth is for a slice.
    void show_cutout(const std::shared_ptr<const Cutout>& cutout, double depth_rad_m2 = 0);

private:
    Shows shows_;
};

/// The images of a cutout, side by side.
class CutoutStrip : public QWidget {
    Q_OBJECT
public:
    explicit CutoutStrip(QWidget* parent = nullptr);

    void set_cutout(std::shared_ptr<const Cutout> cutout, double depth_rad_m2);
    const std::shared_ptr<const Cutout>& cutout() const { return cutout_; }
    void set_depth(double depth_rad_m2) { slice_->show_cutout(cutout_, depth_rad_m2); }

signals:
    void source_picked(std::size_t source);
    void pixel_picked(verdet::image::Pixel pixel);

private:
    std::shared_ptr<const Cutout> cutout_;
    CutoutImage *stokes_i_, *polarised_, *slice_;
};

}  // namespace verdet::widgets
