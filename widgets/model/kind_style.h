#pragma once

#include <QString>

#include "core/ml/classifier.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

/// "Logistic regression".
QString label_of(ml::Kind kind);
/// "LR", for legends.
QString short_label_of(ml::Kind kind);
QString definition_of(ml::Kind kind);

inline Ink ink_of(ml::Kind kind) { return series_ink(static_cast<int>(kind)); }

}  // namespace verdet::widgets
