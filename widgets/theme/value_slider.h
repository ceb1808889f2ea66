#pragma once

#include <QSlider>

#include <functional>

class QGridLayout;
class QLabel;

namespace verdet::widgets {

/// A slider over a physical quantity, with its name to the left and its value to the right.
class ValueSlider : public QSlider {
    Q_OBJECT
public:
    struct Scale {
        double low = 0, high = 1;
        int steps = 100;
        bool logarithmic = false;
    };
    using Format = std::function<QString(double)>;

    /// Takes the next row of `grid`.
    ValueSlider(QGridLayout* grid, const QString& name, const QString& tooltip, Scale scale, Format format);

    double quantity() const;
    /// Does not emit moved().
    void set_quantity(double quantity);
    /// Call it when the format would now give other text.
    void update_text();

signals:
    void moved(double quantity);

protected:
    void changeEvent(QEvent* event) override;

private:
    Scale scale_;
    Format format_;
    double shown_;  ///< What was last set, which may lie between two steps.
    QLabel* text_;
};

}  // namespace verdet::widgets
