#include "widgets/campaign/label_style.h"

#include <QCoreApplication>

namespace verdet::widgets {

std::array<LabelStyle, 4> label_styles() {
    using formats::Label;
    return {
        {{Label::simple, QCoreApplication::translate("Label", "Simple"),
          QCoreApplication::translate("Label", "One thin screen explains the spectrum."), Qt::Key_S, Ink::simple,
          "simple"},
         {Label::complex, QCoreApplication::translate("Label", "Complex"),
          QCoreApplication::translate("Label", "One thin screen does not explain the spectrum."), Qt::Key_C,
          Ink::complex, "complex"},
         {Label::unsure, QCoreApplication::translate("Label", "Unsure"),
          QCoreApplication::translate("Label", "You cannot tell, and want to look again."), Qt::Key_U, Ink::uncertain,
          "uncertain"},
         {Label::bad, QCoreApplication::translate("Label", "Bad"),
          QCoreApplication::translate("Label", "The data cannot be trusted."), Qt::Key_B, Ink::bad_data, "bad_data"}}};
}

QString title_of(formats::Label label) {
    return label == formats::Label::none ? QString() : label_styles().at(static_cast<std::size_t>(label) - 1).title;
}

}  // namespace verdet::widgets
