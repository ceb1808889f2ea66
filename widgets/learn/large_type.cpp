#include "widgets/learn/large_type.h"

#include "widgets/model/rule_list.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

void scale_type(QWidget& root, double scale) {
    if (auto* plot = qobject_cast<Plot*>(&root)) return plot->set_text_scale(scale);
    // Any larger, and one rule would push the others out of view.
    if (auto* rules = qobject_cast<RuleList*>(&root)) return rules->set_text_scale(std::min(scale, 1.1));

    // Children first, so that each notes its own size before it inherits a new one.
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) scale_type(*child, scale);
    static constexpr const char* own_size = "verdet_own_pixel_size";
    QFont font = root.font();
    if (!root.property(own_size).isValid()) root.setProperty(own_size, QFontInfo(font).pixelSize());
    font.setPixelSize(qRound(root.property(own_size).toInt() * scale));
    root.setFont(font);
}

}  // namespace verdet::widgets
