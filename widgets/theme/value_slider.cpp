#include "widgets/theme/value_slider.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>

#include <cmath>

#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {

ValueSlider::ValueSlider(QGridLayout* grid, const QString& name, const QString& tooltip, Scale scale, Format format)
    : QSlider(Qt::Horizontal), scale_(scale), format_(std::move(format)), shown_(scale.low), text_(make_label()) {
    setRange(0, scale.steps);
    setPageStep(std::max(1, scale.steps / 10));
    setAccessibleName(name);
    QLabel* label = make_label(name, Type::body, Ink::muted);
    label->setBuddy(this);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = grid->rowCount();
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{label, this, text_}) {
        part->setToolTip(rich_text(tooltip));
        grid->addWidget(part, row, column++, part == text_ ? Qt::AlignRight : Qt::Alignment());
    }
    grid->setColumnStretch(1, 1);
    update_text();
    connect(this, &QSlider::valueChanged, this, [this] {
        shown_ = quantity();
        update_text();
        emit moved(quantity());
    });
}

double ValueSlider::quantity() const {
    if (scale_.logarithmic)
        return scale_.low * std::pow(scale_.high / scale_.low, static_cast<double>(value()) / scale_.steps);
    // In this order, whole steps give whole numbers exactly.
    return scale_.low + (scale_.high - scale_.low) * value() / scale_.steps;
}

void ValueSlider::set_quantity(double quantity) {
    const double share = scale_.logarithmic ? std::log(quantity / scale_.low) / std::log(scale_.high / scale_.low)
                                            : (quantity - scale_.low) / (scale_.high - scale_.low);
    const QSignalBlocker quiet(this);
    setValue(qRound(share * scale_.steps));
    shown_ = quantity;
    update_text();
}

void ValueSlider::update_text() {
    // A fixed width keeps the slider from shifting under the pointer, and the layout from being redone at each step.
    const auto width_at = [this](double end) { return fontMetrics().horizontalAdvance(format_(end)); };
    text_->setFixedSize(std::max(width_at(scale_.low), width_at(scale_.high)) + space::s, fontMetrics().height());
    text_->setText(format_(shown_));
    setAccessibleDescription(text_->text());
}

void ValueSlider::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) update_text();
    QSlider::changeEvent(event);
}

}  // namespace verdet::widgets
