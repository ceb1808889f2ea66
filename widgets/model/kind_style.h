#pragma once

#include <QString>

#include "core/learn/classifier.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// "Logistic regression".
QString label_of(learn::Kind kind);
/// "LR", for legends.
QString short_label_of(learn::Kind kind);
QString definition_of(learn::Kind kind);

inline Ink ink_of(learn::Kind kind) { return series_ink(static_cast<int>(kind)); }

}  // namespace verdet::widgets
