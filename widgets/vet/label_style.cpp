#include "widgets/vet/label_style.h"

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

std::optional<LabelStyle> label_style_named(std::string_view word) {
    const formats::Label label = formats::label_named(word).value_or(formats::Label::none);
    if (label == formats::Label::none) return std::nullopt;
    return label_styles().at(static_cast<std::size_t>(label) - 1);
}

QString title_of(formats::Label label) {
    const auto style = label_style_named(name_of(label));
    return style ? style->title : QString();
}

}  // namespace verdet::widgets
