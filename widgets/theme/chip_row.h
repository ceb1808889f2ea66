#pragma once

#include <QWidget>

#include <optional>
#include <vector>

#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// A few words with a tooltip: a quantity and its value, or a tag.
struct Chip {
    QString caption;  ///< Muted, before the text. Both may have subscripts.
    QString text;
    QString tooltip;
    Ink ink = Ink::text;
    bool filled = false;
    QString icon;
};

/// One line of chips, of a fixed height. Those that do not fit are counted at the end, and listed in that tooltip.
class ChipRow : public QWidget {
    Q_OBJECT
public:
    explicit ChipRow(Type type = Type::body, QWidget* parent = nullptr);

    void set_chips(std::vector<Chip> chips);
    /// All that the chips say, which is also the accessible name.
    QString text() const { return accessibleName(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double width_of(const Chip& chip) const;
    std::vector<std::pair<Chip, QRectF>> placed() const;

    std::vector<Chip> chips_;
};

}  // namespace verdet::widgets
