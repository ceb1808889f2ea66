#pragma once

#include "core/ml/loss.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The losses of several models as they train: solid on the training examples, dashed on the held-out ones.
class LossPlot : public Plot {
    Q_OBJECT
public:
    explicit LossPlot(const QString& title, QWidget* parent = nullptr);

    void add_point(const QString& model, Ink ink, const ml::LossPoint& point);
    void set_history(const QString& model, Ink ink, std::vector<ml::LossPoint> history);
    /// Forgets every model.
    void restart();

private:
    struct Series {
        QString model;
        Ink ink;
        std::vector<ml::LossPoint> history;
    };

    Series& series_named(const QString& model, Ink ink);
    void rebuild();

    std::vector<Series> series_;
    QTimer rebuild_timer_;  ///< Points can come faster than frames.
};

}  // namespace verdet::widgets
