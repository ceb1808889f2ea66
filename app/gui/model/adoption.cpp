#include "app/gui/model/adoption.h"

#include <QPushButton>

#include "widgets/theme/panels.h"

namespace verdet::gui {

std::array<QPushButton*, 3> make_adoption_buttons(ModelState& state, const std::size_t& model) {
    const auto wired = [](QPushButton* button, const QString& tooltip, auto act) {
        button->setToolTip(tooltip);
        QObject::connect(button, &QPushButton::clicked, button, act);
        return button;
    };
    return {wired(new QPushButton(ModelState::tr("Compare")),
                  ModelState::tr("Set its verdicts beside those of the model in use"),
                  [&] { emit state.compare_wanted(model); }),
            wired(new QPushButton(ModelState::tr("Save…")),
                  ModelState::tr("Write a model file, which the command line can use too"),
                  [&] { emit state.save_wanted(state.models()[model].choice.for_band(nullptr)); }),
            wired(widgets::make_primary_button(ModelState::tr("Use This Model")),
                  ModelState::tr("Classify the open sources with it"), [&] { state.use(model); })};
}

}  // namespace verdet::gui
