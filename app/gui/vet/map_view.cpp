#include "app/gui/vet/map_view.h"

#include "core/analysis/field_map.h"
#include "core/table/kinds.h"
#include "core/table/numbers.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

using widgets::ColourScale;

std::pair<widgets::PicturePtr, ColourScale> styled_layer(const widgets::PicturePtr& picture, MapLayer layer,
                                                         const QString& title) {
    using enum ColourScale::Type;
    const Column column = column_of(layer);
    if (column.unit == "Jy") return widgets::as_brightness(*picture);
    const QString label = column.unit.empty() ? title : MapView::tr("%1 (%2)").arg(title, format_unit(column.unit));
    if (layer == MapLayer::p_complex) return {picture, {diverging, {0, 1}, label}};
    if (layer == MapLayer::derot_polangle) return {picture, {cyclic, {0, 180}, label}};
    if (layer == MapLayer::kind) {
        // What is complex is warm, and the rest is cool or grey.
        constexpr std::array<QRgb, faraday::all_kinds.size()> colours{0x56b4e9, 0xd55e00, 0xf0b03a, 0x0a6aa8,
                                                                      0x009e73, 0x7a5cc7, 0xcc79a7, 0xa9b1bd};
        ColourScale scale{named, {-0.5, colours.size() - 0.5}};
        for (const faraday::Kind kind : faraday::all_kinds)
            scale.names.emplace_back(label_of(kind), colours[scale.names.size()]);
        return {picture, scale};
    }
    ColourScale scale = ColourScale{layer == MapLayer::rm    ? diverging
                                    : layer == MapLayer::snr ? faint
                                                             : sequential,
                                    {},
                                    label}
                            .fitted_to(picture->values);
    // Diffuse emission has no Stokes I to speak of, and so any fraction.
    if (layer == MapLayer::fracpol) scale.range = {0, std::min(scale.range.upper, 0.7)};
    return {picture, scale};
}

}  // namespace

MapView::MapView(Shell& shell)
    : document_(shell.document()),
      image_(new widgets::SkyImage(widgets::SkyImage::Axes::sky)),
      layers_(new QComboBox),
      job_(document_.jobs()) {
    image_->setObjectName("map");
    image_->setAccessibleName(tr("Map"));
    image_->set_series_visible(tr("Magnetic field"), false);
    layers_->setObjectName("map_layer");
    layers_->setAccessibleName(tr("What the map shows"));
    layers_->setMaxVisibleItems(24);
    auto* hint = widgets::make_label(tr("Click any pixel to see its spectrum. Scroll to zoom."), widgets::Type::caption,
                                     widgets::Ink::muted);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(widgets::space::m);
    row->addWidget(layers_);
    row->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(widgets::space::s, widgets::space::xs, widgets::space::s, widgets::space::s);
    layout->addLayout(row);
    layout->addWidget(image_, 1);
    list_layers();

    Selection& selection = document_.selection();
    connect(layers_, &QComboBox::activated, this, &MapView::show_layer);
    connect(image_, &widgets::SkyImage::source_picked, &selection, &Selection::set_current);
    connect(image_, &widgets::SkyImage::pixel_picked, this,
            [this](image::Pixel pixel) { document_.selection().set_pixel(field_, pixel); });
    connect(&selection, &Selection::examined, this, &MapView::follow_examination);
    connect(&document_.rows(), &Rows::changed, this, &MapView::show_layer);
    connect(&document_, &Document::blind_changed, this, &MapView::list_layers);
    for (const auto signal : {&Document::method_changed, &Document::thresholds_changed})
        connect(&document_, signal, this, &MapView::forget_maps);
    connect(&job_, &Job::cancelled, this, [this] {
        field_ = {};
        image_->set_placeholder(tr("Mapping was cancelled. It starts again with the next source."));
        image_->draw();
    });
}

