#pragma once

#include "core/models/report/open_sources.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The names of scored_verdicts.
QStringList scored_verdict_labels();

/// An empty series, whose one point will mark the current source.
QCPGraph* add_source_ring(Plot& plot);

/// Sources as points in their verdicts' colours and shapes or, when there are many, as densities. A click or a dragged
/// box picks sources.
class SourceScatter : public Plot {
    Q_OBJECT
public:
    explicit SourceScatter(const QString& title, QWidget* parent = nullptr);

    /// Null shows no sources.
    void set_points(std::shared_ptr<const SourcePoints> points);
    void set_chosen(std::shared_ptr<const SourceList> selection, std::optional<std::size_t> current);
    /// Names the source under the pointer.
    void set_namer(std::function<QString(std::size_t source)> namer) { namer_ = std::move(namer); }
    /// Adds what lies under the sources, each time that the plot is built.
    void set_background(std::function<void()> add_background) { add_background_ = std::move(add_background); }

signals:
    void picked(const SourceList& sources, Qt::KeyboardModifiers modifiers);

protected:
    void rebuild();
    bool is_dense() const;

private:
    void add_subset(const QString& name, const std::vector<std::size_t>& subset, const Style& style);
    void mark_current();
    /// The points on show that lie in a box.
    std::vector<std::size_t> points_in(const QRectF& box) const;
    std::optional<std::size_t> source_near(QPointF position) const;

    std::shared_ptr<const SourcePoints> points_;
    std::shared_ptr<const SourceList> selection_;  ///< Null unless it has several sources.
    std::optional<std::size_t> current_;
    std::function<QString(std::size_t)> namer_;
    std::function<void()> add_background_;
    QCPGraph* current_mark_ = nullptr;
};

}  // namespace verdet::widgets
