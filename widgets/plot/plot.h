#pragma once

#include <qcustomplot.h>

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "widgets/theme/theme.h"

namespace verdet::widgets {

class PlotHeader;
class PlotNotes;
class PlotPointer;

using Values = std::span<const double>;

struct Style {
    Ink ink = Ink::data;
    double width = 1.5;  ///< Of a line.
    Qt::PenStyle dash = Qt::SolidLine;
    double opacity = 1;
    double fill = 0;  ///< Opacity of the area under a line.
    QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssDisc;
    double size = 4;  ///< Of a point.

    QPen pen() const { return {color(ink, opacity), width, dash, Qt::FlatCap, Qt::BevelJoin}; }
    /// Discs and diamonds are filled.
    QCPScatterStyle symbol() const;
};

/// The base of every plot. It follows the theme, zooms, pans, resets, shows the values under the pointer and saves
/// itself. To show something: clear(), add to it, draw(). Named series appear in a legend above the data, where a
/// click hides them. Titles, axis labels, names and markers draw subscripts as in theme/symbols.h. NaN breaks a line.
class Plot : public QCustomPlot {
    Q_OBJECT
public:
    /// What a plain drag does. Shift pans where it would select, and zooms to a box where it would pan.
    enum class Drag { pan, x_range, region };

    explicit Plot(const QString& title = {}, QWidget* parent = nullptr);

    // These last through clear().
    void set_title(const QString& title);
    void set_labels(const QString& x, const QString& y);
    /// Shown while the plot holds nothing.
    void set_placeholder(const QString& text);
    void set_drag(Drag drag) { drag_ = drag; }
    void set_log(QCPAxis* axis, bool logarithmic = true);
    /// Names the positions 0, 1, 2... of an axis.
    void set_categories(QCPAxis* axis, const QStringList& names);
    /// A unit is as long on both axes.
    void set_equal_scale(bool equal) { equal_scale_ = equal; }
    /// Enlarges all text, for a projector.
    void set_text_scale(double scale);
    /// Replaces the text under the pointer. Where it returns nothing, the usual text shows.
    void set_readout(std::function<QString(QPointF position)> readout) { readout_ = std::move(readout); }
    void set_series_visible(const QString& name, bool visible);
    bool is_series_visible(const QString& name) const { return !hidden_.contains(name); }
    /// Zooming, panning or resetting either plot moves the other's x axis too.
    void link_x(Plot* other);
    /// Leaves the x axis's numbers and label to a plot stacked below, except in saved figures.
    void set_x_axis_bare(bool bare);
    /// Keeps the y axis in line with that of a plot stacked above.
    void align_under(Plot* above);

    /// Removes all series, items, markers and the home ranges.
    void clear();

    QCPGraph* add_line(const QString& name, Values x, Values y, const Style& style = {});
    /// A line that may double back, drawn in the order given.
    QCPCurve* add_curve(const QString& name, Values x, Values y, const Style& style = {});
    QCPGraph* add_points(const QString& name, Values x, Values y, const Style& style = {}, Values y_errors = {});
    /// Upright lines from zero, each ending in a point.
    QCPGraph* add_stems(const QString& name, Values x, Values y, const Style& style = {});
    /// Horizontal bars have their positions on the y axis.
    QCPBars* add_bars(const QString& name, Values positions, Values lengths, double width, const Style& style = {},
                      Qt::Orientation orientation = Qt::Vertical);
    /// Any number of points, as shades of one ink. It is binned again at each zoom.
    QCPColorMap* add_density(const QString& name, std::vector<float> x, std::vector<float> y, Ink ink);
    /// Cells row by row from the bottom left; `x` and `y` span their centres. Shades run from the surface colour to
    /// `high` or, given `low`, from that through the surface colour to `high`. NaN is clear.
    QCPColorMap* add_image(Values cells, int columns, QCPRange x, QCPRange y, QCPRange scale, Ink high,
                           std::optional<Ink> low = {});
    /// An upright line, labelled above the data. Labels move aside for each other.
    void add_marker(const QString& label, double x, const Style& style = {});
    /// A level line across the plot, labelled at its right end.
    void add_level(const QString& label, double y, const Style& style = {.ink = Ink::masked, .width = 1});
    /// Shades a range of x, behind the data.
    void add_band(QCPRange x, Ink ink, double opacity = 0.14);
    /// Text at a point; `side` says where it lies from there.
    void add_text(const QString& text, QPointF position, Ink ink = Ink::text, Qt::Alignment side = Qt::AlignCenter);
    /// Colours something made with QCustomPlot's own classes: now, and at each change of theme until clear().
    void keep_styled(std::function<void()> restyle);

    /// The view that a reset returns to. An axis without one fits the data.
    void set_home_x(QCPRange range) { home_x_ = range; }
    void set_home_y(QCPRange range) { home_y_ = range; }
    std::optional<QCPRange> home_x() const { return home_x_; }
    std::optional<QCPRange> home_y() const { return home_y_; }
    void include_zero_in_y() { zero_in_y_ = true; }

    /// Shows what was added, in the home view unless the user has zoomed. A hidden plot waits until it is shown.
    void draw();
    /// Forgets the user's zoom, then draws.
    void reset_view();

    std::optional<double> marker_position(const QString& label) const;
    /// Where each visible marker's label was last drawn, in pixels.
    std::vector<QRectF> marker_label_boxes() const;
    QPointF to_pixel(QPointF position) const;
    QPointF from_pixel(QPointF pixel) const;
    /// The text shown when the pointer is at this pixel.
    QString readout_at(QPointF pixel) const;

    /// Writes PNG, PDF or CSV, by the extension. Figures are in the light theme. Returns the cause of a failure.
    std::optional<QString> save(const QString& path);

    /// Draws the plot at its own size, as save() does, on a page that holds more.
    void print(QCPPainter& painter);

    QSize sizeHint() const override { return {360, 220}; }
    QSize minimumSizeHint() const override { return {140, 90}; }

signals:
    /// A click that was no drag, in the axes' units.
    void clicked(QPointF position, Qt::KeyboardModifiers modifiers);
    /// The end of a drag under Drag::x_range or Drag::region.
    void region_dragged(QCPRange x, QCPRange y, Qt::KeyboardModifiers modifiers);
    /// Add your own actions to the context menu here.
    void menu_opening(QMenu* menu);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restyle();
    void add_to_legend(QCPAbstractPlottable* series, const QString& name, const Style& style);
    void go_home();
    void prepare_frame();
    void view_moved();
    void ask_to_save(const QString& extension);
    void as_for_paper(const std::function<void()>& render);
    QImage paper_image();
    QByteArray paper_pdf();
    QByteArray csv() const;

    PlotHeader* header_;
    PlotNotes* notes_;
    PlotPointer* pointer_;
    std::vector<std::function<void()>> restylers_;
    std::vector<std::function<void()>> rebinners_;
    std::function<QString(QPointF)> readout_;
    std::vector<QPointer<Plot>> linked_;
    QSet<QString> hidden_;
    std::optional<QCPRange> home_x_, home_y_;
    std::optional<QPointF> pressed_at_;
    Drag drag_ = Drag::pan;
    double text_scale_ = 1;
    int aligned_left_ = 0;
    bool boxing_ = false;
    bool zoomed_x_ = false, zoomed_y_ = false;
    bool zero_in_y_ = false;
    bool equal_scale_ = false;
    bool stale_ = true;
};

}  // namespace verdet::widgets
