#pragma once

#include <QCoreApplication>

#include "core/analysis/open_survey.h"
#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/vet/fdf_plot.h"

namespace verdet {
struct Cutout;
}

namespace verdet::widgets {

/// The widths of a journal's columns.
enum class FigureWidth { one_column, two_columns };
constexpr double width_mm_of(FigureWidth width) { return width == FigureWidth::one_column ? 88 : 180; }

/// One source as a figure for a paper: its name, its image if it is from cubes, its FDF, q and u with a model and the
/// residuals, and the parameters. Any thread can make and draw one.
class SourceFigure {
    Q_DECLARE_TR_FUNCTIONS(SourceFigure)
public:
    /// Without a `fit` it draws the kept one or the best of the QU models; or, for an undetected source or in blind
    /// mode, a thin screen.
    SourceFigure(const OpenSurvey& open, std::size_t source, std::optional<faraday::QuFit> fit = {},
                 const Control& control = {});

    const std::shared_ptr<const Examination>& examined() const { return examined_; }
    const std::optional<faraday::QuFit>& fit() const { return fit_; }

    /// A PNG at 300 dots an inch if the path ends in .png, and otherwise a vector PDF. Throws formats::FormatError.
    void save(const std::filesystem::path& path, FigureWidth width) const;
    /// For a page that gives the name and the measurements itself. It draws in points, and returns the height.
    double paint_plots(QPainter& painter, double width_pt) const;

private:
    double height_pt(FigureWidth width) const;
    void paint(QPainter& painter, FigureWidth width) const;
    void paint_title(QPainter& painter, double width_pt) const;
    double paint_panels(QPainter& painter, double top_pt, double width_pt, FigureWidth width) const;

    std::shared_ptr<const Examination> examined_;
    std::shared_ptr<const Cutout> cutout_;
    Setup setup_;
    std::vector<DepthMarker> markers_;
    std::optional<faraday::QuFit> fit_;
};

/// A source's name as that of a file, without an extension.
QString file_stem_of(const std::string& name);

}  // namespace verdet::widgets
