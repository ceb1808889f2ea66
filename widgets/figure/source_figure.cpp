#include "widgets/figure/source_figure.h"

#include <QBuffer>
#include <QPdfWriter>

#include "core/analysis/kept_fits.h"
#include "core/common/version.h"
#include "core/table/numbers.h"
#include "widgets/figure/cutout_panels.h"
#include "widgets/figure/figure_numbers.h"
#include "widgets/figure/figure_panels.h"
#include "widgets/figure/paper_axes.h"

namespace verdet::widgets {
namespace {

constexpr double pt_per_mm = 72 / 25.4;
constexpr double figure_title_pt = 14;
constexpr double cutout_row_pt = 74;

double panels_height_pt(FigureWidth width) { return width == FigureWidth::one_column ? 312 : 188; }

}  // namespace

SourceFigure::SourceFigure(const OpenSurvey& open, std::size_t source, std::optional<faraday::QuFit> fit,
                           const Control& control)
    : examined_(std::make_shared<Examination>(open.examine(source, control))),
      cutout_(cutout_of(*examined_, control)),
      setup_(open.setup()),
      markers_(published_markers(open, source)),
      fit_(std::move(fit)) {
    if (fit_ || setup_.blind || std::isnan(p_complex_of(examined_->result, setup_.thresholds))) return;
    fit_ = fit_to_show(open, source, control);
}

void SourceFigure::paint_title(QPainter& painter, double width_pt) const {
    const Result& result = examined_->result;
    PaperText verdict;
    if (!setup_.blind) {
        const double p = p_complex_of(result, setup_.thresholds);
        verdict.text = verdet::label_of(verdict_of(result, setup_.thresholds));
        if (!std::isnan(p)) verdict.text = tr("%1, p(complex) %2").arg(verdict.text, format_probability(p));
    }
    verdict.draw(painter, {width_pt - 2, 6}, 1);
    const PaperText name{QString::fromStdString(result.name).simplified(), 9, Ink::text, true};
    name.within(width_pt - verdict.width_pt() - 10).draw(painter, {1, 6});
}

double SourceFigure::paint_panels(QPainter& painter, double top_pt, double width_pt, FigureWidth width) const {
    if (cutout_) {
        const double left_pt = width == FigureWidth::one_column ? 1 : PaperAxes::left_pt;
        paint_cutout_panels(
            painter,
            {left_pt, top_pt + 1, width == FigureWidth::one_column ? width_pt : width_pt + 6, cutout_row_pt - 6},
            *cutout_);
        top_pt += cutout_row_pt;
    }
    const QRectF all(0, top_pt, width_pt, panels_height_pt(width));
    const faraday::Inspection& inspection = examined_->inspection;
    if (inspection.dirty.values.empty()) {
        PaperText{tr("This source cannot be measured.")}.draw(painter, all.center(), 0.5);
        return all.bottom();
    }
    const bool stacked = width == FigureWidth::one_column;
    const QRectF first =
        stacked ? QRectF(all.topLeft(), QSizeF(width_pt, 132)) : all.adjusted(0, 0, -width_pt / 2 - 3, 0);
    const QRectF second = stacked ? all.adjusted(0, first.height(), 0, 0) : all.adjusted(width_pt / 2 + 3, 0, 0, 0);
    const QMarginsF labels(PaperAxes::left_pt, PaperAxes::legend_pt, 2, PaperAxes::below_pt);
    paint_fdf_panel(painter, first - labels, inspection, markers_, setup_.method.settings.excluded);
    paint_polarisation_panels(painter, second - labels, inspection, fit_);
    return all.bottom();
}

double SourceFigure::paint_plots(QPainter& painter, double width_pt) const {
    const PaperColors paper;
    const FigureNumbers numbers(examined_->result, false, fit_, width_pt);
    const double top_pt = paint_panels(painter, 0, width_pt, FigureWidth::two_columns);
    numbers.paint(painter, top_pt);
    return top_pt + numbers.height_pt();
}

double SourceFigure::height_pt(FigureWidth width) const {
    return figure_title_pt + (cutout_ ? cutout_row_pt : 0) + panels_height_pt(width) +
           FigureNumbers(examined_->result, true, fit_, width_mm_of(width) * pt_per_mm).height_pt();
}

void SourceFigure::paint(QPainter& painter, FigureWidth width) const {
    const double width_pt = width_mm_of(width) * pt_per_mm;
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = painter.device()->logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    paint_title(painter, width_pt);
    FigureNumbers(examined_->result, true, fit_, width_pt)
        .paint(painter, paint_panels(painter, figure_title_pt, width_pt, width));
}

void SourceFigure::save(const std::filesystem::path& path, FigureWidth width) const {
    const PaperColors paper;
    const QSizeF size_pt(width_mm_of(width) * pt_per_mm, height_pt(width));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (formats::to_qstring(path).endsWith(".png", Qt::CaseInsensitive)) {
        constexpr double dots_per_inch = 300;
        constexpr int light_compression = 80;
        QImage image((size_pt * dots_per_inch / 72).toSize(), QImage::Format_RGB32);
        image.setDotsPerMeterX(qRound(dots_per_inch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.fill(Qt::white);
        QPainter painter(&image);
        paint(painter, width);
        painter.end();
        image.save(&buffer, "PNG", light_compression);
    } else {
        QPdfWriter writer(&buffer);
        writer.setTitle(QString::fromStdString(examined_->result.name));
        writer.setCreator(QString("Verdet ") + version());
        writer.setResolution(72);
        writer.setPageLayout(
            {QPageSize(QSize(qRound(size_pt.width()), qCeil(size_pt.height())), {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        QPainter painter(&writer);
        paint(painter, width);
    }
    formats::write_file(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

QString file_stem_of(const std::string& name) {
    static const QRegularExpression awkward(R"(^[-.]|[^\w.+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    // At four bytes a character, this is still short enough for any file system.
    return name.empty() ? "_" : QString::fromStdString(name).replace(awkward, "_").left(55);
}

}  // namespace verdet::widgets
