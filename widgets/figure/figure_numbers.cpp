#include "widgets/figure/figure_numbers.h"

#include "core/analysis/fit_request.h"
#include "core/table/numbers.h"
#include "widgets/figure/source_figure.h"
#include "widgets/vet/fit_words.h"

namespace verdet::widgets {
namespace {

constexpr double number_type_pt = 7;
constexpr double number_line_pt = 9.5;

QString in_depth_units(const QString& number) { return number + ' ' + format_unit("rad.m-2"); }

QStringList measured_texts(const Result& result) {
    const faraday::Measurement& m = result.measurement;
    if (m.problem != faraday::Problem::none) return {};
    QStringList texts{SourceFigure::tr("Peak at %1")
                          .arg(in_depth_units(format_with_error(m.peak.depth_rad_m2, m.peak.depth_error_rad_m2))),
                      SourceFigure::tr("S/N %1").arg(format_number(m.peak.snr)),
                      SourceFigure::tr("RMSF width %1").arg(in_depth_units(format_number(m.rmsf_fwhm_rad_m2)))};
    if (std::isfinite(m.peak.fraction))
        texts << SourceFigure::tr("Polarised %1").arg(format_percent(m.peak.fraction, 2));
    return texts;
}

QString parameter_text(const faraday::QuFit& fit, const faraday::QuParameter& parameter, bool fractional) {
    using enum faraday::QuQuantity;
    const QString symbol = symbol_of(parameter, fit.model);
    const double scale = parameter.quantity != amplitude ? 1 : fractional ? 100 : 1000;
    const auto [low, median, high] = parameter.quantiles;
    const bool sampled = std::isfinite(median);
    const QString value = parameter.fixed() ? format_number(scale * parameter.value)
                                            : format_with_error(scale * (sampled ? median : parameter.value),
                                                                scale * (sampled ? (high - low) / 2 : parameter.error));
    const QString held = parameter.fixed() ? value : '(' + value + ')';
    switch (parameter.quantity) {
    case amplitude: return symbol + " = " + held + (fractional ? "%" : " mJy");
    case angle: return symbol + " = " + held + "°";
    case order:
    case index: return symbol + " = " + value;
    default: return symbol + " = " + in_depth_units(value);
    }
}

/// A group for each component, and then one for the parameters that they share.
std::vector<QStringList> parameter_texts(const faraday::QuFit& fit, bool fractional) {
    std::vector<QStringList> groups(fit.screens.size() + 1);
    for (const faraday::QuParameter& parameter : fit.parameters)
        groups[parameter.shared ? fit.screens.size() : parameter.component]
            << parameter_text(fit, parameter, fractional);
    return groups;
}

}  // namespace

FigureNumbers::FigureNumbers(const Result& result, bool with_measurements, const std::optional<faraday::QuFit>& fit,
                             double width_pt)
    : width_pt_(width_pt) {
    if (with_measurements) add_lines({measured_texts(result)});
    if (!fit) return;
    lines_ += 0.3;
    QString heading = SourceFigure::tr("%1 (%2), χ²/ν = %3")
                          .arg(verdet::label_of(fit->model), QString::fromStdString(fit->model.name),
                               format_number(fit->reduced_chi2));
    if (std::ranges::any_of(fit->parameters, [](const auto& each) { return std::isfinite(each.quantiles[1]); }))
        heading = SourceFigure::tr("%1; posterior medians").arg(heading);
    if (fit->poor()) heading = SourceFigure::tr("%1: a poor fit").arg(heading);
    add_lines({{heading}});
    add_lines(parameter_texts(*fit, std::isfinite(result.measurement.stokes_i.flux)));
}

void FigureNumbers::add_lines(const std::vector<QStringList>& groups) {
    constexpr double gap_pt = 7;
    double widest_pt = 0;
    for (const QStringList& group : groups) {
        for (const QString& text : group) widest_pt = std::max(widest_pt, PaperText{text, number_type_pt}.width_pt());
    }
    const int columns =
        std::clamp(static_cast<int>((width_pt_ + gap_pt) / (widest_pt + gap_pt)), 1, width_pt_ > 400 ? 4 : 2);
    for (const QStringList& group : groups) {
        for (int k = 0; k < group.size(); ++k) {
            if (k % columns == 0) ++lines_;
            cells_.emplace_back(PaperText{group[k], number_type_pt}.within(width_pt_ - 2),
                                QPointF(1 + k % columns * (width_pt_ + gap_pt) / columns, lines_ * number_line_pt - 2));
        }
    }
}

double FigureNumbers::height_pt() const { return lines_ * number_line_pt + 4; }

void FigureNumbers::paint(QPainter& painter, double top_pt) const {
    for (const auto& [text, at] : cells_) text.draw(painter, at + QPointF(0, top_pt));
}

}  // namespace verdet::widgets
