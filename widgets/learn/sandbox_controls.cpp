#include "widgets/learn/sandbox_controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QToolButton>

#include "core/explain/numbers.h"
#include "core/table/numbers.h"
#include "widgets/learn/screen_editor.h"
#include "widgets/theme/value_slider.h"

namespace verdet::widgets {
namespace {

using faraday::Screen;

struct Telescope {
    const char* name;
    double low_mhz, high_mhz;
};
constexpr std::array<Telescope, 3> sandbox_telescopes{
    {{"ASKAP", 800, 1088}, {"MeerKAT", 900, 1670}, {"VLA", 1000, 2000}}};

QGridLayout* add_slider_grid(Card& card) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(space::xs);
    grid->setContentsMargins(space::xs, 0, space::xs, 0);
    card.body()->addLayout(grid);
    card.body()->addStretch();
    return grid;
}

}  // namespace

ScreenControls::ScreenControls(ScreenEditor& editor, QWidget* parent)
    : Card(tr("Screen"), nullptr, parent),
      editor_(editor),
      choices_(new QButtonGroup(this)),
      add_(new QAction(icon("add"), tr("Add a Screen"), this)),
      remove_(new QAction(icon("remove"), tr("Remove This Screen"), this)) {
    for (int k = 0; k < static_cast<int>(Sandbox::max_screens); ++k) {
        auto* button = new QToolButton;
        button->setText(QString::number(k + 1));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setAccessibleName(tr("Screen %1").arg(k + 1));
        button->setToolTip(button->accessibleName());
        choices_->addButton(button, k);
        add_tool(button);
    }
    add_tool(make_tool_button(add_));
    add_tool(make_tool_button(remove_));
    connect(choices_, &QButtonGroup::idClicked, &editor, &ScreenEditor::choose);
    connect(add_, &QAction::triggered, &editor, [&editor] { editor.add_screen(); });
    connect(remove_, &QAction::triggered, &editor, &ScreenEditor::remove_chosen);

    QGridLayout* grid = add_slider_grid(*this);
    const auto add = [&](double Screen::* member, const QString& name, const QString& tooltip, ValueSlider::Scale scale,
                         ValueSlider::Format format) {
        auto* slider = new ValueSlider(grid, name, tooltip, scale, std::move(format));
        properties_.push_back({slider, member});
        connect(slider, &ValueSlider::moved, this, [this, member](double quantity) {
            std::vector<Screen> screens = editor_.screens();
            screens[editor_.chosen()].*member = quantity;
            editor_.set_screens(std::move(screens), editor_.chosen());
            emit edited();
        });
    };
    const auto depth_text = [](double depth) { return tr("%1 rad m⁻²").arg(format_fixed(depth, 0)); };
    add(&Screen::depth_rad_m2, tr("Depth"), tr("The Faraday depth φ: the angle turns by φ λ²."),
        {-Sandbox::max_depth_rad_m2, Sandbox::max_depth_rad_m2, 600}, depth_text);
    add(&Screen::amplitude, tr("Amplitude"), tr("The share of the source's light that this screen polarises."),
        {0, Sandbox::max_amplitude, 300}, [](double share) { return format_percent(share, 1); });
    add(&Screen::angle_rad, tr("Angle"),
        tr("The polarisation angle before any rotation. The screen's needle shows it."), {0, pi, 180},
        [](double angle_rad) { return tr("%1°").arg(format_fixed(angle_rad / rad_per_deg, 0)); });
    add(&Screen::thickness_rad_m2, tr("Thickness"), tr("The range of depths in a slab that both emits and rotates."),
        {0, 120, 120}, depth_text);
    add(&Screen::external_sigma_rad_m2, tr("Turbulence"), tr("The scatter in depth across the telescope's beam."),
        {0, 20, 100}, [](double sigma) { return tr("%1 rad m⁻²").arg(format_fixed(sigma, 1)); });
}

void ScreenControls::refresh() {
    const std::size_t count = editor_.screens().size();
    for (std::size_t k = 0; k < Sandbox::max_screens; ++k) choices_->button(static_cast<int>(k))->setVisible(k < count);
    choices_->button(static_cast<int>(editor_.chosen()))->setChecked(true);
    add_->setEnabled(count < Sandbox::max_screens);
    remove_->setEnabled(count > 1);
    for (const auto& [slider, member] : properties_) slider->set_quantity(editor_.screens()[editor_.chosen()].*member);
}