void MapView::list_layers() {
    using enum MapLayer;
    const std::array<std::pair<MapLayer, QString>, all_map_layers.size()> titles{
        {{rm, tr("RM")},
         {polint, tr("Polarised intensity")},
         {fracpol, tr("Polarised fraction")},
         {p_complex, tr("p(complex)")},
         {kind, tr("Kind")},
         {stokes_i, tr("Stokes I")},
         {snr, tr("S/N")},
         {derot_polangle, tr("Intrinsic angle")},
         {rm_err, tr("Error of RM")},
         {noise, tr("Noise")}}};
    const QVariant chosen = layers_->currentData();
    layers_->clear();
    for (const auto& [layer, title] : titles) {
        if (!document_.blind() || !column_of(layer).opinion) layers_->addItem(title, static_cast<int>(layer));
    }
    layers_->setCurrentIndex(std::max(layers_->findData(chosen), 0));
    show_layer();
}

void MapView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow_examination();
    show_layer();
}

void MapView::forget_maps() {
    job_.cancel();
    field_ = {};
    maps_.reset();
    show_layer();
    follow_examination();
}

void MapView::follow_examination() {
    if (!isVisible()) return;
    const formats::SpectraSet* files = document_.survey().files();
    if (!files || files->fields().empty()) return;
    const auto shown = document_.selection().examination();
    const auto found =
        std::ranges::find(files->fields(), shown && shown->field.spectra ? shown->field.spectra : field_.spectra,
                          &formats::FieldRows::spectra);
    const formats::FieldRows field = found != files->fields().end() ? *found : files->fields().front();
    if (field.spectra == field_.spectra) return mark_current();

    field_ = field;
    maps_.reset();
    image_->set_placeholder(tr("Judging every pixel…"));
    show_layer();
    const auto work = [open = document_.open_survey(), field](const Control& control) {
        return std::make_shared<const FieldMaps>(
            map_field(*field.spectra, open.method(control), open.setup().thresholds, control));
    };
    job_.start(tr("Mapping"), work, [this](std::shared_ptr<const FieldMaps> maps) {
        maps_ = std::move(maps);
        show_layer();
        image_->reset_view();
    });
}

void MapView::show_layer() {
    current_mark_ = nullptr;
    if (!maps_ || !isVisible()) {
        image_->set_nothing();
        return image_->draw();
    }
    const auto picture_of = [this](MapLayer layer) { return widgets::PicturePtr(maps_, &(*maps_)[layer]); };
    const auto layer = static_cast<MapLayer>(layers_->currentData().toInt());
    const auto [picture, scale] = styled_layer(picture_of(layer), layer, layers_->currentText());
    image_->set_picture(field_, picture, scale, picture_of(MapLayer::noise));

    const formats::FieldSpectra& spectra = *field_.spectra;
    add_field_vectors(*image_, tr("Magnetic field"), picture_of(MapLayer::derot_polangle), spectra.field().grid());
    std::vector<SourceMark> marks;
    for (std::size_t row = 0; row < spectra.size(); ++row) {
        if (document_.rows().row_of(field_.first + row))
            marks.push_back({field_.first + row, spectra.name(row), spectra.point(row)});
    }
    image_->add_sources(tr("Sources"), std::move(marks));
    const double beam = spectra.field().beams().usual.major_pixels();
    image_->add_outline({beam, beam}, 0.5, QPen(Qt::gray), QColor(128, 128, 128, 120));
    current_mark_ =
        image_->add_points({}, {}, {}, {.ink = widgets::Ink::text, .shape = QCPScatterStyle::ssSquare, .size = 20});
    mark_current();
}

void MapView::mark_current() {
    if (!current_mark_) return;
    current_mark_->data()->clear();
    if (const auto shown = document_.selection().examination(); shown && shown->field.spectra == field_.spectra) {
        if (const auto at = field_.spectra->field().grid().point_at({shown->spectrum.ra_deg, shown->spectrum.dec_deg}))
            current_mark_->addData(at->x, at->y);
    }
    image_->draw();
}

}  // namespace verdet::gui
