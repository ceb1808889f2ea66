#pragma once

#include <QWidget>

#include <vector>

#include "core/table/verdict.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// A few named values, each with a bar. It scales with its font.
class BarList : public QWidget {
    Q_OBJECT
public:
    struct Row {
        QString name, value, tooltip;
        double from = undefined, to = undefined;  ///< The bar, on a track from 0 to 1. NaN leaves the track out.
        Ink ink = Ink::masked;
        QIcon icon;  ///< After the value.
        bool strong = false;
    };

    /// A probability of complexity, in its verdict's colour and shape.
    static Row probability_row(const QString& name, double p_complex, Verdict verdict);

    /// Room is kept for `rows` and for a value as wide as `widest_value`, so that nothing jumps as values change.
    BarList(int rows, QString widest_value, QWidget* parent = nullptr);

    void set_rows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    /// Marks across each track, such as thresholds.
    void set_ticks(std::vector<double> ticks) { ticks_ = std::move(ticks); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int row_height() const;

    int room_;
    QString widest_value_;
    std::vector<Row> rows_;
    std::vector<double> ticks_;
};

}  // namespace verdet::widgets
