#pragma once

#include "core/explain/what_if.h"
#include "widgets/theme/panels.h"

class QComboBox;

namespace verdet::widgets {

class ValueSlider;

/// Sliders that make the observation poorer.
class WhatIfPanel : public Card {
    Q_OBJECT
public:
    explicit WhatIfPanel(QWidget* parent = nullptr);

    WhatIf what_if() const;
    void set_real_snr(double snr);
    /// Back to the real observation, without changed().
    void reset();

signals:
    void changed();

private:
    void announce();

    double real_snr_ = undefined;
    std::uint64_t seed_ = 1;
    ValueSlider* snr_;
    ValueSlider* masked_;
    QComboBox* part_;
    QAction* redraw_;
    QAction* reset_;
};

}  // namespace verdet::widgets