TelescopeControls::TelescopeControls(Sandbox& sandbox, QWidget* parent)
    : Card(tr("Telescope"), nullptr, parent),
      sandbox_(sandbox),
      telescopes_(new QComboBox),
      new_noise_(new QAction(icon("dice"), tr("New Noise"), this)) {
    for (const Telescope& telescope : sandbox_telescopes) telescopes_->addItem(telescope.name);
    telescopes_->setPlaceholderText(tr("Custom"));
    telescopes_->setAccessibleName(tr("The band of a real telescope"));
    telescopes_->setToolTip(telescopes_->accessibleName());
    new_noise_->setToolTip(tr("New noise: observe the same source again"));
    add_tool(make_tool_button(new_noise_));
    add_tool(telescopes_);

    QGridLayout* grid = add_slider_grid(*this);
    const ValueSlider::Scale frequencies{Sandbox::lowest_mhz, Sandbox::highest_mhz, 140};
    const auto frequency_text = [](double mhz) { return tr("%1 MHz").arg(format_fixed(mhz, 0)); };
    low_ = new ValueSlider(grid, tr("From"), tr("The lowest frequency observed."), frequencies, frequency_text);
    high_ = new ValueSlider(grid, tr("To"), tr("The highest frequency observed."), frequencies, frequency_text);
    const auto add_share = [&](double Sandbox::* member, const QString& name, const QString& tooltip,
                               ValueSlider::Scale scale) {
        auto* slider = new ValueSlider(grid, name, tooltip, scale, percent_text);
        connect(slider, &ValueSlider::moved, this, [this, member](double share) {
            sandbox_.*member = share;
            emit edited();
        });
        return slider;
    };
    noise_ = add_share(&Sandbox::noise, tr("Noise"),
                       tr("The noise in each 2 MHz channel, as a share of the source's light."),
                       {.low = 0.002, .high = 0.6, .logarithmic = true});
    leakage_ = add_share(&Sandbox::leakage, tr("Leakage"),
                         tr("The share of the source's light that the telescope lets into q and u."), {0, 0.08, 80});
    ripple_ = add_share(&Sandbox::ripple, tr("Ripple"),
                        tr("Leakage that rises and falls with frequency, from a standing wave."), {0, 0.08, 80});

    connect(telescopes_, &QComboBox::activated, this, [this](int index) {
        set_band(sandbox_telescopes.at(index).low_mhz, sandbox_telescopes.at(index).high_mhz);
    });
    // Either end pushes the other ahead of it.
    connect(low_, &ValueSlider::moved, this, [this](double mhz) {
        const double low_mhz = std::min(mhz, Sandbox::highest_mhz - Sandbox::least_span_mhz);
        set_band(low_mhz, std::max(sandbox_.high_mhz, low_mhz + Sandbox::least_span_mhz));
    });
    connect(high_, &ValueSlider::moved, this, [this](double mhz) {
        const double high_mhz = std::max(mhz, Sandbox::lowest_mhz + Sandbox::least_span_mhz);
        set_band(std::min(sandbox_.low_mhz, high_mhz - Sandbox::least_span_mhz), high_mhz);
    });
    connect(new_noise_, &QAction::triggered, this, [this] {
        ++sandbox_.seed;
        emit edited();
    });
}

void TelescopeControls::set_band(double low_mhz, double high_mhz) {
    sandbox_.low_mhz = std::round(low_mhz);
    sandbox_.high_mhz = std::round(high_mhz);
    refresh();
    emit edited();
}

void TelescopeControls::refresh() {
    low_->set_quantity(sandbox_.low_mhz);
    high_->set_quantity(sandbox_.high_mhz);
    noise_->set_quantity(sandbox_.noise);
    leakage_->set_quantity(sandbox_.leakage);
    ripple_->set_quantity(sandbox_.ripple);
    const auto* found = std::ranges::find_if(sandbox_telescopes, [this](const Telescope& telescope) {
        return telescope.low_mhz == sandbox_.low_mhz && telescope.high_mhz == sandbox_.high_mhz;
    });
    telescopes_->setCurrentIndex(
        found == sandbox_telescopes.end() ? -1 : static_cast<int>(found - sandbox_telescopes.begin()));
}

}  // namespace verdet::widgets
