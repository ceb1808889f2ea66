#include "widgets/project/sheet_book.h"

#include "core/common/version.h"
#include "core/explain/summary.h"
#include "core/table/flags.h"
#include "core/table/numbers.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"
#include "widgets/vet/label_style.h"
#include "widgets/vet/spectrum_plot.h"

namespace verdet::widgets {

SheetBook::SheetBook(Setup setup) : setup_(std::move(setup)) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setCreator(QString("Verdet ") + version());
    writer_.setResolution(120);  // At which the window's type sizes come out near 8 points.
    writer_.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 14, 14, 12}, QPageLayout::Millimeter});
    page_ = {0, 0, writer_.width(), writer_.height()};
}

void SheetBook::add(const Sheet& sheet) {
    const PaperColors paper;
    if (pages_++ == 0) {
        painter_.begin(&writer_);
        painter_.setMode(QCPPainter::pmVectorized);
        painter_.setMode(QCPPainter::pmNonCosmetic);
    } else {
        writer_.newPage();
    }
    const int top = draw_numbers(sheet.figure.examined()->result, draw_heading(sheet));
    draw_plots(sheet, page_.adjusted(0, draw_figure(sheet.figure, top), 0, -space::xl));
    draw_foot(sheet);
}

int SheetBook::draw_text(const QString& text, int top, Type type, Ink ink, int most_lines) {
    QTextDocument document;
    document.setDocumentMargin(0);
    document.setDefaultFont(font(type));
    const QFontMetrics metrics(font(type));
    document.setHtml(rich_text(metrics.elidedText(text.simplified(), Qt::ElideRight, page_.width() * most_lines)));
    document.setTextWidth(page_.width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, color(ink));
    painter_.save();
    painter_.translate(0, top);
    document.documentLayout()->draw(&painter_, context);
    painter_.restore();
    return top + qCeil(document.size().height()) + space::s;
}

int SheetBook::draw_heading(const Sheet& sheet) {
    const Result& result = sheet.figure.examined()->result;
    int top = draw_text(QString::fromStdString(result.name), 0, Type::display, Ink::text, 1);
    if (!setup_.blind) {
        const Verdict verdict = verdict_of(result, setup_.thresholds);
        const double p = p_complex_of(result, setup_.thresholds);
        top = draw_text(std::isnan(p)
                            ? label_of(verdict)
                            : tr("%1 · probability of complexity %2").arg(label_of(verdict), format_probability(p)),
                        top, Type::title, ink_of(verdict), 1);
        top = draw_text(summary_of(result, sheet.figure.examined()->model.features(), setup_.thresholds).join(' '), top,
                        Type::body, Ink::text, 6);
    }
    if (const std::string flags = flag_names(result, setup_.thresholds); !flags.empty()) {
        top = draw_text(tr("Flags: %1").arg(QString::fromStdString(flags).replace(";", ", ")), top, Type::body,
                        Ink::warning, 2);
    }
    if (sheet.annotation.label != formats::Label::none) {
        top = draw_text(tr("Label: %1").arg(title_of(sheet.annotation.label)), top, Type::strong, Ink::text, 1);
    }
    if (!sheet.annotation.note.empty()) {
        top =
            draw_text(tr("Note: %1").arg(QString::fromStdString(sheet.annotation.note)), top, Type::body, Ink::text, 5);
    }
    return top;
}

int SheetBook::draw_numbers(const Result& result, int top) {
    const faraday::Measurement& m = result.measurement;
    const auto depth = [](const QString& name) { return tr("%1 (%2)").arg(name, format_unit("rad.m-2")); };
    const std::vector<std::pair<QString, QString>> numbers{
        {depth(tr("RM")), format_with_error(m.peak.depth_rad_m2, m.peak.depth_error_rad_m2)},
        {tr("S/N"), format_number(m.peak.snr)},
        {tr("Polarised"), format_percent(m.peak.fraction, 2)},
        {tr("Departure"), format_percent(m.departure, 1)},
        {depth(tr("RMSF width")), format_number(m.rmsf_fwhm_rad_m2)},
        {tr("RA (deg)"), format_fixed(result.ra_deg, 5)},
        {depth("φ_w"), format_fixed(m.phi_w_rad_m2, 1)},
        {depth("φ_a"), format_fixed(m.phi_a_rad_m2, 1)},
        {"σ_add", format_fixed(m.sigma_add.value, 2)},
        {depth("M₂"), format_fixed(m.m2_rad_m2, 1)},
        {tr("Channels used"), format_count(m.channels_used)},
        {tr("Dec (deg)"), format_fixed(result.dec_deg, 5)}};
    constexpr int columns = 6;
    constexpr int row_height = 44;
    for (int index = 0; index < std::ssize(numbers); ++index) {
        const QPoint corner(index % columns * page_.width() / columns, top + space::l + index / columns * row_height);
        painter_.setFont(font(Type::caption));
        painter_.setPen(color(Ink::muted));
        draw_symbol_text(painter_, corner, numbers[index].first);
        painter_.setFont(font(Type::strong));
        painter_.setPen(color(Ink::text));
        draw_symbol_text(painter_, corner + QPoint(0, 18), numbers[index].second);
    }
    const int bottom = top + 2 * row_height + space::s;
    painter_.setPen(color(Ink::border));
    for (const int y : {top, bottom}) painter_.drawLine(QPointF(0, y), QPointF(page_.width(), y));
    return bottom + space::s;
}

int SheetBook::draw_figure(const SourceFigure& figure, int top) {
    const double scale = writer_.resolution() / 72.0;
    painter_.save();
    painter_.translate(0, top);
    painter_.scale(scale, scale);
    const double height_pt = figure.paint_plots(painter_, page_.width() / scale);
    painter_.restore();
    return top + qCeil(height_pt * scale) + space::s;
}

void SheetBook::draw_plots(const Sheet& sheet, const QRect& area) {
    const auto place = [&](InspectionPlot& plot, const QRectF& share) {
        const QRect box = QRectF(area.width() * share.x(), area.top() + area.height() * share.y(),
                                 area.width() * share.width(), area.height() * share.height())
                              .toRect();
        plot.resize(box.size());
        plot.set_inspection({sheet.figure.examined(), &sheet.figure.examined()->inspection});
        plot.rebuild();
        painter_.save();
        painter_.translate(box.topLeft());
        plot.print(painter_);
        painter_.restore();
    };
    StokesPlot stokes(StokesPlot::Parameter::i);
    stokes.set_spectrum(sheet.figure.examined()->spectrum);
    SpectrumPlot angle(SpectrumPlot::Quantity::angle);
    QuPlanePlot plane;
    angle.set_fit(sheet.figure.fit());
    plane.set_fit(sheet.figure.fit());
    RmsfPlot rmsf;
    place(angle, {0, 0, 0.55, 0.5});
    place(plane, {0.55, 0, 0.45, 0.5});
    place(stokes, {0, 0.5, 0.55, 0.5});
    place(rmsf, {0.55, 0.5, 0.45, 0.5});
}

void SheetBook::draw_foot(const Sheet& sheet) {
    draw_text(tr("%1 · Verdet %2, model %3, classifier %4 · page %5")
                  .arg(sheet.file.isEmpty() ? tr("Simulated") : sheet.file, version(),
                       QString::fromStdString(setup_.method.model.name()),
                       QString::fromUtf8(ml::kind_name(sheet.figure.examined()->kind)), format_count(pages_)),
              page_.height() - space::l, Type::caption, Ink::muted, 1);
}

}  // namespace verdet::widgets
