#pragma once

#include <QKeySequence>

#include <array>

#include "core/formats/project/records.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// How a label looks, and its key. Each takes the colour and the shape of the verdict that it answers to.
struct LabelStyle {
    formats::Label label;
    QString title;
    QString definition;
    Qt::Key key;
    Ink ink;
    const char* icon_name;
};

/// Simple, complex, unsure and bad.
std::array<LabelStyle, 4> label_styles();

/// The label that a cell of the column `label` names.
std::optional<LabelStyle> label_style_named(std::string_view word);

/// Empty for no label.
QString title_of(formats::Label label);

}  // namespace verdet::widgets
