#pragma once

class QWidget;

namespace verdet::widgets {

/// Sets all the text under `root`, that of plots included, to a multiple of its own size.
void scale_type(QWidget& root, double scale);

}  // namespace verdet::widgets
