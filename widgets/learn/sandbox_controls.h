#pragma once

#include "core/explain/sandbox.h"
#include "widgets/theme/panels.h"

class QButtonGroup;
class QComboBox;

namespace verdet::widgets {

class ScreenEditor;
class ValueSlider;

/// Sliders for the screen that is chosen in an editor.
class ScreenControls : public Card {
    Q_OBJECT
public:
    explicit ScreenControls(ScreenEditor& editor, QWidget* parent = nullptr);

    /// Shows the editor's state.
    void refresh();

signals:
    /// A slider changed the editor's screens.
    void edited();

private:
    struct Property {
        ValueSlider* slider;
        double faraday::Screen::* member;
    };

    ScreenEditor& editor_;
    QButtonGroup* choices_;
    QAction* add_;
    QAction* remove_;
    std::vector<Property> properties_;
};

/// The band, the noise and the telescope's errors of a sandbox.
class TelescopeControls : public Card {
    Q_OBJECT
public:
    /// It changes `sandbox`, which must outlive it.
    explicit TelescopeControls(Sandbox& sandbox, QWidget* parent = nullptr);

    void refresh();
    QAction* new_noise_action() const { return new_noise_; }

signals:
    void edited();

private:
    void set_band(double low_mhz, double high_mhz);

    Sandbox& sandbox_;
    QComboBox* telescopes_;
    ValueSlider *low_, *high_, *noise_, *leakage_, *ripple_;
    QAction* new_noise_;
};

}  // namespace verdet::widgets
