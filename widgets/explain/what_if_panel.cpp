#include "widgets/explain/what_if_panel.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QToolButton>

#include "core/explain/numbers.h"
#include "core/table/numbers.h"
#include "widgets/theme/value_slider.h"

namespace verdet::widgets {
namespace {

constexpr double least_what_if_snr = 5;

}  // namespace

WhatIfPanel::WhatIfPanel(QWidget* parent)
    : Card(tr("What if"), nullptr, parent),
      part_(new QComboBox),
      redraw_(new QAction(icon("dice"), tr("New Noise"), this)),
      reset_(new QAction(icon("undo"), tr("Back to the Real Observation"), this)) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(space::xs);
    grid->setContentsMargins(space::xs, 0, space::xs, 0);
    // The slider gives the power to which the ratio of the real to the least S/N is raised.
    snr_ = new ValueSlider(
        grid, tr("S/N"), tr("Adds noise, as if the source were fainter or the observation shorter."),
        {.low = -1, .high = 0}, [this](double power) {
            return figure_text(real_snr_ * std::pow(std::max(real_snr_ / least_what_if_snr, 1.0), power));
        });
    masked_ = new ValueSlider(grid, tr("Masked"),
                              tr("Leaves out a share of the channels, as if interference had spoiled them."),
                              {.high = 0.95, .steps = 95}, [](double share) { return format_percent(share); });
    part_->addItems({tr("at the lowest frequencies"), tr("at the highest frequencies"), tr("in the middle of the band"),
                     tr("at random")});
    part_->setAccessibleName(tr("Which channels are masked"));
    part_->setToolTip(part_->accessibleName());
    grid->addWidget(part_, grid->rowCount(), 1, 1, 2);
    body()->addLayout(grid);
    redraw_->setToolTip(tr("Draw the added noise and the random channels again"));
    add_tool(make_tool_button(redraw_));
    add_tool(make_tool_button(reset_));
    reset();

    connect(snr_, &ValueSlider::moved, this, &WhatIfPanel::announce);
    connect(masked_, &ValueSlider::moved, this, &WhatIfPanel::announce);
    connect(part_, &QComboBox::currentIndexChanged, this, &WhatIfPanel::announce);
    connect(redraw_, &QAction::triggered, this, [this] {
        ++seed_;
        announce();
    });
    connect(reset_, &QAction::triggered, this, [this] {
        reset();
        announce();
    });
}

WhatIf WhatIfPanel::what_if() const {
    const double range = real_snr_ > least_what_if_snr ? real_snr_ / least_what_if_snr : 1;
    return {.snr_share = std::pow(range, snr_->quantity()),
            .masked_share = masked_->quantity(),
            .masked_part = static_cast<WhatIf::Part>(part_->currentIndex()),
            .seed = seed_};
}

void WhatIfPanel::set_real_snr(double snr) {
    real_snr_ = snr;
    snr_->update_text();
    setEnabled(std::isfinite(snr));
}

void WhatIfPanel::reset() {
    snr_->set_quantity(0);
    masked_->set_quantity(0);
    for (QAction* action : {redraw_, reset_}) action->setEnabled(false);
}

void WhatIfPanel::announce() {
    for (QAction* action : {redraw_, reset_}) action->setEnabled(what_if().changes_anything());
    emit changed();
}

}  // namespace verdet::widgets
