#pragma once

#include "core/formats/cube/sky_grid.h"
#include "widgets/plot/colour_bar.h"

namespace verdet::widgets {

using PicturePtr = std::shared_ptr<const image::Picture>;

/// An image of any size, on axes that count its pixels. Only what is in view gets colours, at about the screen's
/// resolution, and no defined pixel is lost among undefined ones on the way.
QCPColorMap* add_picture(Plot& plot, PicturePtr picture, const ColourScale& scale);

/// Strokes at right angles to position angles in ICRS, as close together as the zoom allows.
void add_field_vectors(Plot& plot, const QString& name, PicturePtr angles_deg, const formats::SkyGrid& grid);

}  // namespace verdet::widgets
