#pragma once

#include "core/table/chart.h"
#include "widgets/plot/colour_bar.h"

namespace verdet::widgets {

/// A scatter plot, histogram or sky map of a survey, with the chosen sources marked.
class ChartPlot : public Plot {
    Q_OBJECT
public:
    using Sources = std::vector<std::uint32_t>;

    struct Group {
        QString name;
        Ink ink;
        QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssDisc;
    };

    /// More points than this are drawn as a density.
    static constexpr std::size_t most_points = 5000;

    explicit ChartPlot(QWidget* parent = nullptr);

    /// `groups` style the chart's groups of sources on view. With shades there are two: one that names the colour bar,
    /// and one for the sources without a number. Null empties the plot.
    void set_chart(std::shared_ptr<const Chart> chart, std::vector<Group> groups);
    void set_chosen(std::shared_ptr<const Sources> selection, std::optional<std::size_t> current);
    /// Names the source under the pointer.
    void set_namer(std::function<QString(std::uint32_t source)> namer) { namer_ = std::move(namer); }

signals:
    /// A click on a point or a bar.
    void picked(const Sources& sources, Qt::KeyboardModifiers modifiers);
    void region_chosen(const QString& filter);

private:
    void add_everything();
    void add_sources(const Group& group, std::span<const std::uint32_t> sources, double opacity);
    void add_error_bars(const Group& group, std::span<const std::uint32_t> sources);
    void add_steps(const Group& group, std::span<const std::uint32_t> sources, double fill);
    void add_shades();
    void mark_current();
    bool many_selected() const { return selection_ && selection_->size() > 1; }
    Sources sources_at(QPointF position) const;

    std::shared_ptr<const Chart> chart_;
    std::vector<Group> groups_;
    std::shared_ptr<const Sources> selection_;
    std::optional<std::size_t> current_;
    std::function<QString(std::uint32_t)> namer_;
    ColourBar bar_{*this};
    QCPGraph* current_mark_ = nullptr;
    bool dense_ = false;
};

}  // namespace verdet::widgets
